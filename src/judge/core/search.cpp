#include "judge/core/search.hpp"

#include <algorithm>

namespace tessera::judge {
namespace {

// These show that it is slow on hard inputs; waiting for all of them would show no more.
constexpr std::size_t kMostSlowTests = 2;

constexpr std::size_t kSmallInputs = 4096;
constexpr double kSecondsForSmallInputs = 12;
// Tests are made a part at a time, since an early failure spares the rest.
constexpr std::size_t kTestsAtOnce = 512;

}  // namespace

std::optional<Run> Search::first_failure(std::vector<Input> inputs) {
  const auto is_hard = [&](const Input& input) {
    return !runner_.cancelled() && problem_.is_hard(input, allowance_.slowdown);
  };
  while (true) {
    if (slow_tests_ >= kMostSlowTests) {
      skipped_tests_ += std::erase_if(
          inputs, [&](const Input& input) { return !runner_.has_run(input) && is_hard(input); });
    }
    std::optional<Run> failure = runner_.run_until(inputs, &Run::failed);
    if (!failure || !failure->timed_out() || !is_hard(failure->input)) return failure;
    std::erase(inputs, failure->input);
    ++slow_tests_;
  }
}

// The count does not follow the clock, or a seed would seldom repeat its run. It is only halved
// until it fits.
std::size_t Search::affordable(std::size_t tests, double seconds) const {
  while (static_cast<double>(tests) * runner_.typical_seconds() > seconds) tests /= 2;
  return tests;
}

std::optional<Run> Search::find_failure(const std::vector<Input>& first_inputs) {
  std::vector<Input> inputs = first_inputs;
  for (Input& input : inputs_of(make_suite(problem_, seed_))) inputs.push_back(std::move(input));
  planned_tests_ = inputs.size();
  std::optional<Run> failure = first_failure(std::move(inputs));
  if (failure) return failure;

  if (!further_tests_)
    further_tests_ = affordable(problem_.terms().further_tests / allowance_.test_cost,
                                allowance_.further_seconds);
  const std::size_t further = *further_tests_;
  planned_tests_ += further;
  Random random(scramble(seed_));
  for (std::size_t made = 0; made < further && !failure;) {
    std::vector<Input> part;
    for (; made < further && part.size() < kTestsAtOnce; ++made)
      part.push_back(problem_.further_input(random, false));
    failure = first_failure(std::move(part));
  }
  return failure;
}

std::vector<Input> Search::small_inputs() const {
  std::vector<Input> inputs = inputs_of(problem_.aimed_tests());
  Random random(~scramble(seed_));
  const std::size_t count =
      problem_.terms().further_tests == 0 ? 0 : affordable(kSmallInputs, kSecondsForSmallInputs);
  for (std::size_t i = 0; i < count; ++i) inputs.push_back(problem_.further_input(random, true));
  std::erase_if(inputs, [&](const Input& input) {
    return problem_.size_of(input) > problem_.terms().small_size || runner_.has_run(input);
  });
  return inputs;
}

}  // namespace tessera::judge
