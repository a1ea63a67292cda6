// Comes before a C++ solution to 84021, so that the solution's macros and globals cannot reach it.
#include <cstdio>
#include <vector>

extern "C" int tessera_leave_result(long long result);

namespace tessera_driver {

template <typename Solution>
int call(Solution solution) {
  std::vector<int> cells;
  for (int c = std::getchar(); c != EOF; c = std::getchar()) {
    if (c == '0' || c == '1') cells.push_back(c - '0');
  }
  std::size_t side = 0;
  while (2 * side * side < cells.size()) ++side;
  std::vector<std::vector<int>> grids[2];
  for (std::size_t row = 0; row < 2 * side; ++row) {
    grids[row / side].emplace_back(&cells[row * side], &cells[row * side] + side);
  }
  return tessera_leave_result(solution(grids[0], grids[1]));
}

}  // namespace tessera_driver
