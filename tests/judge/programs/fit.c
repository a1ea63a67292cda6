// With the signature that Programmers gives C. A shape is a bit mask of a 6x6 box.
#include <stddef.h>

static int open, cells[6][2];  // `open` is also a function of the C library.

static void flood(int** grid, int side, int r, int c, int mark) {
  if (r < 0 || c < 0 || r >= side || c >= side || grid[r][c] != mark) return;
  grid[r][c] = 2;
  cells[open][0] = r;
  cells[open++][1] = c;
  for (int d = -1; d <= 1; d += 2) {
    flood(grid, side, r + d, c, mark);
    flood(grid, side, r, c + d, mark);
  }
}

static long long least_mask(void) {
  long long least = 1LL << 40;
  for (int turn = 0; turn < 4; ++turn) {
    int top = 99, left = 99;
    long long mask = 0;
    for (int i = 0; i < open; ++i) {
      const int row = cells[i][0];
      cells[i][0] = cells[i][1];
      cells[i][1] = -row;
      if (cells[i][0] < top) top = cells[i][0];
      if (cells[i][1] < left) left = cells[i][1];
    }
    for (int i = 0; i < open; ++i) mask |= 1LL << ((cells[i][0] - top) * 6 + cells[i][1] - left);
    if (mask < least) least = mask;
  }
  return least;
}

static int shapes(int** grid, int side, int mark, long long* masks) {
  int count = 0;
  for (int i = 0; i < side * side; ++i) {
    open = 0;
    flood(grid, side, i / side, i % side, mark);
    if (open > 0) masks[count++] = least_mask();
  }
  return count;
}

int solution(int** game_board, size_t game_board_rows, size_t game_board_cols, int** table,
             size_t table_rows, size_t table_cols) {
  static long long holes[1250], pieces[1250];
  if (game_board_rows != game_board_cols || table_rows != table_cols) return -1;
  const int hole_count = shapes(game_board, (int)game_board_rows, 0, holes);
  const int piece_count = shapes(table, (int)table_rows, 1, pieces);
  int filled = 0;
  for (int h = 0; h < hole_count; ++h) {
    for (int p = 0; p < piece_count; ++p) {
      if (pieces[p] != holes[h]) continue;
      filled += __builtin_popcountll((unsigned long long)pieces[p]);
      pieces[p] = 0;
      break;
    }
  }
  return filled;
}
