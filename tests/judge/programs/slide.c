// Valid C and C++. It turns the board and always pushes left.
#include <stdio.h>

typedef struct {
  int cell[20][20];
} Board;

static const int kMoves = 5;
static int n, best;

static void search(const Board* board, int left) {
  for (int turn = 0; turn < 4; ++turn) {
    Board next;
    int largest = 0;
    for (int r = 0; r < n; ++r) {
      int count = 0, open = 0;
      for (int c = 0; c < n; ++c) next.cell[r][c] = 0;
      for (int c = 0; c < n; ++c) {
        const int along = turn % 2 ? n - 1 - c : c;
        const int tile = turn / 2 ? board->cell[along][r] : board->cell[r][along];
        if (tile == 0) continue;
        if (tile != open) ++count;
        next.cell[r][count - 1] += tile;
        open = tile == open ? 0 : tile;
        if (next.cell[r][count - 1] > largest) largest = next.cell[r][count - 1];
      }
    }
    if (largest > best) best = largest;
    if (left > 1 && largest << (left - 1) > best) search(&next, left - 1);
  }
}

int main(void) {
  Board board;
  if (scanf("%d", &n) != 1) return 1;
  for (int i = 0; i < n * n; ++i) {
    if (scanf("%d", &board.cell[i / n][i % n]) != 1) return 1;
  }
  search(&board, kMoves);
  printf("%d\n", best);
  return 0;
}
