// Tiny puzzles that each test one thing. A question counts only where the program has answered its
// simpler form rightly, so that one fault does not show as several.
#pragma once

#include "judge/core/runner.hpp"

namespace tessera::judge::fit {

// Room for two shapes side by side, away from every edge.
inline constexpr int kQuestionSide = 9;

// A finding with no place yet, and two puzzles that show it.
struct Symptom {
  Finding finding;
  Input smallest;
  Input largest;  // Its shape tells the most in a trace.
};

struct Questioning {
  std::vector<Question> table;
  std::vector<Symptom> symptoms;
  std::vector<Input> passed;  // One piece and its hole, with four cells or more.
};

Questioning question(Runner& runner);

// For a fault that the stock questions miss: asks simpler forms of the counterexample itself.
std::optional<Finding> dissect(const Run& failure, Runner& runner);

}  // namespace tessera::judge::fit
