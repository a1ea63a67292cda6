// Following a 2048 program through its moves, and comparing each with the rules.
#pragma once

#include <vector>

#include "judge/core/tracer.hpp"

namespace tessera::judge::slide {

struct Following {
  std::vector<Finding> findings;
  std::size_t legal_steps = 0;  // If all that were seen are legal.
  bool traced = false;
  bool found_board = false;
};

// `inputs` has the counterexample first. The others confirm what it shows, and may show more.
Following follow(const std::vector<Input>& inputs, int moves, Runner& runner, Tracer& tracer);

}  // namespace tessera::judge::slide
