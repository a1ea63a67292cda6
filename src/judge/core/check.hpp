// The whole check of one solution: find a failure, shrink it, explain it.
#pragma once

#include <atomic>
#include <functional>
#include <optional>
#include <vector>

#include "judge/core/executor.hpp"
#include "judge/core/finding.hpp"
#include "judge/core/problem.hpp"

namespace tessera::judge {

struct CheckSettings {
  std::uint64_t seed = 1;
  std::vector<Input> first_inputs;
  // Of the program before an edit. If it still fails so, there is no search and no shrinking.
  std::optional<Run> last_failure;
  int jobs = 0;
  // Limits that are given here get no allowance for the language.
  std::optional<double> time_limit_seconds;
  std::optional<std::uint64_t> memory_mib;
  bool trace = true;
  bool profile = false;
  // For the search for a small edit, which 0 leaves out. By default, what the language has left.
  std::optional<double> seconds_to_edit;
  bool verdict_only = false;  // The first failure is reported as it is.
  // From an earlier Report on the same program, so that its speed today changes nothing.
  std::optional<std::size_t> further_tests;
  const std::atomic<bool>* cancel = nullptr;
  std::function<void(const Message&)> on_progress;
  // The report so far: once it has its counterexample, and again before the search for an edit.
  std::function<void(const Report&)> on_draft;
  double seconds_to_diagnose = 40;  // After this long, no mistake is named.
};

// Leaves Report::solution for the caller to name. Throws Interrupted once `cancel` is set.
Report check(const Problem& problem, Executor& executor, const CheckSettings& settings);

// One run on an input of the user's, with all that it printed and no search.
Report trial(Problem problem, Executor& executor, const Input& input, bool knows_answer);

}  // namespace tessera::judge
