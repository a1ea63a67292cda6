// A shape is a list of patches: 8x8 squares of bits, anywhere in the grid. Bit 8 * r + c is the
// cell in row r and column c of the square.
#pragma once

#include <bit>
#include <cstdint>

namespace tessera::fit {

inline constexpr int kPatchSide = 8;
inline constexpr std::uint64_t kFirstColumn = 0x0101010101010101;
inline constexpr std::uint64_t kLastColumn = kFirstColumn << 7U;

struct Patch {
  int row = 0;
  int column = 0;
  std::uint64_t cells = 0;
};

// Swaps the bits in `mask` with those `distance` above them.
constexpr std::uint64_t swap_bits(std::uint64_t bits, std::uint64_t mask, unsigned distance) {
  const std::uint64_t differ = (bits ^ bits >> distance) & mask;
  return bits ^ differ ^ differ << distance;
}

constexpr std::uint64_t transposed(std::uint64_t cells) {
  cells = swap_bits(cells, 0x00AA00AA00AA00AA, 7);
  cells = swap_bits(cells, 0x0000CCCC0000CCCC, 14);
  return swap_bits(cells, 0x00000000F0F0F0F0, 28);
}

constexpr std::uint64_t columns_reversed(std::uint64_t cells) {
  cells = swap_bits(cells, 0x5555555555555555, 1);
  cells = swap_bits(cells, 0x3333333333333333, 2);
  return swap_bits(cells, 0x0F0F0F0F0F0F0F0F, 4);
}

constexpr std::uint64_t rows_reversed(std::uint64_t cells) { return __builtin_bswap64(cells); }

// A left-right mirror, if `flipped`, and then quarter turns clockwise.
struct Orientation {
  static constexpr unsigned kCount = 8;

  int turns = 0;
  bool flipped = false;

  static constexpr Orientation from_index(unsigned index) {
    return {static_cast<int>(index % 4), index >= 4};
  }
  [[nodiscard]] constexpr unsigned index() const {
    return static_cast<unsigned>(turns) + (flipped ? 4 : 0);
  }

  // The same as a transpose, then these reversals.
  [[nodiscard]] constexpr bool transposes() const { return turns % 2 == 1; }
  [[nodiscard]] constexpr bool reverses_rows() const {
    return (turns >= 2) != (flipped && transposes());
  }
  [[nodiscard]] constexpr bool reverses_columns() const {
    return (turns == 1 || turns == 2) != (flipped && !transposes());
  }

  [[nodiscard]] constexpr Orientation after(Orientation first) const {
    return {(turns + (flipped ? 4 - first.turns : first.turns)) % 4, flipped != first.flipped};
  }
};

}  // namespace tessera::fit
