#include "judge/problems/kit/generators.hpp"

#include <stdexcept>

namespace tessera::judge {
namespace {

constexpr std::size_t kTestsAtOnce = 512;

// With names that sort in its order.
std::vector<Test> suite_of(const Generators& generators, const Oracle& oracle, Random random) {
  std::vector<Test> tests = generators.aimed;
  for (Test& test : generators.seeded(random)) tests.push_back(std::move(test));
  int number = 1000;
  for (Test& test : tests) {
    test.name = concat(std::to_string(++number).substr(1), '-', test.name);
    if (const std::optional<Message> cause = oracle.why_illegal(test.input)) {
      throw std::logic_error(
          concat("the generated test ", test.name, " is illegal: ", cause->in(Locale::kEnglish)));
    }
  }
  return tests;
}

}  // namespace

void supply_inputs(Problem& problem, Generators generators) {
  const Oracle& oracle = problem.oracle;
  std::stable_sort(generators.aimed.begin(), generators.aimed.end(),
                   [&](const Test& a, const Test& b) {
                     return oracle.size_of(a.input) < oracle.size_of(b.input);
                   });
  problem.explainer.models.aimed = inputs_of(generators.aimed);
  problem.tests.stream = [generators, oracle](std::uint64_t seed) {
    const std::vector<Test> suite = suite_of(generators, oracle, Random(seed));
    auto take = [suite, further = generators.further, random = Random(scramble(seed)),
                 next = std::size_t{0}](std::size_t count, int /*jobs*/) mutable {
      std::vector<Test> tests;
      for (; tests.size() < count; ++next)
        tests.push_back(next < suite.size() ? suite[next]
                                            : Test{"further", further(random, false)});
      return tests;
    };
    return TestStream{.take = take,
                      .suite = suite.size(),
                      .further = generators.further_tests,
                      .batch = kTestsAtOnce};
  };
  problem.shrinker.small_inputs = [generators](std::uint64_t seed, std::size_t count) {
    std::vector<Input> inputs = inputs_of(generators.aimed);
    Random random(~scramble(seed));
    for (std::size_t i = 0; i < count; ++i) inputs.push_back(generators.further(random, true));
    return inputs;
  };
}

std::vector<Test> random_tests(const std::vector<std::pair<int, int>>& sizes_and_counts,
                               const std::function<Input(int size)>& make) {
  std::vector<Test> tests;
  for (const auto& [size, count] : sizes_and_counts) {
    for (int i = 0; i < count; ++i) tests.push_back({concat("random-", size), make(size)});
  }
  return tests;
}

}  // namespace tessera::judge
