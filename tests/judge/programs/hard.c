// For 12094. A flat board, one array for each depth, and the usual cuts.
#include <stdio.h>
#include <string.h>

int n, best;
int boards[12][400];

int move(const int* from, int* to, int direction) {
  const int step = direction == 0 ? 1 : direction == 1 ? -1 : direction == 2 ? n : -n;
  int largest = 0;
  memset(to, 0, sizeof(int) * (size_t)(n * n));
  for (int line = 0; line < n; line++) {
    const int edge = direction < 2 ? line * n : line;
    const int wall = step > 0 ? edge : edge - step * (n - 1);
    int at = wall;
    for (int i = 0; i < n; i++) {
      const int tile = from[wall + i * step];
      if (tile == 0) continue;
      if (to[at] != 0 && to[at] != tile) at += step;
      const int merges = to[at] == tile;
      to[at] += tile;
      if (to[at] > largest) largest = to[at];
      if (merges) at += step;
    }
  }
  return largest;
}

void search(int depth) {
  for (int direction = 0; direction < 4; direction++) {
    const int largest = move(boards[depth], boards[depth + 1], direction);
    if (largest > best) best = largest;
    if (depth + 1 == 10 || largest << (9 - depth) <= best) continue;
    if (memcmp(boards[depth], boards[depth + 1], sizeof(int) * (size_t)(n * n)) == 0) continue;
    search(depth + 1);
  }
}

int main(void) {
  if (scanf("%d", &n) != 1) return 1;
  for (int i = 0; i < n * n; i++) {
    if (scanf("%d", &boards[0][i]) != 1) return 1;
  }
  search(0);
  printf("%d\n", best);
  return 0;
}
