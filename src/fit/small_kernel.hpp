// Small shapes, several at a time in vector instructions.
//
// A shape belongs to its first cell in reading order. Each cell that may be a first one gets an 8x8
// window, a byte for each column, and is flooded inside it:
//
//     . . . . . . . .   bit 0: the row above. Reaching it shows that S is not first,
//     x x x S . . . e   bit 1  and so does reaching an x.
//     e . . . . . . e
//       ...             Reaching an e means that the shape may go on outside.
//     e e e e e e e e   bit 7
//
// Nothing is marked or erased, so windows depend on no other, and neither do threads. A shape that
// reaches an e gets a second window of the same plan, 16x16, with its seed in column 7.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "base/simd.hpp"

namespace tessera::fit {

inline constexpr int kSmallSeedRow = 1;
inline constexpr int kSmallSeedColumn = 3;
// Results that no shape can have.
inline constexpr std::uint64_t kNotFirst = 1;
inline constexpr std::uint64_t kNotSmall = 0x100;

inline constexpr int kWideSide = 16;
inline constexpr int kWideSeedColumn = 7;
// Four windows of 8x8, in reading order. The first is one of the results above if it holds no
// shape.
using WideWindow = std::array<std::uint64_t, 4>;

// The functions may work on this many elements past the end.
inline constexpr std::size_t kKernelSlack = 128;

struct SmallKernel {
  // Moves a band of column bytes down one row; `row` has a bit for each of the `count` columns.
  void (*descend)(std::uint8_t* columns, const std::uint8_t* row, std::size_t count);
  // Lists the columns that have a bit in `seeds`, and their windows. Returns how many.
  std::size_t (*gather)(const std::uint64_t* seeds, std::size_t words, const std::uint8_t* columns,
                        int* seed_columns, std::uint64_t* windows);
  // Replaces each window with its shape, or one of the results above.
  void (*flood)(std::uint64_t* windows, std::size_t count);
  void (*flood_wide)(WideWindow* windows, std::size_t count);
};

const SmallKernel& small_kernel_for(InstructionSet set);

}  // namespace tessera::fit
