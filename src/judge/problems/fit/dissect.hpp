// For a fault that the stock questions miss: asks simpler forms of the counterexample itself.
#pragma once

#include <optional>

#include "judge/core/finding.hpp"
#include "judge/core/runner.hpp"

namespace tessera::judge::fit {

std::optional<Finding> dissect(const Run& failure, Runner& runner);

}  // namespace tessera::judge::fit
