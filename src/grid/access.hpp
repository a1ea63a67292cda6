// The storage behind the public grids, for the code that must be fast.
#pragma once

#include <bit>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "tessera/grid.hpp"

namespace tessera {

// A 2048 cell in one byte: 0 is empty, and level n is the tile 2^(n-1), so merging adds 1.
constexpr std::uint64_t tile_of(int level) {
  return level <= 0 ? 0 : std::uint64_t{1} << (level - 1);
}

// The level of the largest tile that is at most `value`.
constexpr int level_of(std::uint64_t value) { return 64 - std::countl_zero(value); }

struct detail::GridAccess {
  // Levels, row after row.
  static std::span<const std::uint8_t> levels(const Board& board) { return board.levels_; }
  static std::span<std::uint8_t> levels(Board& board) { return board.levels_; }

  // Bits, row after row with no padding, as `bits.hpp` reads them.
  static const std::uint64_t* words(const BitGrid& grid) { return grid.words_.data(); }
  static BitGrid adopt(int rows, int columns, std::vector<std::uint64_t> words) {
    return {rows, columns, std::move(words)};
  }
};

using detail::GridAccess;

}  // namespace tessera
