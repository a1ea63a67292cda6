#include "judge/core/problem.hpp"

#include <stdexcept>

namespace tessera::judge {

std::vector<Test> make_suite(const Problem& problem, std::uint64_t seed) {
  std::vector<Test> tests = problem.aimed_tests();
  for (Test& test : problem.seeded_tests(seed)) tests.push_back(std::move(test));
  int number = 1000;
  for (Test& test : tests) {
    test.name = concat(std::to_string(++number).substr(1), '-', test.name);
    if (const std::optional<Message> cause = problem.why_illegal(test.input)) {
      throw std::logic_error(
          concat("the generated test ", test.name, " is illegal: ", cause->in(Locale::kEnglish)));
    }
  }
  return tests;
}

std::vector<Input> inputs_of(std::vector<Test> tests) {
  std::vector<Input> inputs;
  inputs.reserve(tests.size());
  for (Test& test : tests) inputs.push_back(std::move(test.input));
  return inputs;
}

}  // namespace tessera::judge
