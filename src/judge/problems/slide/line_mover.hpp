// One move of the models, under rules that may be mutated.
#pragma once

#include <algorithm>
#include <span>
#include <string>
#include <utility>

#include "grid/access.hpp"
#include "judge/problems/slide/model.hpp"

namespace tessera::judge::slide {

// A board as a string with a char for each cell, which holds 1 for the tile 2, 2 for 4, and so on.
using Levels = std::string;
// The work of a move beside that of its cells.
inline constexpr Budget kMoveOverhead = 48;

inline char top_of(const Levels& cells) { return *std::max_element(cells.begin(), cells.end()); }

inline Levels levels_of(const Matrix& board) {
  Levels cells;
  for (const std::uint64_t tile : board.cells()) cells += static_cast<char>(level_of(tile));
  return cells;
}

inline void close_gaps(std::span<char> line) {
  std::size_t kept = 0;
  for (char& cell : line) {
    const char level = std::exchange(cell, 0);
    line[kept] = level;
    kept += level != 0 ? 1 : 0;
  }
}

class LineMover {
 public:
  LineMover(const Rules& rules, unsigned direction) : rules_(rules), direction_(direction) {}

  // Moves the cells of one line that are from `first` to before `end` steps from the wall. True if
  // any changed.
  bool move(Levels& board, std::size_t side, std::size_t line, std::size_t first, std::size_t end) {
    // Views, since a string looks up where its text is at every access, and this is hot.
    const std::span<char> cells(board.data(), board.size());
    const std::size_t stride = direction_ < 2 ? 1 : side;
    const std::size_t start = direction_ < 2 ? line * side : line;
    const bool reverses = direction_ % 2 != 0;
    const auto cell = [&](std::size_t step) -> char& {
      return cells[start + (reverses ? side - 1 - step : step) * stride];
    };
    if (line_.size() < end - first) line_.resize(end - first);
    const std::span<char> moved(line_.data(), end - first);
    for (std::size_t step = first; step < end; ++step) moved[step - first] = cell(step);
    push(moved);
    bool changed = false;
    for (std::size_t step = first; step < end; ++step) {
      if (has(rules_.stale_tiles) && moved[step - first] == 0) continue;
      changed |= std::exchange(cell(step), moved[step - first]) != moved[step - first];
    }
    return changed;
  }

  [[nodiscard]] char top_merged() const { return top_merged_; }

 private:
  // Towards index 0.
  void push(std::span<char> line) {
    if (!has(rules_.no_slide_before)) close_gaps(line);
    const auto end =
        line.begin() + static_cast<std::ptrdiff_t>(
                           has(rules_.wrong_end) ? text_of(line).find_last_not_of('\0') + 1 : 0);
    std::reverse(line.begin(), end);
    while (!has(rules_.no_merge) && merge(line) && has(rules_.merges_until_stable))
      close_gaps(line);
    std::reverse(line.begin(), end);
    if (!has(rules_.no_slide_after)) close_gaps(line);
  }

  [[nodiscard]] bool has(Directions flaw) const { return (flaw >> direction_ & 1U) != 0; }

  static std::string_view text_of(std::span<char> line) { return {line.data(), line.size()}; }

  void join(char& kept, char& gone) {
    top_merged_ = std::max(top_merged_, ++kept);
    gone = 0;
  }

  bool merge(std::span<char> line) {
    bool merged = false;
    for (std::size_t i = 0; i + 1 < line.size(); i += has(rules_.pairs_only) ? 2U : 1U) {
      if (line[i] == 0 || line[i] == rules_.unmerged_level) continue;
      const std::size_t partner =
          has(rules_.merges_through) ? text_of(line).find(line[i], i + 1) : i + 1;
      if (partner == Levels::npos || line[partner] != line[i]) continue;
      join(line[i], line[partner]);
      merged = true;
      while (has(rules_.merges_backwards) && i > 0) {
        const std::size_t earlier = text_of(line).find_last_not_of('\0', i - 1);
        if (earlier == Levels::npos || line[earlier] != line[i]) break;
        join(line[i], line[earlier]);
      }
      if (has(rules_.one_merge)) break;
      if (has(rules_.merges_forwards) && line[i + 1] == 0) std::swap(line[i], line[i + 1]);
    }
    return merged;
  }

  const Rules& rules_;
  unsigned direction_;
  Levels line_;
  char top_merged_ = 0;
};

}  // namespace tessera::judge::slide
