// The rules of 2048, in vector instructions. `boards.hpp` draws the data.
#pragma once

#include <array>
#include <cstdint>

#include "base/simd.hpp"
#include "slide/boards.hpp"

namespace tessera::slide {

// The two moves along the lines. Opposite moves make the same number of merges in each run, so
// lengths and levels hold for both.
struct Moved {
  // Side 0, the move towards cell 0, is made in place. Side 1 is stored backwards.
  [[nodiscard]] const Boards& side(std::size_t index) const {
    return index == 0 ? *forwards : backwards;
  }

  const Boards* forwards = nullptr;
  Boards backwards;
  Boards lengths;  // One cell a line: how many tiles it has.
  Slice tiles{};   // On the board, modulo 256.
  Slice top_levels{};
  // 1 if a line had a run of 3, 5, 7... equal tiles, gaps aside. Only then do opposite moves leave
  // different sequences of tiles.
  Slice odd_runs{};
  Slice changes{};  // 0 if side 0 is the board before.
};

// How many tiles of one level the next move would leave unmerged.
struct Stranded {
  PerLane<std::uint16_t> along;   // By another move along the lines.
  PerLane<std::uint16_t> across;  // By a move across them.
};

struct Fingerprint {
  std::uint64_t low = 0;
  std::uint64_t high = 0;
};

// A weight for each of the 16 levels from `floor` up. Lower levels and empty cells weigh as the
// first, which must be 0, and higher levels as the last.
struct Weights {
  int floor = 0;
  alignas(16) std::array<std::uint8_t, 16> of_level{};
};

// Some of the boards of two sides, as they are or transposed. The sides have one pitch.
struct Selection {
  std::array<const Boards*, 2> sides;
  std::array<LaneSet, 2> lanes;
  const Outline& outline;  // Theirs, after any turn.
  bool turned;
};

struct Kernel {
  void (*move)(Boards& boards, Moved& moved);
  void (*count_stranded)(const Moved& moved, int level, std::array<Stranded, 2>& stranded);
  // After either move along the lines, or across them if `turned`, and then any move: at least how
  // many tiles of this level the second leaves unmerged. The level is 2 or more.
  void (*foresee_stranded)(const Boards& boards, bool turned, int level,
                           PerLane<std::uint16_t>& least);
  // Which of the first `count` lanes are no more than their limits. All are below 2^15.
  LaneSet (*at_most)(const PerLane<std::uint16_t>& values, const PerLane<std::uint16_t>& limits,
                     int count);
  LaneSet (*with_equal_neighbours)(const Boards& boards);  // In a line.
  // The outline of the moved boards in these lanes.
  Outline (*outline)(const Moved& moved, LaneSet lanes);
  // Puts the selected boards after those in `to`, in order. They must fit.
  void (*append)(const Selection& selection, Boards& to);
  // Puts all the boards in place of those in `to`. The outline is theirs, after any turn.
  void (*copy)(const Boards& boards, const Outline& outline, bool turned, Boards& to);
  // The same for two moves whichever is side 0, and in any outline.
  void (*fingerprint)(const Moved& moved, PerLane<Fingerprint>& prints);
  // The total weight of each board's tiles.
  void (*weigh)(const Boards& boards, const Weights& weights, PerLane<std::uint32_t>& totals);

  // The kernel that is quickest for this many boards: wide vectors can cost more than narrow ones.
  [[nodiscard]] const Kernel& for_count(int count) const {
    return narrower != nullptr && count <= kLanes / 2 ? *narrower : *this;
  }
  const Kernel* narrower = nullptr;
};

const Kernel& kernel_for(InstructionSet set);

}  // namespace tessera::slide
