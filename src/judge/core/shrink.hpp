#pragma once

#include "judge/core/runner.hpp"

namespace tessera::judge {

struct Shrunk {
  Run failure;
  bool cut_short = false;  // It is not small, and the budget ended the work.
};

// Makes a failing input smaller by the problem's steps, as long as it stays legal and fails the
// same way. `may_precede_small_tests` says that the aimed tests may not have run yet.
Shrunk shrink(const Problem& problem, Run failure, Runner& runner, bool may_precede_small_tests);

}  // namespace tessera::judge
