// Tiny puzzles that each test one thing. A question counts only where the program has answered its
// simpler form rightly, so that one fault does not show as several.
#pragma once

#include <vector>

#include "judge/core/runner.hpp"

namespace tessera::judge::fit {

struct Questioning {
  std::vector<Question> table;
  std::vector<Finding> findings;
  std::vector<Input> failed;   // The example of each finding.
  std::vector<Input> telling;  // For each, the example whose shape is the largest.
  std::vector<Input> passed;   // One piece and its hole, with four cells or more.
};

Questioning question(Runner& runner);

}  // namespace tessera::judge::fit
