/** @type {(rows: number, columns: number, cell: (row: number, column: number) => number) => Rows} */
export const makeRows = (rows, columns, cell) =>
  Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, column) => cell(row, column)),
  );

const below = (/** @type {number} */ count) => Math.floor(Math.random() * count);

/** @type {(side: number, kinds: number) => string} */
const randomBoard = (side, kinds) => JSON.stringify(makeRows(side, side, () => 2 << below(kinds)));

/** Separate shapes of up to six cells, as 1s. @param {number} side */
function randomShapes(side) {
  const owners = makeRows(side, side, () => 0);
  const around = (/** @type {number[]} */ [r, c]) => [
    [r - 1, c],
    [r + 1, c],
    [r, c - 1],
    [r, c + 1],
  ];
  for (let shape = 1; shape <= side * side; shape++) {
    const cells = [];
    let [row, column] = [below(side), below(side)];
    for (let tries = 0, size = 2 + below(5); cells.length < size && tries < 20; tries++) {
      if (
        owners[row]?.[column] === 0 &&
        around([row, column]).every(([r, c]) => [0, shape].includes(owners[r]?.[c] ?? 0))
      ) {
        owners[row][column] = shape;
        cells.push([row, column]);
      }
      if (cells.length === 0) break;
      [row, column] = around(cells[below(cells.length)])[below(4)];
    }
  }
  return owners.map((row) => row.map(Math.sign));
}

const randomFit = (/** @type {number} */ side) =>
  JSON.stringify([
    randomShapes(side).map((row) => row.map((cell) => 1 - cell)),
    randomShapes(side),
  ]);

/** @type {Record<Kind, {name: import("./words.js").Key, side: number, text(): string, moves?: number}[]>} */
export const EXAMPLES = {
  2048: [
    { name: "starter", side: 4, moves: 5, text: () => "0 0 0 4\n2 4 4 32\n2 32 0 32\n2 8 8 16" },
    { name: "sample", side: 3, moves: 5, text: () => "2 2 2\n4 4 4\n8 8 8" },
    { name: "random", side: 6, moves: 8, text: () => randomBoard(6, 5) },
    { name: "random", side: 20, moves: 10, text: () => randomBoard(20, 10) },
    { name: "hard", side: 50, moves: 25, text: () => randomBoard(50, 10) },
  ],
  fit: [
    {
      name: "starter",
      side: 8,
      text: () =>
        [
          "..##.##. #.##.#.. ###..### ..####.# ..#..#.. ##..###. .###.### ..##...#",
          "#..##.## ##..#.#. ..#...#. .###.#.. .....##. ##.#..#. ##.#.... ...##.##",
        ]
          .join("\n\n")
          .replaceAll(" ", "\n"),
    },
    { name: "mirrored", side: 4, text: () => "..##\n#..#\n####\n..#.\n\n.##.\n##..\n...#\n.#.#" },
    { name: "random", side: 20, text: () => randomFit(20) },
    { name: "random", side: 50, text: () => randomFit(50) },
  ],
};
