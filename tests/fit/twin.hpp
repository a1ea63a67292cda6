// Filling holes as the rules state it: try each piece, in each orientation, at each place.
#pragma once

#include <algorithm>
#include <set>
#include <utility>
#include <vector>

#include "base/random.hpp"
#include "tessera/fit.hpp"

namespace tessera::twin {

using Cells = std::set<std::pair<int, int>>;

inline std::vector<Cells> groups(BitGrid grid, bool value) {
  std::vector<Cells> all;
  for (int start = 0; start < grid.rows() * grid.columns(); ++start) {
    Cells group;
    for (std::vector<std::pair<int, int>> waiting = {{start / grid.columns(),
                                                      start % grid.columns()}};
         !waiting.empty();) {
      const auto [row, column] = waiting.back();
      waiting.pop_back();
      if (row < 0 || column < 0 || row >= grid.rows() || column >= grid.columns() ||
          grid.at(row, column) != value)
        continue;
      grid.set(row, column, !value);
      group.emplace(row, column);
      waiting.insert(waiting.end(),
                     {{row - 1, column}, {row + 1, column}, {row, column - 1}, {row, column + 1}});
    }
    if (!group.empty()) all.push_back(group);
  }
  return all;
}

inline bool fills(const Cells& piece, const Cells& hole, int turns, bool flipped) {
  if (piece.size() != hole.size()) return false;
  Cells turned;
  for (auto [row, column] : piece) {
    if (flipped) column = -column;
    for (int turn = 0; turn < turns; ++turn) row = std::exchange(column, -row);
    turned.emplace(row, column);
  }
  const int down = hole.begin()->first - turned.begin()->first;
  const int right = hole.begin()->second - turned.begin()->second;
  return std::all_of(turned.begin(), turned.end(), [&](auto cell) {
    return hole.contains({cell.first + down, cell.second + right});
  });
}

inline bool can_fill(const Cells& piece, const Cells& hole, const FitOptions& options) {
  for (int turns = 0; turns < (options.rotate ? 4 : 1); ++turns) {
    if (fills(piece, hole, turns, false) || (options.flip && fills(piece, hole, turns, true)))
      return true;
  }
  return false;
}

// A maximum matching by augmenting paths, which assumes nothing about which shapes compete.
class Matcher {
 public:
  Matcher(const BitGrid& board, const BitGrid& table, const FitOptions& options)
      : holes_(groups(board, false)),
        pieces_(groups(table, true)),
        options_(options),
        owners_(pieces_.size(), kNobody) {}

  FitTotals totals() {
    FitTotals totals = {0, holes_.size(), pieces_.size()};
    for (std::size_t hole = 0; hole < holes_.size(); ++hole) {
      tried_.assign(pieces_.size(), false);
      if (assign(hole))
        totals = {totals.filled + holes_[hole].size(), totals.empty_holes - 1,
                  totals.spare_pieces - 1};
    }
    return totals;
  }

 private:
  static constexpr std::size_t kNobody = SIZE_MAX;

  bool assign(std::size_t hole) {
    for (const bool may_displace : {false, true}) {
      for (std::size_t piece = 0; piece < pieces_.size(); ++piece) {
        if (tried_[piece] || (owners_[piece] != kNobody) != may_displace ||
            !can_fill(pieces_[piece], holes_[hole], options_))
          continue;
        tried_[piece] = true;
        if (may_displace && !assign(owners_[piece])) continue;
        owners_[piece] = hole;
        return true;
      }
    }
    return false;
  }

  std::vector<Cells> holes_;
  std::vector<Cells> pieces_;
  FitOptions options_;
  std::vector<std::size_t> owners_;
  std::vector<bool> tried_;
};

template <typename Value>
BitGrid make_grid(int rows, int columns, const Value& value) {
  BitGrid grid(rows, columns);
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) grid.set(row, column, value(row, column));
  }
  return grid;
}

inline BitGrid random_grid(int rows, int columns, int percent, Random& random) {
  return make_grid(rows, columns, [&](int, int) { return random.percent(percent); });
}

// A board whose holes are the table's pieces, mirrored if asked and then turned.
inline BitGrid board_for(BitGrid grid, int turns, bool flipped) {
  if (flipped)
    grid = make_grid(grid.rows(), grid.columns(),
                     [&](int r, int c) { return grid.at(r, grid.columns() - 1 - c); });
  for (; turns > 0; --turns)
    grid = make_grid(grid.columns(), grid.rows(),
                     [&](int r, int c) { return grid.at(grid.rows() - 1 - c, r); });
  return make_grid(grid.rows(), grid.columns(), [&](int r, int c) { return !grid.at(r, c); });
}

}  // namespace tessera::twin
