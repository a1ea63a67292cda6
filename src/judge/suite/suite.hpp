#pragma once

#include <cstdint>
#include <vector>

#include "judge/suite/generate.hpp"

namespace tessera::judge {

// Small inputs on which every variant of every mistake is wrong at least once, smallest first.
// `./dev aim` finds them.
std::vector<Test> aimed_tests(const Problem& problem);

// The aimed tests, then random ones of growing size, then the largest. Names sort in this order.
std::vector<Test> make_suite(const Problem& problem, std::uint64_t seed);

}  // namespace tessera::judge
