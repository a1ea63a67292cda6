#include "judge/suite/suite.hpp"

#include <algorithm>
#include <stdexcept>

#include "judge/validate.hpp"
#include "judge_assets.hpp"

namespace tessera::judge {
namespace {

struct Batch {
  int side;
  int tests;
};

// Most are small: those are quick in any language, and show more mistakes than large ones.
std::vector<Batch> random_batches(const Problem& problem) {
  if (problem.is_fit())
    return {{3, 6}, {4, 10}, {5, 12}, {6, 12}, {7, 8}, {8, 6}, {10, 5}, {13, 3}, {17, 2}, {25, 1}};
  return {{2, 4}, {3, 16}, {4, 24}, {5, 12}, {6, 6}, {7, 3}, {9, 2}, {12, 1}, {15, 1}};
}

}  // namespace

std::vector<Test> aimed_tests(const Problem& problem) {
  const std::string_view text = problem.is_fit()     ? assets::aimed_84021_txt
                                : problem.moves == 5 ? assets::aimed_12100_txt
                                                     : assets::aimed_12094_txt;
  std::vector<Test> tests = problem.is_fit() ? edge_fit() : edge_2048();
  for (Case& one : problem.parse(text, "aimed tests")) tests.push_back({"aimed", std::move(one)});
  std::stable_sort(tests.begin(), tests.end(),
                   [](const Test& a, const Test& b) { return a.input.side() < b.input.side(); });
  return tests;
}

std::vector<Test> make_suite(const Problem& problem, std::uint64_t seed) {
  std::vector<Test> tests = aimed_tests(problem);
  Random random(seed);
  for (const auto [side, count] : random_batches(problem)) {
    for (int i = 0; i < count; ++i)
      tests.push_back({concat("random-", side), random_case(problem, side, random)});
  }
  for (Test& test : problem.is_fit() ? large_fit(random) : large_2048(random)) {
    tests.push_back({"large-" + test.name, std::move(test.input)});
  }
  int number = 1000;
  for (Test& test : tests) {
    test.name = concat(std::to_string(++number).substr(1), '-', test.name);
    if (const auto cause = why_illegal(problem, test.input)) {
      throw std::logic_error(concat("the generated test ", test.name, " is illegal: ", *cause));
    }
  }
  return tests;
}

}  // namespace tessera::judge
