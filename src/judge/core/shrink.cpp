#include "judge/core/shrink.hpp"

#include <algorithm>
#include <chrono>

#include "base/threads.hpp"

namespace tessera::judge {
namespace {

using Clock = std::chrono::steady_clock;

// Shrinking counts runs, so that a seed repeats; the clock only guards against slow programs.
constexpr std::size_t kRunsForASmallInput = 60;
constexpr std::size_t kRunsForALargeInput = 400;
// Where the format is not known, most guesses are wasted.
constexpr std::size_t kRunsForBlindSteps = 3000;
constexpr std::chrono::seconds kTimeToShrink(20);
constexpr std::chrono::seconds kTimeForBlindSteps(8);
// Few enough that the budget is looked at often.
constexpr std::ptrdiff_t kCandidatesAtOnce = 8;

class Shrinker {
 public:
  Shrinker(const Problem& problem, Run failure, Runner& runner)
      : problem_(problem),
        runner_(runner),
        failure_(std::move(failure)),
        last_run_(runner.history().size() + (is_blind()   ? kRunsForBlindSteps
                                             : is_small() ? kRunsForASmallInput
                                                          : kRunsForALargeInput)),
        deadline_(Clock::now() + (is_blind() ? kTimeForBlindSteps : kTimeToShrink)) {}

  Shrunk run() {
    const ShrinkPlan plan = problem_.shrink_plan();
    for (const ShrinkStep& step : plan.once) improve(step(failure_.input));
    for (bool improved = true; improved;) {
      improved = false;
      for (const ShrinkStep& step : plan.repeated) {
        while (within_budget() && improve(step(failure_.input))) improved = true;
      }
    }
    return {failure_, !is_small() && !within_budget()};
  }

 private:
  [[nodiscard]] bool is_blind() const { return problem_.terms().budget_seconds.has_value(); }

  [[nodiscard]] bool is_small() const {
    return problem_.size_of(failure_.input) <= problem_.terms().small_size;
  }

  [[nodiscard]] bool within_budget() const {
    return runner_.history().size() < last_run_ && Clock::now() < deadline_;
  }

  bool take_first_alike(const std::vector<Input>& inputs) {
    std::optional<Run> alike =
        runner_.run_until(inputs, [&](const Run& run) { return run.fails_like(failure_); });
    if (alike) failure_ = std::move(*alike);
    return alike.has_value();
  }

  // A validator is a program, so it is asked only when it must be, and side by side.
  [[nodiscard]] std::vector<Input> legal_among(std::vector<Input> inputs) const {
    run_jobs(inputs.size(), runner_.jobs(), [&](std::size_t index, std::size_t /*worker*/) {
      if (runner_.has_run(inputs[index]) || problem_.why_illegal(inputs[index]))
        inputs[index] = failure_.input;
    });
    std::erase(inputs, failure_.input);
    return inputs;
  }

  // Takes the first candidate that still fails, if there is one.
  bool improve(std::vector<Input> candidates) {
    std::erase_if(candidates, [&](const Input& input) {
      return input == failure_.input || (!is_blind() && problem_.why_illegal(input));
    });
    for (auto first = candidates.begin(); first != candidates.end() && within_budget();) {
      const auto last = first + std::min(kCandidatesAtOnce, candidates.end() - first);
      if (take_first_alike(is_blind() ? legal_among({first, last}) : std::vector(first, last)))
        return true;
      first = last;
    }
    return false;
  }

  const Problem& problem_;
  Runner& runner_;
  Run failure_;
  std::size_t last_run_;
  Clock::time_point deadline_;
};

}  // namespace

Shrunk shrink(const Problem& problem, Run failure, Runner& runner,
              const std::function<std::vector<Input>()>& small_inputs) {
  // Every attempt would take the whole limit, and the small inputs have passed already.
  if (failure.timed_out()) return {std::move(failure)};
  Shrunk shrunk = Shrinker(problem, std::move(failure), runner).run();
  if (problem.size_of(shrunk.failure.input) <= problem.terms().small_size) return shrunk;
  const std::optional<Run> small = runner.run_until(small_inputs(), [&](const Run& run) {
    return run.verdict == shrunk.failure.verdict || run.timed_out();
  });
  return small && !small->timed_out() ? Shrinker(problem, *small, runner).run() : shrunk;
}

}  // namespace tessera::judge
