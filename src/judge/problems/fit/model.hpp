// A plain fit solver with rules that can be mutated. With the defaults it is right.
#pragma once

#include <cstdint>
#include <vector>

#include "judge/problems/fit/puzzle.hpp"
#include "judge/problems/kit/mutations.hpp"

namespace tessera::judge::fit {

struct Rules {
  // The board is bit 0, and the table bit 1.
  using Sides = unsigned;
  enum class Walk : std::uint8_t { kQueue, kStack, kRecursion };
  enum class Neighbours : std::uint8_t { kAll, kEarlier, kLater };
  enum class Compare : std::uint8_t { kCells, kSets, kLists, kSize, kBox, kUnturnedBox };
  enum class Turn : std::uint8_t {
    kRight,
    kAboutOrigin,
    kAboutOriginBackwards,
    kAboutGrid,
    kAboutFirstCell
  };
  enum class Score : std::uint8_t { kHoleCells, kPieceCells, kOne, kWholeBox };

  Walk walk = Walk::kQueue;
  Order order = {0, 1, 2, 3};
  Sides marks_late = 0;
  Sides diagonal = 0;
  Sides cuts_boxes = 0;
  Neighbours picked_up = Neighbours::kAll;  // The other shapes' cells that a box picks up.

  Compare compare = Compare::kCells;
  Turn turn = Turn::kRight;
  unsigned turns = 0xF;
  bool flips = false;

  bool from_pieces = false;  // The outer loop.
  bool reuses_pieces = false;
  bool reuses_holes = false;
  bool skips_outer = false;  // The entry after each match.
  bool skips_inner = false;
  Score score = Score::kHoleCells;
};

// Counts the budget down by the cells compared, and finishes even if it runs out.
std::uint64_t predict(const Puzzle& puzzle, const Rules& rules, Budget& budget);

// The groups of cells that are `value`, as the rules find them.
std::vector<Cells> find_shapes(const Matrix& grid, std::uint64_t value, const Rules& rules = {});

}  // namespace tessera::judge::fit
