#include "judge/core/conduct.hpp"

#include <algorithm>

#include "messages/judge.hpp"

namespace tessera::judge {
namespace {

constexpr std::size_t kInputsToRepeat = 12;
constexpr std::size_t kFewestInputsToRepeat = 3;
constexpr std::size_t kRepeats = 4;
constexpr int kFreshRepeats = 24;
constexpr double kSecondsToRepeat = 0.4;

std::optional<Finding> two_fresh_answers(Runner& runner, const Input& input, int repeats) {
  const Run first = runner.run_afresh(input);
  for (int repeat = 1; repeat < repeats && first.answer; ++repeat) {
    if (const Run next = runner.run_afresh(input); next.answer && next.answer != first.answer) {
      return Finding{FindingKind::kUnsteady,
                     msg::unsteady(*first.answer, *next.answer),
                     std::nullopt,
                     {msg::unsteady_input(printable_lines(trimmed(input, "\n"), 600)),
                      msg::unsteady_causes()}};
    }
  }
  return std::nullopt;
}

// Shrinking favours inputs that always fail, so larger failures and passed tests are asked too.
std::vector<Run> runs_to_repeat(const Runner& runner, const Run& failure) {
  const double seconds = runner.typical_seconds() * kRepeats;
  const std::size_t wanted =
      seconds * kInputsToRepeat <= kSecondsToRepeat ? kInputsToRepeat
      : seconds <= kSecondsToRepeat
          ? std::max(kFewestInputsToRepeat, static_cast<std::size_t>(kSecondsToRepeat / seconds))
          : 1;
  std::vector<Run> runs = {failure};
  const std::vector<Run>& history = runner.history();
  for (const Run& run : history) {
    if (runs.size() < (wanted + 2) / 2 && run.failed() && run.answer && run.input != failure.input)
      runs.push_back(run);
  }
  for (auto run = history.rbegin(); run != history.rend() && runs.size() < wanted; ++run) {
    if (!run->failed() && !run->noisy) runs.push_back(*run);
  }
  return runs;
}

}  // namespace

std::optional<Finding> unsteady_finding(Runner& runner, const Run& failure) {
  if (failure.noisy) return std::nullopt;  // What was taken for its answer may be a timing.
  for (const Run& run : runs_to_repeat(runner, failure)) {
    const std::vector<Run> repeats = runner.repeat(run.input, kRepeats);
    if (std::all_of(repeats.begin(), repeats.end(),
                    [&](const Run& one) { return one.answer == run.answer; }))
      continue;
    if (auto finding = two_fresh_answers(runner, run.input, kFreshRepeats)) return finding;
  }
  // Addresses, and so the garbage in memory, change only from process to process.
  return two_fresh_answers(runner, failure.input, 2);
}

}  // namespace tessera::judge
