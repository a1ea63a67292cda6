// Every hole and piece of a fit puzzle, with its partner or the reason that it has none.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "fit/census.hpp"
#include "tessera/fit.hpp"

namespace tessera::draw {

enum class Status : std::uint8_t {
  kPlaced,
  kTaken,      // Its shape is on the other side, but every one is used.
  kNeedsTurn,  // It would fit if turning were allowed.
  kNeedsFlip,  // Only its mirror image fits.
  kNeedsBoth,
  kNoSuchShape,
};

struct MatchedShape {
  std::vector<Cell> cells;
  Status status = Status::kNoSuchShape;
  int pair = -1;   // Its placement, if it is placed.
  int other = -1;  // Its partner on the other side, or the shape that it nearly fits.
};

struct Matching {
  FitSolution solution;
  std::vector<MatchedShape> holes;
  std::vector<MatchedShape> pieces;
};

// A caller that has the census under these options, with every shape listed, passes it.
Matching match(const BitGrid& board, const BitGrid& table, const FitOptions& options,
               const fit::Census* taken = nullptr);

// A to Z, then AA and so on.
std::string pair_label(int pair);

}  // namespace tessera::draw
