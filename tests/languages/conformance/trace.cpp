#include <cstdio>
#include <vector>

struct Point {
  Point() : cells{5, 6} {}
  std::vector<int> cells;
};

std::vector<std::vector<int>> grid = {{1, 2}, {3, 4}};
std::vector<int> growing(100, 7);
int fixed[100] = {8, 8};
int count = 0;
Point point;

template <typename Number>
Number add(std::vector<Number>& row, Number amount) {  // first
  const auto sum = [&]() { return row[0] + row[1]; };
  row[0] += amount;
  Number total = sum();
  return total;  // last
}

void down(int depth) {
  const std::vector<int> destroyed_at_the_end(1);
  int left = depth - 1;
  if (left > 0) down(left);
}

int main() {
  std::puts("a");
  std::printf("%d\n", add(grid[0], 10));  // calls
  down(3);
}
