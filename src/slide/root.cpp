#include "slide/root.hpp"

#include <algorithm>

namespace tessera::slide {
namespace {

Layout rectangle(int rows, int columns) {
  Layout layout(round_up(rows, kStripWidth));
  for (int strip = 0; strip * kStripWidth < columns; ++strip) layout.extend(strip, rows);
  return layout;
}

}  // namespace

std::vector<Row> to_rows(const std::uint8_t* levels, int rows, int columns, Layout& layout) {
  layout = rectangle(rows, columns);
  std::vector<Row> pair(layout.rows());
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) {
      auto& cells = pair[static_cast<std::size_t>(layout.start(column / kStripWidth) + row)].cells;
      const auto lane = static_cast<std::size_t>(column % kStripWidth);
      cells[lane] = cells[lane + kStripWidth] = *levels++;
    }
  }
  return pair;
}

Root::Root(const Board& board, const Kernel& kernel) : kernel_(&kernel) {
  const auto levels = GridAccess::levels(board);
  const auto width = static_cast<std::size_t>(board.columns());
  std::uint64_t used_rows = 0;
  std::uint64_t used_columns = 0;
  for (std::size_t row = 0; row * width < levels.size(); ++row) {
    for (std::size_t column = 0; column < width; ++column) {
      const std::uint8_t level = levels[row * width + column];
      const std::uint64_t used = level != 0 ? 1 : 0;
      ++counts_[level];
      used_rows |= used << row;
      used_columns |= used << column;
    }
  }
  tiles_ = static_cast<int>(levels.size()) - counts_[0];
  if (tiles_ == 0) return;

  // Empty rows and columns are left out: after a move, nothing shows that they were there.
  std::vector<std::uint8_t> kept;
  kept.reserve(levels.size());
  for (std::uint64_t rows = used_rows; rows != 0; rows &= rows - 1) {
    const auto row = levels.subspan(static_cast<std::size_t>(std::countr_zero(rows)) * width);
    for (std::uint64_t columns = used_columns; columns != 0; columns &= columns - 1) {
      kept.push_back(row[static_cast<std::size_t>(std::countr_zero(columns))]);
    }
  }
  const int height = std::popcount(used_rows);
  const int breadth = std::popcount(used_columns);
  upright_ = to_rows(kept.data(), height, breadth, shape_.layout);
  shape_.turned_layout = rectangle(breadth, height);
  turned_.resize(upright_.size());
  kernel.turn(upright_.data(), shape_, 0, turned_.data());
}

std::uint64_t Root::mass_from(int level) const {
  std::uint64_t mass = 0;
  for (level = std::max(level, 1); level < static_cast<int>(counts_.size()); ++level) {
    mass += static_cast<std::uint64_t>(counts_[static_cast<std::size_t>(level)]) * tile_of(level);
  }
  return mass;
}

int Root::counting_bound(int moves) const {
  int level = level_of(mass_from(1));
  while (mass_from(level - moves) < tile_of(level)) --level;
  return level;
}

std::vector<Node> Root::nodes(const Goal& goal) const {
  const int last_chance = goal.level - goal.moves;
  const auto slack = static_cast<std::int64_t>(mass_from(last_chance)) -
                     static_cast<std::int64_t>(tile_of(goal.level));
  std::vector<Row> unused(rows());
  std::vector<Node> nodes;
  // turn() looks ahead along the axis that it turns to, so each axis is seen from the other.
  const auto add = [&](const Row* rows, const Row* other, const Moved& from, char up, char left) {
    const std::int64_t stranded = kernel_->turn(other, from, last_chance, unused.data()).across[0];
    const std::int64_t after = slack - stranded * static_cast<std::int64_t>(tile_of(last_chance));
    if (after >= 0) nodes.push_back({{{rows, from.turned_layout}, 0}, tiles_, after, 0, up, left});
  };
  add(turned_.data(), upright_.data(), shape_, 'L', 'U');
  add(upright_.data(), turned_.data(), {shape_.turned_layout, shape_.layout}, 'U', 'L');
  return nodes;
}

}  // namespace tessera::slide
