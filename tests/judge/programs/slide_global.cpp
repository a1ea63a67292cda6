// A global board that counts from 1, with each direction written out, and a backup for each depth.
#include <cstdio>
#include <cstring>

int n, best;
int board[22][22];
int backup[6][22][22];
int line[22];

void squeeze(int count) {
  int size = 0;
  int merged[22] = {};
  for (int i = 0; i < count; i++) {
    if (i + 1 < count && line[i] == line[i + 1]) {
      merged[size++] = line[i] * 2;
      i++;
    } else {
      merged[size++] = line[i];
    }
  }
  std::memcpy(line, merged, sizeof line);
}

void left() {
  for (int r = 1; r <= n; r++) {
    int count = 0;
    for (int c = 1; c <= n; c++)
      if (board[r][c] != 0) line[count++] = board[r][c];
    squeeze(count);
    for (int c = 1; c <= n; c++) board[r][c] = line[c - 1];
  }
}

void right() {
  for (int r = 1; r <= n; r++) {
    int count = 0;
    for (int c = n; c >= 1; c--)
      if (board[r][c] != 0) line[count++] = board[r][c];
    squeeze(count);
    for (int c = n; c >= 1; c--) board[r][c] = line[n - c];
  }
}

void up() {
  for (int c = 1; c <= n; c++) {
    int count = 0;
    for (int r = 1; r <= n; r++)
      if (board[r][c] != 0) line[count++] = board[r][c];
    squeeze(count);
    for (int r = 1; r <= n; r++) board[r][c] = line[r - 1];
  }
}

void down() {
  for (int c = 1; c <= n; c++) {
    int count = 0;
    for (int r = n; r >= 1; r--)
      if (board[r][c] != 0) line[count++] = board[r][c];
    squeeze(count);
    for (int r = n; r >= 1; r--) board[r][c] = line[n - r];
  }
}

void search(int depth) {
  if (depth == 5) {
    for (int r = 1; r <= n; r++)
      for (int c = 1; c <= n; c++)
        if (board[r][c] > best) best = board[r][c];
    return;
  }
  std::memcpy(backup[depth], board, sizeof board);
  for (int direction = 0; direction < 4; direction++) {
    if (direction == 0) left();
    if (direction == 1) right();
    if (direction == 2) up();
    if (direction == 3) down();
    search(depth + 1);
    std::memcpy(board, backup[depth], sizeof board);
  }
}

int main() {
  if (std::scanf("%d", &n) != 1) return 1;
  for (int r = 1; r <= n; r++)
    for (int c = 1; c <= n; c++)
      if (std::scanf("%d", &board[r][c]) != 1) return 1;
  search(0);
  std::printf("%d\n", best);
}
