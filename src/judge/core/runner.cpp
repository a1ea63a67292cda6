#include "judge/core/runner.hpp"

#include <algorithm>
#include <numeric>

#include "base/stopwatch.hpp"
#include "base/threads.hpp"
#include "messages/judge.hpp"

namespace tessera::judge {
namespace {

using End = Outcome::End;

constexpr std::size_t kKeptOutputBytes = 300;
constexpr std::size_t kMostHistoryBytes = std::size_t{8} << 20U;
constexpr std::size_t kSmallRunBytes = 2000;
constexpr double kStretchOfABusyMachine = 8;

std::string abridged(std::string_view output) {
  if (output.size() <= kKeptOutputBytes) return printable_lines(output);
  return concat(printable_lines(output.substr(0, kKeptOutputBytes / 2)), "\n...\n",
                printable_lines(output.substr(output.size() - kKeptOutputBytes / 2)));
}

std::int64_t milliseconds(double seconds) { return static_cast<std::int64_t>(seconds * 1000); }

// The verdict of a program that did not end well, and why.
std::pair<Verdict, Message> bad_end(const Execution& execution, const Limits& limits) {
  switch (execution.outcome.end) {
    case End::kCpuLimit:
      return {Verdict::kTimeLimit, execution.cause == Message()
                                       ? msg::over_cpu_limit(milliseconds(limits.cpu_seconds))
                                       : execution.cause};
    case End::kWallLimit:
      return {Verdict::kTimeLimit, msg::over_wall_limit(milliseconds(limits.wall_seconds()))};
    case End::kOutputLimit:
      return {Verdict::kOutputLimit, msg::over_output_limit(limits.output_bytes >> 20U)};
    case End::kMemoryLimit:
      return {Verdict::kMemoryLimit, msg::over_memory_limit(limits.memory_mib)};
    case End::kProcessLimit:
      return {Verdict::kRuntimeError, msg::over_process_limit(limits.processes)};
    case End::kExited: return {Verdict::kRuntimeError, msg::exit_code(execution.outcome.code)};
    default: return {Verdict::kRuntimeError, execution.cause};
  }
}

}  // namespace

std::optional<Message> grade(const Problem& problem, std::string_view output, Run& run) {
  const Terms& terms = problem.terms;
  problem.oracle.grade(output, run);
  if (run.failed() || run.noisy || terms.is_function) return std::nullopt;
  const bool is_exact = terms.comparison == Comparison::kExact && problem.oracle.printed;
  const Spacing spacing = compare_spacing(
      output, is_exact ? problem.oracle.printed(run.input) : run.expected + '\n', terms.comparison);
  run.noisy = run.is_misspaced = spacing.fault.has_value();
  run.cause = spacing.fault.value_or(Message());
  return spacing.remark;
}

Runner::Judged Runner::judge(const Input& input, Execution execution) const {
  const Outcome& outcome = execution.outcome;
  const bool returns_result = executor_.build().returns_result;
  if (returns_result && !execution.output.empty())
    execution.remarks.push_back(msg::prints_ignored());
  const std::string output =
      returns_result ? execution.result.value_or("") : std::move(execution.output);
  Run run = {.input = input, .expected = problem_.oracle.answer(input)};
  run.ignored_input = execution.ignored_input;
  if (!outcome.succeeded()) run.verdict = Verdict::kRuntimeError;
  if (const auto remark = grade(problem_, output, run)) execution.remarks.push_back(*remark);
  if (problem_.oracle.earns) std::erase_if(execution.remarks, problem_.oracle.earns);
  // Indentation is part of what it printed.
  const std::string_view shown = trimmed(output, kWhiteSpace);
  const bool keeps_start = run.is_misspaced || contains(shown, "\n");
  run.got = abridged(
      keeps_start ? std::string_view(output).substr(0, output.find_last_not_of(kWhiteSpace) + 1)
                  : shown);
  if (!outcome.succeeded()) {
    std::tie(run.verdict, run.cause) = bad_end(execution, settings_.limits);
    run.answer.reset();
    run.too_low = false;
    if (outcome.end == End::kExited) run.code = outcome.code;
    if (outcome.end == End::kSignalled) run.code = -outcome.code;
  }
  if (run.verdict == Verdict::kRuntimeError || (run.answered() && !run.answer)) {
    run.errors = std::move(execution.errors);
    run.driver_log = std::move(execution.driver_log);
  }
  const std::uint64_t expected = fingerprint(run.expected);
  // Nobody asks again for a long answer that was given rightly.
  if (!run.failed() && !run.noisy && run.expected.size() > kSmallRunBytes)
    std::string().swap(run.expected);
  return {std::move(run), outcome, std::move(execution.remarks), expected};
}

void Runner::record(const Judged& judged) {
  const Run& run = judged.run;
  const auto [place, is_new] = by_input_.emplace(fingerprint(run.input), std::nullopt);
  if (!is_new) return;
  const std::size_t bytes = run.input.size() + run.expected.size() + run.errors.size();
  if (bytes <= kSmallRunBytes || history_bytes_ + bytes <= kMostHistoryBytes) {
    place->second = history_.size();
    history_.push_back(run);
    history_bytes_ += bytes;
  }
  if (!noisy_ && run.noisy && run.answer) noisy_ = run;
  ++observations_.expected_answers[judged.expected];
  seconds_.push_back(run.seconds);
  Observations& seen = observations_;
  const Outcome& outcome = judged.outcome;
  if (outcome.cpu_seconds >= seen.longest_seconds) seen.slowest_input = run.input;
  seen.longest_seconds = std::max(seen.longest_seconds, outcome.cpu_seconds);
  if (outcome.end != End::kCpuLimit)
    seen.longest_finished_seconds = std::max(seen.longest_finished_seconds, outcome.cpu_seconds);
  seen.peak_bytes = std::max(seen.peak_bytes, outcome.peak_bytes);
  for (const Message& remark : judged.remarks) {
    if (std::find(seen.remarks.begin(), seen.remarks.end(), remark) == seen.remarks.end())
      seen.remarks.push_back(remark);
  }
}

const Run* Runner::known_run(const Input& input) const {
  const auto known = by_input_.find(fingerprint(input));
  return known != by_input_.end() && known->second ? &history_[known->second.value_or(0)] : nullptr;
}

Run Runner::run_afresh(const Input& input) {
  Execution execution =
      executor_.run_afresh(input, settings_.limits, [this] { return cancelled(); });
  if (cancelled()) throw Interrupted();
  return judge(input, std::move(execution)).run;
}

Run Runner::run_alone(const Input& input) {
  Run run = run_afresh(input);
  if (const std::optional<std::size_t> place = by_input_.at(fingerprint(input)))
    history_[*place] = run;
  return run;
}

std::vector<Run> Runner::repeat(const Input& input, std::size_t times) {
  std::vector<Run> runs(times);
  run_jobs(times, settings_.jobs, [&](std::size_t index, std::size_t /*worker*/) {
    runs[index] =
        judge(input, executor_.run(input, settings_.limits, [this] { return cancelled(); })).run;
  });
  if (cancelled()) throw Interrupted();
  return runs;
}

void Runner::forget() {
  history_.clear();
  seconds_.clear();
  by_input_.clear();
  history_bytes_ = 0;
  noisy_.reset();
  observations_ = {};
}

// The mean without the slowest tenth, which are the largest inputs and the runtime's start.
double Runner::typical_seconds() const {
  std::vector<double> sorted = seconds_;
  std::sort(sorted.begin(), sorted.end());
  sorted.resize(sorted.size() - sorted.size() / 10);
  return std::accumulate(sorted.begin(), sorted.end(), 0.0) /
         static_cast<double>(std::max<std::size_t>(1, sorted.size()));
}

std::size_t Runner::affordable(std::size_t runs, double seconds) const {
  while (static_cast<double>(runs) * typical_seconds() > seconds) runs /= 2;
  return runs;
}

std::optional<Run> Runner::run_until(const std::vector<Input>& inputs, const RunTest& stops) {
  executor_.foresee(inputs, [this](const Input& input) { return has_run(input); });
  std::vector<Judged> slots(inputs.size());
  std::atomic<std::size_t> first_stop = inputs.size();
  std::atomic<std::size_t> runs = by_input_.size();
  run_jobs(inputs.size(), settings_.jobs, [&](std::size_t index, std::size_t worker) {
    const auto unwanted = [&] { return cancelled() || index > first_stop; };
    if (unwanted()) return;
    if (const Run* known = known_run(inputs[index]); known != nullptr) {
      slots[index].run = *known;
    } else {
      const Stopwatch clock;
      Execution execution = executor_.run(inputs[index], settings_.limits, unwanted);
      const double waited = clock.seconds();
      if (unwanted()) return;
      slots[index] = judge(inputs[index], std::move(execution));
      // A busy machine stretches the wait, so only a far longer one counts.
      slots[index].run.seconds =
          std::max(slots[index].outcome.cpu_seconds, waited / kStretchOfABusyMachine);
      ++runs;
      if (worker == 0 && settings_.on_run) settings_.on_run(runs);
    }
    if (!stops(slots[index].run)) return;
    for (std::size_t first = first_stop;
         index < first && !first_stop.compare_exchange_weak(first, index);)
      continue;
  });
  if (cancelled()) throw Interrupted();
  // Runs past the stop are dropped, so that the number of jobs changes nothing.
  for (std::size_t index = 0; index < inputs.size() && index <= first_stop; ++index)
    record(slots[index]);
  if (first_stop == inputs.size()) return std::nullopt;
  return slots[first_stop].run;
}

}  // namespace tessera::judge
