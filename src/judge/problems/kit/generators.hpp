// Tests that are made in memory.
#pragma once

#include "judge/core/problem.hpp"

namespace tessera::judge {

struct Generators {
  // The most telling small inputs. Every modelled mistake shows on one of them.
  std::vector<Test> aimed;
  // The rest of the suite: random inputs of growing size, then the largest.
  std::function<std::vector<Test>(Random&)> seeded;
  // A test to follow the suite; if `small`, one of at most the problem's small size.
  std::function<Input(Random&, bool small)> further;
  std::size_t further_tests = 2048;  // For a compiled program.
};

// Gives a problem that has its oracle every input that the core asks for: its stream of tests, the
// shrinker's small inputs and the models' aimed ones.
void supply_inputs(Problem& problem, Generators generators);

// So many random tests of each size.
std::vector<Test> random_tests(const std::vector<std::pair<int, int>>& sizes_and_counts,
                               const std::function<Input(int size)>& make);

}  // namespace tessera::judge
