#pragma once

#include "judge/core/runner.hpp"

namespace tessera::judge {

struct Shrunk {
  Run failure;
  bool cut_short = false;  // It is not small, and the budget ended the work.
};

// Makes a failing input smaller by the problem's steps, as long as it stays legal and fails the
// same way. If it will not become small, the `small_inputs` are searched for another like it.
Shrunk shrink(const Problem& problem, Run failure, Runner& runner,
              const std::function<std::vector<Input>()>& small_inputs);

}  // namespace tessera::judge
