// A queue of boards. A board is a class with a vector of vectors, and moves itself.
#include <algorithm>
#include <iostream>
#include <queue>
#include <vector>

struct Board {
  std::vector<std::vector<int>> cells;
  int moves = 0;

  void turn() {
    const auto old = cells;
    for (size_t r = 0; r < old.size(); ++r)
      for (size_t c = 0; c < old.size(); ++c) cells[c][old.size() - 1 - r] = old[r][c];
  }

  void push() {
    for (std::vector<int>& row : cells) {
      size_t at = 0;
      for (int& cell : row) {
        const int tile = cell;
        cell = 0;
        if (tile != 0 && row[at] != 0 && row[at] != tile) ++at;
        if (tile != 0) row[at] += tile;
        if (tile != 0 && row[at] != tile) ++at;
      }
    }
    ++moves;
  }
};

int main() {
  size_t n = 0;
  std::cin >> n;
  std::queue<Board> boards;
  boards.push({std::vector<std::vector<int>>(n, std::vector<int>(n))});
  for (auto& row : boards.front().cells)
    for (int& cell : row) std::cin >> cell;
  int best = 0;
  for (; !boards.empty(); boards.pop()) {
    Board& board = boards.front();
    for (auto& row : board.cells) best = std::max(best, *std::max_element(row.begin(), row.end()));
    for (int way = 0; way < 4 && board.moves < 5; ++way) {
      board.turn();
      boards.push(board);
      boards.back().push();
    }
  }
  std::cout << best << '\n';
}
