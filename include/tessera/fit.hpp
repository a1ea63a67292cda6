// Filling holes with pieces. A hole is a 4-connected group of 0s on the board, a piece one of 1s
// on the table. Every function takes time and memory linear in the cells.
#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "tessera/grid.hpp"

namespace tessera {

struct Cell {
  int row = 0;
  int column = 0;

  friend bool operator==(const Cell&, const Cell&) = default;
};

/// A piece in a hole: mirrored left to right if `flipped`, then given `turns` quarter turns
/// clockwise. `piece[i]` on the table lands on `hole[i]` on the board.
struct Placement {
  std::vector<Cell> piece;
  std::vector<Cell> hole;
  int turns = 0;
  bool flipped = false;
};

struct FitOptions {
  bool rotate = true;
  bool flip = false;  ///< Also allow mirror images; without `rotate`, the left-right one only.
  int threads = 0;    ///< 0 means the cores available. Never changes the result.
};

struct FitTotals {
  std::uint64_t filled = 0;  ///< The most cells that can be filled.
  std::uint64_t empty_holes = 0;
  std::uint64_t spare_pieces = 0;

  friend bool operator==(const FitTotals&, const FitTotals&) = default;
};

struct FitSolution : FitTotals {
  std::vector<Placement> placements;
};

/// The answer with its proof.
FitSolution solve_fit(const BitGrid& board, const BitGrid& table, const FitOptions& options = {});

/// The answer alone, which is several times faster.
FitTotals count_fit(const BitGrid& board, const BitGrid& table, const FitOptions& options = {});

/// As solve_fit, but hands over each placement in turn and keeps none.
FitTotals stream_fit(const BitGrid& board, const BitGrid& table, const FitOptions& options,
                     const std::function<void(const Placement&)>& visit);

}  // namespace tessera
