class Point {
  constructor() {
    this.cells = [5, 6];
  }
}

const grid = [
  [1, 2],
  [3, 4],
];
const [growing, fixed, point] = [Array(100).fill(7), new Int32Array(100).fill(8), new Point()];
const count = 0;

const add = /* first */ (row, amount) => {
  row[0] += amount;
  const total = row[0] + row[1];
  return total; // last
};

// prettier-ignore
const down = depth => {
  const left = depth - 1;
  if (left > 0) down(left);
};

function main() {
  console.log("a");
  console.log(add(grid[0], 10)); // calls
  down(3);
  return [growing, fixed, point, count];
}

main();
