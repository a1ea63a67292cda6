#pragma once

#include <functional>

#include "judge/run.hpp"

namespace tessera::judge {

// Makes a failing input smaller, from coarse steps to fine ones, as long as it stays legal and
// fails the same way. It asks `keep_going` between steps.
Run shrink(const Problem& problem, Run failure, Runner& runner,
           const std::function<bool()>& keep_going);

}  // namespace tessera::judge
