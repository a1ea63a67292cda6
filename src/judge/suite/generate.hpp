// Random inputs, shaped so that mistakes show. Uniform ones seldom do that, and for fit they are
// almost never legal.
#pragma once

#include <string>
#include <vector>

#include "grid/random.hpp"
#include "judge/problem.hpp"

namespace tessera::judge {

struct Test {
  std::string name;
  Case input;
};

Case random_2048(int side, Random& random);
Case random_fit(int side, Random& random);

inline Case random_case(const Problem& problem, int side, Random& random) {
  return problem.is_fit() ? random_fit(side, random) : random_2048(side, random);
}

// The smallest inputs, and those at the edges of the rules.
std::vector<Test> edge_2048();
std::vector<Test> edge_fit();

// The largest and slowest.
std::vector<Test> large_2048(Random& random);
std::vector<Test> large_fit(Random& random);

}  // namespace tessera::judge
