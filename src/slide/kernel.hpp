// The rules of 2048, in vector instructions. `position.hpp` draws the data.
#pragma once

#include <array>
#include <cstdint>

#include "base/simd.hpp"
#include "slide/position.hpp"

namespace tessera::slide {

struct Moved {
  Layout layout;         // Of the pair that the move wrote.
  Layout turned_layout;  // Of its transpose.
  // Opposite moves make the same number of merges in each run, so these hold for both sides.
  int tiles = 0;
  int top_level = 0;
};

// How many tiles of one level the next move would leave unmerged, for each side.
struct Stranded {
  std::array<int, 2> along{};   // By another move along the same axis.
  std::array<int, 2> across{};  // By a move across it.
};

struct Fingerprint {
  std::uint64_t low = 0;
  std::uint64_t high = 0;
};

// Weights for 16 levels in a row; lower levels weigh as the first, and empty cells nothing.
struct Weights {
  int first_level = 1;
  alignas(kStripWidth) std::array<std::uint8_t, kStripWidth> low_bytes{};
  alignas(kStripWidth) std::array<std::uint8_t, kStripWidth> high_bytes{};
};

struct Kernel {
  // Writes both vertical moves of `from` to `to`. No strip of `from` may be empty.
  void (*move)(const Position& from, Row* to, Moved& moved);
  // Writes the transpose of a moved pair to `to`, and counts stranded tiles of `level`, if above 0.
  Stranded (*turn)(const Row* rows, const Moved& moved, int level, Row* to);
  // Whether a column has a run of 3, 5, 7... equal tiles, gaps aside. Only then do opposite moves
  // leave different sequences of tiles.
  bool (*has_odd_run)(const Position& position);
  // Whether two equal tiles touch vertically.
  bool (*has_equal_neighbours)(const Pair& pair);
  // Whether every column is already packed against the first row.
  bool (*is_packed)(const Position& position);
  // The same for a pair and the pair with its sides swapped.
  Fingerprint (*fingerprint)(const Pair& pair);
  // The total weight of the tiles on both sides.
  std::uint32_t (*weigh)(const Pair& pair, const Weights& weights);
};

const Kernel& kernel_for(InstructionSet set);

}  // namespace tessera::slide
