// Looking for an input on which a program fails.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "judge/core/runner.hpp"

namespace tessera::judge {

struct Search {
  std::optional<Run> failure;
  std::size_t slow_tests = 0;     // Hard ones that it ran out of time on, which is no failure.
  std::size_t skipped_tests = 0;  // Hard ones that it was then spared.
};

Search find_failure(const Problem& problem, Runner& runner, std::vector<Input> inputs,
                    int slowdown);

}  // namespace tessera::judge
