#include <stdio.h>

int grid[2][2] = {{1, 2}, {3, 4}};
int fixed[100] = {8, 8};
int count = 0;
struct {
  int cells[2];
} point = {{5, 6}};

// Counting brackets would find one too many here.
#ifdef WIDE
long add(long* row, long amount) {
#else
int add(int* row, int amount) {  // first
#endif
  row[0] += amount;
  int total = row[0] + row[1];
  return total;  // last
}

void down(int depth) {
  int left = depth - 1;
  if (left > 0) down(left);
}

int main(void) {
  puts("a");
  printf("%d\n", add(grid[0], 10));  // calls
  down(3);
  return count;
}
