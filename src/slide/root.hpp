// The starting board in the kernel's form, and what counting alone says about it.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "slide/node.hpp"
#include "tessera/grid.hpp"

namespace tessera::slide {

// More moves than any path in a search may have; stands for "unlimited".
inline constexpr int kNoMoveLimit = 0xFFFF;

// The question that one round of search settles: can this level be made within these moves?
struct Goal {
  int level = 0;
  int moves = 0;
};

// Both sides of the pair get the board, whose row r and column c is levels[r * columns + c].
std::vector<Row> to_rows(const std::uint8_t* levels, int rows, int columns, Layout& layout);

class Root {
 public:
  Root(const Board& board, const Kernel& kernel);

  [[nodiscard]] const Kernel& kernel() const { return *kernel_; }
  [[nodiscard]] std::size_t rows() const { return upright_.size(); }

  // The highest level that the moves could make if every tile could reach every other.
  [[nodiscard]] int counting_bound(int moves) const;

  // A node for each axis, unless the counting bound rules it out. A goal has at least one move.
  [[nodiscard]] std::vector<Node> nodes(const Goal& goal) const;

 private:
  // The sum of the tiles of `level` and above.
  [[nodiscard]] std::uint64_t mass_from(int level) const;

  const Kernel* kernel_;
  std::array<int, 64> counts_{};  // Tiles of each level.
  int tiles_ = 0;
  Moved shape_;
  std::vector<Row> upright_;
  std::vector<Row> turned_;
};

}  // namespace tessera::slide
