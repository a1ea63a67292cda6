// The stages of a check, in order: find a failure, shrink it, explain it.
#pragma once

#include "judge/core/check.hpp"
#include "judge/core/prober.hpp"

namespace tessera::judge {

struct SearchProgress {
  std::size_t planned_tests = 0;             // As far as is known yet.
  std::optional<std::size_t> further_tests;  // As given, or as chosen once the suite has passed.
  std::size_t slow_tests = 0;     // Hard tests on which it ran out of time, which is no failure.
  std::size_t skipped_tests = 0;  // Hard tests that it was then spared.
  bool ran_out_of_time = false;
  Messages doubts;  // Why passing is thin evidence, or why the seed may not repeat a failure.
  Messages remarks;
};

// Runs the user's inputs and the suite, then as many further tests as the program's speed allows.
std::optional<Run> find_failure(Runner& runner, const CheckSettings& settings,
                                SearchProgress& progress);

struct Shrunk {
  Run failure;
  bool cut_short = false;  // It is not small, and the shrinker's limits ended the work.
};

// Makes a failing input smaller, as long as it stays legal and fails in the same way.
Shrunk shrink(Runner& runner, const Run& failure, std::uint64_t seed);

// Adds the findings, the diagnosis and the evidence for the report's failure.
void explain_failure(Runner& runner, Prober& prober, const CheckSettings& settings, Report& report);

}  // namespace tessera::judge
