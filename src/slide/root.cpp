#include "slide/root.hpp"

#include <algorithm>
#include <bit>

#include "grid/access.hpp"
#include "slide/apply.hpp"

namespace tessera::slide {

Root::Root(const Board& board, const Kernel& kernel)
    : kernel_(&kernel),
      counts_(counts_of(board)),
      counts_after_{counts_of(apply_move(board, 'U', kernel)),
                    counts_of(apply_move(board, 'L', kernel))},
      tiles_(static_cast<std::uint8_t>(board.rows() * board.columns() - counts_[0])) {
  const auto levels = GridAccess::levels(board);
  const auto width = static_cast<std::size_t>(board.columns());
  std::uint64_t used_rows = 0;
  std::uint64_t used_columns = 0;
  for (std::size_t row = 0; row * width < levels.size(); ++row) {
    for (std::size_t column = 0; column < width; ++column) {
      const std::uint64_t used = levels[row * width + column] != 0 ? 1 : 0;
      used_rows |= used << row;
      used_columns |= used << column;
    }
  }
  if (used_rows == 0) return;

  // Empty rows and columns are left out: after a move, nothing shows that they were there.
  outline_ = Outline(std::popcount(used_columns), std::popcount(used_rows));
  levels_.reserve(levels.size());
  for_each_lane(used_columns, [&](std::size_t column) {
    for_each_lane(used_rows,
                  [&](std::size_t row) { levels_.push_back(levels[row * width + column]); });
  });
}

Root::Counts Root::counts_of(const Board& board) {
  Counts counts{};
  for (const std::uint8_t level : GridAccess::levels(board)) ++counts[level];
  return counts;
}

std::uint64_t Root::mass_from(const Counts& counts, int level) {
  std::uint64_t mass = 0;
  for (level = std::max(level, 1); level < static_cast<int>(counts.size()); ++level)
    mass += counts[static_cast<std::size_t>(level)] * tile_of(level);
  return mass;
}

int Root::counting_bound(int moves) const {
  int level = level_of(mass_from(counts_, 1));
  while (mass_from(counts_, level - moves) < tile_of(level)) --level;
  return level;
}

int Root::lowest_level_needed(int goal_level) const {
  int level = goal_level;
  while (level > 1 && mass_from(counts_, level) < tile_of(goal_level)) --level;
  return level;
}

void Root::add_board(bool sideways, Boards& to) const {
  const auto lane = static_cast<std::size_t>(to.count());
  to.extend(sideways ? outline_.turned() : outline_, 1);
  auto level = levels_.begin();
  for (int column = 0; column < outline_.lines(); ++column) {
    for (int row = 0; row < outline_.length(0); ++row)
      (sideways ? to.line(row)[column] : to.line(column)[row])[lane] = *level++;
  }
}

std::vector<std::unique_ptr<Batch>> Root::batches(const Goal& goal) const {
  const bool square = outline_.lines() == outline_.length(0);
  std::vector<std::unique_ptr<Batch>> batches;
  for (const bool sideways : {false, true}) {
    const std::uint64_t mass =
        mass_from(counts_after_[sideways ? 1 : 0], goal.level - (goal.moves - 1));
    if (mass < tile_of(goal.level)) continue;
    if (batches.empty() || !square) batches.push_back(std::make_unique<Batch>());
    Batch& batch = *batches.back();
    batch.nodes[static_cast<std::size_t>(batch.boards.count())] = {
        static_cast<std::int64_t>(mass - tile_of(goal.level)), Route(sideways), tiles_};
    add_board(sideways, batch.boards);
  }
  return batches;
}

}  // namespace tessera::slide
