// What the problems on square grids share: reading stored inputs, and the shape of a suite.
#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "base/error.hpp"
#include "base/random.hpp"
#include "judge/core/problem.hpp"
#include "judge/problems/grid/matrix.hpp"
#include "messages/problems.hpp"

namespace tessera::judge {

struct Batch {
  int side;
  int tests;
};

inline std::optional<Message> why_bad_side(const Matrix& grid, int least, int most) {
  if (grid.rows() >= least && grid.rows() <= most && grid.columns() == grid.rows())
    return std::nullopt;
  return msg::bad_side(grid.rows(), grid.columns(), least, most);
}

// Throws unless there is one case, and it is legal.
template <typename Case, typename WhyIllegal>
Case only_legal_case(std::vector<Case> cases, WhyIllegal why_illegal) {
  if (cases.size() > 1) throw Error(msg::several_cases(cases.size()));
  if (const std::optional<Message> cause = why_illegal(cases[0])) throw Error(*cause);
  return std::move(cases[0]);
}

inline std::vector<Test> smallest_first(const Problem& problem, std::vector<Test> tests) {
  std::stable_sort(tests.begin(), tests.end(), [&](const Test& a, const Test& b) {
    return problem.size_of(a.input) < problem.size_of(b.input);
  });
  return tests;
}

// `make` gives the input of a side.
template <typename Make>
std::vector<Test> random_tests(const std::vector<Batch>& batches, Make make) {
  std::vector<Test> tests;
  for (const auto [side, count] : batches) {
    for (int i = 0; i < count; ++i) tests.push_back({concat("random-", side), make(side)});
  }
  return tests;
}

// Turns a step on cases into a step on their text.
template <typename Case, typename Step>
ShrinkStep step_on_text(Case (*parse)(const Input&), Input (*text_of)(const Case&), Step step) {
  return [=](const Input& input) {
    std::vector<Input> inputs;
    for (const Case& smaller : step(parse(input))) inputs.push_back(text_of(smaller));
    return inputs;
  };
}

}  // namespace tessera::judge
