// Each move returns a new board, and a helper pushes one line.
const [n, ...cells] = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);

const push = (line) => {
  const tiles = line.filter(Boolean);
  for (let i = 0; i < tiles.length; i++) {
    if (tiles[i] === tiles[i + 1]) tiles.splice(i, 2, 2 * tiles[i]);
  }
  return line.map((_, i) => tiles[i] ?? 0);
};

function transposed(board) {
  return board.map((_, c) => board.map((row) => row[c]));
}

function move(board, way) {
  const lines = way < 2 ? board : transposed(board);
  const moved = lines.map((line) => (way % 2 ? push([...line].reverse()).reverse() : push(line)));
  return way < 2 ? moved : transposed(moved);
}

function search(board, left) {
  if (left === 0) return Math.max(...board.flat());
  return Math.max(...[0, 1, 2, 3].map((way) => search(move(board, way), left - 1)));
}

const start = Array.from({ length: n }, (_, r) => cells.slice(r * n, r * n + n));
console.log(search(start, 5));
