// Boards shaped so that mistakes show, which uniformly random ones seldom do.
#pragma once

#include <vector>

#include "base/random.hpp"
#include "judge/core/problem.hpp"
#include "judge/problems/grid/matrix.hpp"

namespace tessera::judge::slide {

Matrix random_board(int side, Random& random);

// The smallest inputs, and those at the edges of the rules.
std::vector<Test> edge_tests();

// The largest and slowest.
std::vector<Test> large_tests(Random& random);

}  // namespace tessera::judge::slide
