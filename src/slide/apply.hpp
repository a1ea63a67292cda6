#pragma once

#include "slide/kernel.hpp"
#include "tessera/grid.hpp"

namespace tessera::slide {

// The board after one move, which is L, R, U or D.
Board apply_move(const Board& board, char move, const Kernel& kernel);

}  // namespace tessera::slide
