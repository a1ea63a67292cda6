// The problems that are built in.
#pragma once

#include <string_view>

#include "judge/core/problem.hpp"

namespace tessera::judge {

// Throws InputError for an unknown id.
const Problem& problem_named(std::string_view id);

}  // namespace tessera::judge
