const spare = new Map();

function keys(grid, value) {
  const take = (r, c) => {
    if (grid[r]?.[c] !== value) return [];
    grid[r][c] = 2;
    return [[r, c], ...take(r + 1, c), ...take(r - 1, c), ...take(r, c + 1), ...take(r, c - 1)];
  };
  const key = (cells) => {
    const forms = [0, 1, 2, 3].map(() => {
      cells = cells.map(([r, c]) => [c, -r]).sort((a, b) => a[0] - b[0] || a[1] - b[1]);
      return cells.map(([r, c]) => [r - cells[0][0], c - cells[0][1]]).join(" ");
    });
    return forms.sort()[0];
  };
  return grid
    .flatMap((row, r) => row.map((_, c) => take(r, c)).filter((cells) => cells.length))
    .map(key);
}

function solution(game_board, table) {
  for (const key of keys(table, 1)) spare.set(key, (spare.get(key) ?? 0) + 1);
  const filled = keys(game_board, 0).filter(
    (key) => spare.get(key) && spare.set(key, spare.get(key) - 1),
  );
  return filled.reduce((sum, key) => sum + key.split(" ").length, 0);
}

console.log(solution([[1]], [[1]]));
