#include <algorithm>
#include <utility>

#include "base/stopwatch.hpp"
#include "judge/core/stages.hpp"
#include "messages/judge.hpp"

namespace tessera::judge {
namespace {

// These show that it is slow on hard inputs; waiting for all of them would show no more.
constexpr std::size_t kMostSlowTests = 2;
// A batch doubles, up to this size, while it takes less than this share of the stream's time.
constexpr std::size_t kLargestGrownBatch = 64;
constexpr double kShareOfAQuickBatch = 0.02;
constexpr std::size_t kMostBytesInABatch = std::size_t{1} << 20U;
// Evidence is thin if one answer is right in this share of at least so many tests.
constexpr double kShareOfAThinAnswer = 0.95;
constexpr std::size_t kTestsToCallThin = 5;
// After so many known inputs in a row, a generator has nothing new to give.
constexpr std::size_t kRepeatsToGiveUp = 300;

std::optional<Run> first_failure(Runner& runner, std::vector<Test> tests,
                                 SearchProgress& progress) {
  const auto is_hard = [&, &ask = runner.problem().oracle.is_hard](const Input& input) {
    return ask && !runner.cancelled() && ask(input, runner.executor().build().allowance.slowdown);
  };
  while (true) {
    if (progress.slow_tests >= kMostSlowTests) {
      progress.skipped_tests += std::erase_if(tests, [&](const Test& test) {
        return !test.is_stored && !runner.has_run(test.input) && is_hard(test.input);
      });
    }
    std::optional<Run> failure = runner.run_until(inputs_of(tests), &Run::failed);
    if (!failure || !failure->timed_out()) return failure;
    // Only a program that has finished some test can be merely slow.
    if (!is_hard(failure->input) || runner.runs() == progress.slow_tests + 1) {
      // Runs side by side share a core's units and caches, so one that may only be slow runs alone.
      if (runner.jobs() == 1 || runner.problem().is_small(failure->input)) return failure;
      if (Run alone = runner.run_alone(failure->input); alone.failed()) return alone;
    } else {
      ++progress.slow_tests;
    }
    std::erase_if(tests, [&](const Test& test) { return runner.has_run(test.input); });
  }
}

// Runs `tests` and then the stream's next `count` tests. They are made a batch at a time, since an
// early failure spares the rest.
std::optional<Run> run_tests(Runner& runner, std::vector<Test> tests, const TestStream& stream,
                             std::size_t count, SearchProgress& progress) {
  progress.planned_tests += tests.size() + count;
  const std::size_t least = std::max(stream.batch, static_cast<std::size_t>(runner.jobs()));
  std::size_t repeats = 0;
  const Stopwatch whole;
  for (std::size_t taken = 0, batch = least; taken < count && repeats < kRepeatsToGiveUp;) {
    progress.ran_out_of_time =
        taken > 0 && taken >= stream.required && whole.seconds() > stream.seconds;
    if (progress.ran_out_of_time) break;
    const Stopwatch own;
    std::size_t bytes = 0;
    for (Test& test : stream.take(std::min(batch, count - taken), runner.jobs())) {
      repeats = runner.has_run(test.input) ? repeats + 1 : 0;
      bytes += test.input.size();
      if (repeats == 0) tests.push_back(std::move(test));
      if (taken < stream.required) repeats = 0;
    }
    if (auto failure = first_failure(runner, std::exchange(tests, {}), progress)) return failure;
    taken += batch;
    const bool was_quick =
        own.seconds() < kShareOfAQuickBatch * stream.seconds && bytes < kMostBytesInABatch;
    batch = was_quick ? std::min(2 * batch, std::max(kLargestGrownBatch, least)) : least;
  }
  return std::nullopt;
}

Messages doubts_about(const Runner& runner, const TestStream& stream) {
  Messages doubts = stream.doubts ? stream.doubts() : Messages();
  std::size_t most = 0;
  for (const auto& [answer, count] : runner.observations().expected_answers)
    most = std::max(most, count);
  if (runner.runs() >= kTestsToCallThin &&
      static_cast<double>(most) >= kShareOfAThinAnswer * static_cast<double>(runner.runs()))
    doubts.push_back(msg::answers_all_alike(most, runner.runs()));
  return doubts;
}

}  // namespace

std::optional<Run> find_failure(Runner& runner, const CheckSettings& settings,
                                SearchProgress& progress) {
  progress = {.further_tests = settings.further_tests};
  const TestStream stream = runner.problem().tests.stream(settings.seed);
  std::vector<Test> given;
  given.reserve(settings.first_inputs.size());
  for (const Input& input : settings.first_inputs) given.push_back({"", input, true});
  auto failure = run_tests(runner, std::move(given), stream, stream.suite, progress);
  if (stream.remarks) progress.remarks = stream.remarks();
  if (!failure) progress.doubts = doubts_about(runner, stream);
  if (failure && stream.why_unrepeatable && !runner.problem().is_small(failure->input))
    progress.doubts = stream.why_unrepeatable();
  if (failure || stream.further == 0) return failure;

  const Allowance& allowance = runner.executor().build().allowance;
  progress.further_tests = settings.further_tests.value_or(
      runner.affordable(stream.further / allowance.test_cost, allowance.further_seconds));
  return run_tests(runner, {}, stream, *progress.further_tests, progress);
}

}  // namespace tessera::judge
