// The problems that are built in.
#pragma once

#include <string_view>

#include "judge/core/problem.hpp"

namespace tessera::judge {

// As "a, b or c".
Message built_in_ids();

bool is_built_in(std::string_view id);

// Throws InputError for an unknown id.
const Problem& problem_named(std::string_view id);

}  // namespace tessera::judge
