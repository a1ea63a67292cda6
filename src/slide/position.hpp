// How the kernel holds boards.
//
// A cell is a byte, its level. Columns are grouped in strips of 16, and every move is vertical, so
// one vector operation serves a row of a strip. A Pair holds two boards side by side: the result
// of a move towards the first row, and that of the opposite move, stored upside down.
//
//              side 0       side 1
//     strip 0  [16 columns | 16 columns]   row 0: both boards are packed against this row
//              [16 columns | 16 columns]   row 1
//              ...                         `pitch` rows in all, `height(0)` of them in use
//     strip 1  ...
//
// A mirror image or transpose has the same answer, and empty rows and columns change nothing. So
// boards are never turned back, and they shrink as their tiles merge.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

namespace tessera::slide {

inline constexpr int kStripWidth = 16;
inline constexpr int kMaxStrips = 4;
// Heights are multiples of this; the kernel has unrolled code for each.
inline constexpr int kHeightStep = 4;

// To a multiple of a power of two.
constexpr int round_up(int value, int step) { return (value + step - 1) & -step; }

struct alignas(2 * kStripWidth) Row {
  std::array<std::uint8_t, std::size_t{2} * kStripWidth> cells;
};

// One word, a byte a field: copying a struct that was just written byte by byte stalls the CPU.
class Layout {
 public:
  Layout() = default;
  // The pitch is a multiple of kStripWidth, and no strip is taller.
  explicit Layout(int pitch) { raise(kPitch, pitch); }

  // Makes a strip exist and be at least this tall.
  void extend(int strip, int height) {
    raise(strip, round_up(height, kHeightStep));
    raise(kStrips, strip + 1);
  }

  [[nodiscard]] int strips() const { return field(kStrips); }
  [[nodiscard]] int pitch() const { return field(kPitch); }
  [[nodiscard]] int height(int strip) const { return field(strip); }
  [[nodiscard]] std::ptrdiff_t start(int strip) const { return std::ptrdiff_t{strip} * pitch(); }
  // Enough rows for this pair, and for any that moves or transposes make of it.
  [[nodiscard]] std::size_t rows() const { return static_cast<std::size_t>(start(strips())); }

 private:
  static constexpr int kStrips = kMaxStrips;
  static constexpr int kPitch = kMaxStrips + 1;

  [[nodiscard]] int field(int index) const {
    return static_cast<std::uint8_t>(word_ >> (8 * index));
  }
  void raise(int index, int value) {
    word_ += static_cast<std::uint64_t>(std::max(value - field(index), 0)) << (8 * index);
  }

  std::uint64_t word_ = 0;
};

// Views: they own no rows.
struct Pair {
  const Row* rows = nullptr;
  Layout layout;
};

struct Position {
  Pair pair;
  int side = 0;
};

}  // namespace tessera::slide
