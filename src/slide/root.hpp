// The starting board in the kernel's form, and what counting alone says about it.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "slide/frontier.hpp"
#include "tessera/grid.hpp"

namespace tessera::slide {

// More moves than any path in a search may have; stands for "unlimited".
inline constexpr int kNoMoveLimit = 0xFFFF;

// The question that one round of search settles: can this level be made within these moves?
struct Goal {
  int level = 0;
  int moves = 0;
};

class Root {
 public:
  Root(const Board& board, const Kernel& kernel);

  [[nodiscard]] const Kernel& kernel() const { return *kernel_; }
  // About what a batch of its descendants takes, at most.
  [[nodiscard]] std::size_t batch_bytes() const {
    return sizeof(Batch) + levels_.size() * sizeof(Slice);
  }

  // The highest level that the moves could make if every tile could reach every other.
  [[nodiscard]] int counting_bound(int moves) const;

  // The goal cannot be made without tiles of this level or below.
  [[nodiscard]] int lowest_level_needed(int goal_level) const;

  // A node for each axis, unless the counting bound rules it out. A goal has at least one move.
  [[nodiscard]] std::vector<std::unique_ptr<Batch>> batches(const Goal& goal) const;
  [[nodiscard]] Frontier empty_frontier() const { return {*kernel_, outline_}; }

 private:
  using Counts = std::array<std::uint16_t, 64>;  // Tiles of each level.
  static Counts counts_of(const Board& board);
  // The sum of the tiles of `level` and above.
  static std::uint64_t mass_from(const Counts& counts, int level);

  void add_board(bool sideways, Boards& to) const;

  const Kernel* kernel_;
  Counts counts_;
  std::array<Counts, 2> counts_after_;  // After a vertical move, and after one sideways.
  std::uint8_t tiles_;                  // Modulo 256.
  Outline outline_;                     // With columns as lines.
  std::vector<std::uint8_t> levels_;    // Column after column.
};

}  // namespace tessera::slide
