#include "judge/core/search.hpp"

#include <algorithm>

#include "base/stopwatch.hpp"
#include "base/threads.hpp"

namespace tessera::judge {
namespace {

// These show that it is slow on hard inputs; waiting for all of them would show no more.
constexpr std::size_t kMostSlowTests = 2;

constexpr std::size_t kSmallInputs = 4096;
constexpr double kSecondsForSmallInputs = 12;
// Tests are made a part at a time, since an early failure spares the rest.
constexpr std::size_t kTestsAtOnce = 512;

constexpr std::size_t kLargestBatch = 64;
// Every input is remembered, and each process starts as a copy of this one.
constexpr std::size_t kMostBytesOfInputs = std::size_t{96} << 20U;
constexpr std::size_t kRepeatsToGiveUp = 300;
constexpr std::size_t kInputsToCompare = 200;
constexpr double kSecondsToCompare = 2;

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

std::vector<Input> Search::numbered_inputs(std::size_t first, std::size_t count) const {
  std::vector<Input> inputs(std::min(count, problem_.numbered_inputs() - first));
  run_jobs(inputs.size(), runner_.jobs(), [&](std::size_t index, std::size_t /*worker*/) {
    inputs[index] = problem_.numbered_input(seed_, first + index);
  });
  return inputs;
}

// Batches stay short in time, so that the budget is kept.
std::optional<Run> Search::find_within(double seconds) {
  const Stopwatch whole;
  const auto fewest = static_cast<std::size_t>(runner_.jobs());
  planned_tests_ = problem_.numbered_inputs();
  std::size_t bytes = 0;
  std::size_t repeats = 0;
  for (std::size_t next = 0, batch = fewest;
       next < planned_tests_ && repeats < kRepeatsToGiveUp && bytes < kMostBytesOfInputs;) {
    ran_out_of_time_ = next > 0 && whole.seconds() > seconds;
    if (ran_out_of_time_) break;
    const Stopwatch own;
    const std::vector<Input> inputs = numbered_inputs(next, batch);
    for (const Input& input : inputs) {
      repeats = runner_.has_run(input) ? repeats + 1 : 0;
      bytes += repeats == 0 ? input.size() : 0;
    }
    if (std::optional<Run> failure = first_failure(inputs)) return failure;
    next += inputs.size();
    batch = own.seconds() < seconds / 50 ? std::min(2 * batch, std::max(kLargestBatch, fewest))
                                         : fewest;
  }
  return std::nullopt;
}

Run Search::shortest_like(const Run& failure) {
  const Stopwatch clock;
  const std::size_t count = std::min(kInputsToCompare, problem_.numbered_inputs());
  const auto batch = static_cast<std::size_t>(runner_.jobs());
  std::vector<Input> shorter;
  for (std::size_t next = 0;
       next < count && clock.seconds() < kSecondsToCompare && !failure.timed_out(); next += batch) {
    for (Input& input : numbered_inputs(next, batch)) {
      if (input.size() < failure.input.size()) shorter.push_back(std::move(input));
    }
  }
  std::stable_sort(shorter.begin(), shorter.end(),
                   [](const Input& a, const Input& b) { return a.size() < b.size(); });
  const std::optional<Run> found = runner_.run_until(shorter, [&](const Run& run) {
    return run.fails_like(failure) || clock.seconds() > 2 * kSecondsToCompare;
  });
  return found && found->fails_like(failure) ? *found : failure;
}

std::optional<Run> Search::find_failure(const std::vector<Input>& first_inputs) {
  if (const std::optional<double> budget = problem_.terms().budget_seconds)
    return find_within(*budget);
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
  if (problem_.terms().budget_seconds) return {};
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
