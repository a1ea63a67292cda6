// Its globals make a second call wrong, and it erases its arguments.
#include <bits/stdc++.h>

using namespace std;
using Cells = vector<pair<int, int>>;

map<Cells, array<int, 2>> counts;

void take(vector<vector<int>>& grid, int r, int c, int value, Cells& cells) {
  const int n = static_cast<int>(grid.size());
  if (r < 0 || c < 0 || r >= n || c >= n || grid[r][c] != value) return;
  grid[r][c] = 2;
  cells.emplace_back(r, c);
  for (auto [dr, dc] : Cells{{0, 1}, {1, 0}, {0, -1}, {-1, 0}})
    take(grid, r + dr, c + dc, value, cells);
}

int solution(vector<vector<int>> game_board, vector<vector<int>> table) {
  const int n = static_cast<int>(table.size());
  for (int i = 0; i < 2 * n * n; ++i) {
    Cells cells;
    take(i % 2 ? table : game_board, i / 2 / n, i / 2 % n, i % 2, cells);
    set<Cells> forms;
    for (int turn = 0; turn < 4 && !cells.empty(); ++turn) {
      for (auto& cell : cells) cell = {cell.second, -cell.first};
      sort(cells.begin(), cells.end());
      const auto first = cells[0];
      for (auto& cell : cells) cell = {cell.first - first.first, cell.second - first.second};
      forms.insert(cells);
    }
    if (!cells.empty()) ++counts[*forms.begin()][i % 2];
  }
  int filled = 0;
  for (auto& [cells, count] : counts)
    filled += static_cast<int>(cells.size()) * min(count[0], count[1]);
  return filled;
}

int main() { cout << solution({{0}}, {{1}}); }
