#include "fit/flood.hpp"

#include <algorithm>
#include <utility>

namespace tessera::fit {
namespace {

constexpr std::size_t kMostCellsToSort = 1U << 16U;

std::size_t square_of(int cell) { return static_cast<std::size_t>(cell) / kPatchSide; }

}  // namespace

Flood::Flood(const Region& region)
    : rows_(region.rows()),
      columns_(region.columns()),
      across_(square_of(columns_ - 1) + 1),
      squares_((square_of(rows_ - 1) + 1) * across_) {
  for (int row = 0; row < rows_; ++row) {
    Square* square = &squares_[square_of(row) * across_];
    const auto shift = static_cast<unsigned>(row % kPatchSide * kPatchSide);
    for (int column = 0; column < columns_; column += 64, square += 64 / kPatchSide) {
      std::uint64_t bits = region.bits(row, region.span(column, 64));
      for (std::size_t i = 0; bits != 0; bits >>= kPatchSide, ++i)
        square[i].left |= (bits & 0xFFU) << shift;
      if (column + 64 >= columns_) break;
    }
  }
}

Flood::Square& Flood::square(const Patch& patch) {
  return squares_[square_of(patch.row) * across_ + square_of(patch.column)];
}

void Flood::spread(const Patch& seeds) {
  Square& here = square(seeds);
  std::uint64_t cells = seeds.cells & here.left;
  if (cells == 0) return;
  for (std::uint64_t before = 0; cells != before;) {
    before = cells;
    cells |=
        ((cells << 1U & ~kFirstColumn) | (cells >> 1U & ~kLastColumn) | cells << 8U | cells >> 8U) &
        here.left;
  }
  if (here.taken == 0) patches_.push_back(seeds);
  here.taken |= cells;
  here.left ^= cells;
  const auto cross = [&](int rows, int columns, std::uint64_t entering) {
    const Patch next = {seeds.row + rows, seeds.column + columns, entering};
    const bool inside =
        next.row >= 0 && next.row < rows_ && next.column >= 0 && next.column < columns_;
    if (entering != 0 && inside && (square(next).left & entering) != 0) pending_.push_back(next);
  };
  // The last is taken first; going along rows is kindest to the cache.
  cross(kPatchSide, 0, cells >> 56U);
  cross(-kPatchSide, 0, cells << 56U);
  cross(0, -kPatchSide, (cells & kFirstColumn) << 7U);
  cross(0, kPatchSide, (cells & kLastColumn) >> 7U);
}

std::span<const Patch> Flood::take(Cell cell) {
  patches_.clear();
  const int row = cell.row % kPatchSide;
  const int column = cell.column % kPatchSide;
  pending_.push_back(
      {cell.row - row, cell.column - column, std::uint64_t{1} << (row * kPatchSide + column)});
  while (!pending_.empty()) {
    const Patch seeds = pending_.back();
    pending_.pop_back();
    spread(seeds);
  }
  for (Patch& patch : patches_) patch.cells = std::exchange(square(patch).taken, 0);
  return patches_;
}

void Flood::take_cells(Cell cell, std::vector<Cell>& cells) {
  cells.clear();
  for (const Patch& patch : take(cell)) {
    for (std::uint64_t bits = patch.cells; bits != 0; bits &= bits - 1) {
      const int bit = std::countr_zero(bits);
      cells.push_back({patch.row + bit / kPatchSide, patch.column + bit % kPatchSide});
    }
  }
  if (cells.size() > kMostCellsToSort) return;
  std::sort(cells.begin(), cells.end(), [](Cell a, Cell b) { return reads_before(a, b); });
}

}  // namespace tessera::fit
