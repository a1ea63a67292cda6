// 2048 as its rules state it, with no cut of any kind.
#pragma once

#include <algorithm>
#include <cstdint>
#include <set>
#include <string_view>
#include <vector>

#include "base/random.hpp"
#include "tessera/grid.hpp"

namespace tessera::twin {

using Line = std::vector<std::uint64_t>;
using Rows = std::vector<Line>;

inline Line pushed(const Line& line) {
  Line result;
  bool just_merged = false;
  for (const std::uint64_t tile : line) {
    if (tile == 0) continue;
    just_merged = !just_merged && !result.empty() && result.back() == tile;
    if (just_merged) {
      result.back() *= 2;
    } else {
      result.push_back(tile);
    }
  }
  result.resize(line.size());
  return result;
}

inline Rows transposed(const Rows& rows) {
  Rows columns(rows[0].size());
  for (const Line& row : rows) {
    for (std::size_t column = 0; column < row.size(); ++column)
      columns[column].push_back(row[column]);
  }
  return columns;
}

inline Rows mirrored(Rows rows) {
  for (Line& row : rows) std::reverse(row.begin(), row.end());
  return rows;
}

inline Rows moved(Rows rows, char move) {
  if (move == 'U' || move == 'D')
    return transposed(moved(transposed(rows), move == 'U' ? 'L' : 'R'));
  if (move == 'R') return mirrored(moved(mirrored(rows), 'L'));
  for (Line& row : rows) row = pushed(row);
  return rows;
}

inline std::uint64_t largest(const Rows& rows) {
  std::uint64_t tile = 0;
  for (const Line& row : rows) tile = std::max(tile, *std::max_element(row.begin(), row.end()));
  return tile;
}

inline std::uint64_t replayed(Rows rows, std::string_view moves) {
  for (const char move : moves) rows = moved(rows, move);
  return largest(rows);
}

// Element k is the answer for k moves. It ends early once no new board can be reached.
inline Line answers(const Rows& start, std::size_t most_moves) {
  Line best;
  std::set<Rows> seen = {start};
  for (std::vector<Rows> layer = {start}; !layer.empty() && best.size() <= most_moves;) {
    best.push_back(best.empty() ? 0 : best.back());
    std::vector<Rows> next;
    for (const Rows& rows : layer) {
      best.back() = std::max(best.back(), largest(rows));
      for (const char move : std::string_view(best.size() <= most_moves ? "LRUD" : "")) {
        if (const auto [board, is_new] = seen.insert(moved(rows, move)); is_new)
          next.push_back(*board);
      }
    }
    layer = std::move(next);
  }
  return best;
}

inline Rows random_rows(int rows, int columns, int percent, int low, int high, Random& random) {
  Rows board(static_cast<std::size_t>(rows), Line(static_cast<std::size_t>(columns)));
  for (Line& row : board) {
    for (std::uint64_t& tile : row)
      tile = random.percent(percent) ? std::uint64_t{1} << random.between(low, high) : 0;
  }
  return board;
}

}  // namespace tessera::twin
