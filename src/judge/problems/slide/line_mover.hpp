// One move of the models, under rules that may be bent.
#pragma once

#include <algorithm>
#include <string>
#include <utility>

#include "grid/access.hpp"
#include "judge/problems/slide/model.hpp"

namespace tessera::judge::slide {

// A char a cell, so that boards hash and compare as they are.
using Levels = std::string;
// The work of a move beside that of its cells.
inline constexpr Budget kMoveOverhead = 48;

inline char top_of(const Levels& cells) { return *std::max_element(cells.begin(), cells.end()); }

inline Levels levels_of(const Matrix& board) {
  Levels cells;
  for (const std::uint64_t tile : board.cells()) cells += static_cast<char>(level_of(tile));
  return cells;
}

inline void close_gaps(Levels& line) {
  std::fill(std::remove(line.begin(), line.end(), 0), line.end(), 0);
}

class LineMover {
 public:
  LineMover(const Rules& rules, unsigned direction) : rules_(rules), direction_(direction) {}

  // Moves the cells of one line that are from `first` to before `end` steps from the wall. True if
  // any changed.
  bool move(Levels& board, std::size_t side, std::size_t line, std::size_t first, std::size_t end) {
    const auto cell = [&](std::size_t step) -> char& {
      const std::size_t along = direction_ % 2 == 0 ? step : side - 1 - step;
      return board[direction_ < 2 ? line * side + along : along * side + line];
    };
    line_.resize(end - first);
    for (std::size_t step = first; step < end; ++step) line_[step - first] = cell(step);
    push(line_);
    bool changed = false;
    for (std::size_t step = first; step < end; ++step)
      changed |= std::exchange(cell(step), line_[step - first]) != line_[step - first];
    return changed;
  }

  [[nodiscard]] char top_merged() const { return top_merged_; }

 private:
  // Towards index 0.
  void push(Levels& line) {
    if (has(rules_.stale_tiles)) before_ = line;
    if (!has(rules_.no_slide_before)) close_gaps(line);
    const auto end = line.begin() + static_cast<std::ptrdiff_t>(line.find_last_not_of('\0') + 1);
    if (has(rules_.wrong_end)) std::reverse(line.begin(), end);
    while (!has(rules_.no_merge) && merge(line) && has(rules_.merges_until_stable))
      close_gaps(line);
    if (has(rules_.wrong_end)) std::reverse(line.begin(), end);
    if (!has(rules_.no_slide_after)) close_gaps(line);
    for (std::size_t i = 0; has(rules_.stale_tiles) && i < line.size(); ++i) {
      if (line[i] == 0) line[i] = before_[i];
    }
  }

  [[nodiscard]] bool has(Directions flaw) const { return (flaw >> direction_ & 1U) != 0; }

  void join(char& kept, char& gone) {
    top_merged_ = std::max(top_merged_, ++kept);
    gone = 0;
  }

  bool merge(Levels& line) {
    bool merged = false;
    for (std::size_t i = 0; i + 1 < line.size(); i += has(rules_.pairs_only) ? 2U : 1U) {
      if (line[i] == 0 || line[i] == rules_.unmerged_level) continue;
      const std::size_t partner = has(rules_.merges_through) ? line.find(line[i], i + 1) : i + 1;
      if (partner == Levels::npos || line[partner] != line[i]) continue;
      join(line[i], line[partner]);
      merged = true;
      while (has(rules_.merges_backwards) && i > 0) {
        const std::size_t earlier = line.find_last_not_of('\0', i - 1);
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
  Levels before_;
  char top_merged_ = 0;
};

}  // namespace tessera::judge::slide
