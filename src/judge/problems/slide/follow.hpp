// Following a 2048 program through its moves, and comparing each with the rules.
#pragma once

#include "judge/core/tracer.hpp"

namespace tessera::judge::slide {

struct TracedMoves {
  std::vector<Finding> findings;
  std::size_t legal_steps = 0;  // If all that were seen are legal.
  bool traced = false;
  bool found_board = false;
};

// It traces the counterexample, and a few of the `aimed` inputs, which confirm what that shows and
// may show more. The last of them should need every move.
TracedMoves follow(const Inquiry& inquiry, const std::vector<Input>& aimed, int moves);

}  // namespace tessera::judge::slide
