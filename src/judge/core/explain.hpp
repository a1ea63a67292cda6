#pragma once

#include "judge/core/check.hpp"
#include "judge/core/runner.hpp"

namespace tessera::judge {

// Adds the findings, the diagnosis and the evidence for the report's failure.
void explain_failure(const Problem& problem, Executor& executor, Runner& runner,
                     const CheckSettings& settings, Report& report);

// The first run whose output holds an answer and more.
const Run* first_noisy_run(const Runner& runner);

}  // namespace tessera::judge
