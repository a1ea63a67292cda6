#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "judge/models/mistakes.hpp"
#include "judge/run.hpp"

namespace tessera::judge {

// The variants that predict every answer that the program has given, after it has also run inputs
// chosen to refute them: the aimed tests, inputs on which they differ from each other, and inputs
// on which a second mistake would show. Empty if there is none, or if `keep_going` ends the work.
std::vector<Suspect> diagnose(const Problem& problem, Runner& runner, std::uint64_t seed,
                              const std::function<bool()>& keep_going);

}  // namespace tessera::judge
