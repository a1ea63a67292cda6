const [n, ...cells] = require("fs")
  .readFileSync("/dev/stdin", "utf8")
  .trim()
  .split(/\s+/)
  .map(Number);
const turn = (board) => board.map((_, c) => board.map((row) => row[c]).reverse());

function push(row) {
  const tiles = row.filter(Boolean);
  for (let i = 0; i < tiles.length; i++) {
    if (tiles[i] === tiles[i + 1]) tiles.splice(i, 2, 2 * tiles[i]);
  }
  return row.map((_, i) => tiles[i] ?? 0);
}

let boards = [Array.from({ length: n }, (_, r) => cells.slice(r * n, r * n + n))];
for (let move = 0; move < 5; move++) {
  boards = boards.flatMap((board) => [0, 1, 2, 3].map(() => (board = turn(board)).map(push)));
}
console.log(Math.max(...boards.map((board) => Math.max(...board.flat()))));
