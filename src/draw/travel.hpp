// Where each tile went in a move. It is read off the two boards, so no rule is repeated here.
#pragma once

#include <vector>

#include "tessera/fit.hpp"
#include "tessera/grid.hpp"

namespace tessera::draw {

struct Travel {
  Cell from;
  Cell to;
  bool merges = false;
};

// `after` is `before` with the move applied.
std::vector<Travel> travels(const Board& before, char move, const Board& after);

}  // namespace tessera::draw
