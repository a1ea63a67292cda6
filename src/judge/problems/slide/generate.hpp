// Boards shaped so that mistakes show, which uniformly random ones seldom do.
#pragma once

#include <vector>

#include "base/random.hpp"
#include "judge/core/problem.hpp"
#include "judge/problems/grid/matrix.hpp"

namespace tessera::judge::slide {

Matrix random_board(int side, Random& random);

// A board that plays as the given one does, in another symmetry, with other values and perhaps on a
// larger side. Or one that is a swap of two cells away from that.
Matrix variation_of(const Matrix& sharp, int side, Random& random);

// One that no move changes, with its only largest tile at `best`.
Matrix stuck_board(int side, Cell best, Random& random);

// The smallest inputs, and those at the edges of the rules.
std::vector<Test> edge_tests();

// The largest and slowest.
std::vector<Test> large_tests(int moves, Random& random);

}  // namespace tessera::judge::slide
