// Puzzles with shapes planted in them. Uniformly random ones are almost never legal.
#pragma once

#include <vector>

#include "base/random.hpp"
#include "judge/core/problem.hpp"
#include "judge/problems/fit/puzzle.hpp"

namespace tessera::judge::fit {

Puzzle random_puzzle(int side, Random& random);

// The smallest inputs, and those at the edges of the rules.
std::vector<Test> edge_tests();

// The largest and slowest. The first has every legal shape.
std::vector<Test> large_tests(Random& random);

}  // namespace tessera::judge::fit
