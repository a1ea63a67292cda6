// Flood fill for shapes of any size, 8x8 cells at a time, with no recursion.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "fit/patch.hpp"
#include "fit/region.hpp"

namespace tessera::fit {

class Flood {
 public:
  explicit Flood(const Region& region);

  // Removes the shape that has this cell. Empty if it is already gone; valid until the next call.
  std::span<const Patch> take(Cell cell);
  // The same, as cells; in reading order unless there are very many.
  void take_cells(Cell cell, std::vector<Cell>& cells);

 private:
  struct Square {
    std::uint64_t left = 0;   // Cells that no shape has taken.
    std::uint64_t taken = 0;  // By the shape under way.
  };

  void spread(const Patch& seeds);
  Square& square(const Patch& patch);

  int rows_;
  int columns_;
  std::size_t across_;
  std::vector<Square> squares_;
  std::vector<Patch> pending_;
  std::vector<Patch> patches_;
};

}  // namespace tessera::fit
