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
constexpr double kStretchOfABusyMachine = 8;

std::string abridged(std::string_view output) {
  output = trimmed(output, kWhiteSpace);
  if (output.size() <= kKeptOutputBytes) return printable_lines(output);
  return concat(printable_lines(output.substr(0, kKeptOutputBytes / 2)), "\n...\n",
                printable_lines(output.substr(output.size() - kKeptOutputBytes / 2)));
}

std::int64_t milliseconds(double seconds) { return static_cast<std::int64_t>(seconds * 1000); }

// The verdict of a program that did not end well, and why.
std::pair<Verdict, Message> bad_end(const Execution& execution, const Limits& limits) {
  switch (execution.outcome.end) {
    case End::kCpuLimit:
      return {Verdict::kTimeLimit, msg::over_cpu_limit(milliseconds(limits.cpu_seconds))};
    case End::kWallLimit:
      return {Verdict::kTimeLimit, msg::over_wall_limit(milliseconds(limits.wall_seconds()))};
    case End::kOutputLimit:
      return {Verdict::kOutputLimit, msg::over_output_limit(limits.output_bytes >> 20U)};
    case End::kMemoryLimit:
      return {Verdict::kMemoryLimit, msg::over_memory_limit(limits.memory_mib)};
    case End::kProcessLimit:
      return {Verdict::kRuntimeError, msg::over_process_limit(limits.processes)};
    case End::kExited: return {Verdict::kRuntimeError, msg::exit_code(execution.outcome.code)};
    default: return {Verdict::kRuntimeError, execution.signal_cause};
  }
}

}  // namespace

Runner::Judged Runner::judge(const Input& input, Execution execution) const {
  const Outcome& outcome = execution.outcome;
  const bool returns_result = executor_.build().returns_result;
  if (returns_result && !execution.output.empty())
    execution.remarks.push_back(msg::prints_ignored());
  const std::string output =
      returns_result ? execution.result.value_or("") : std::move(execution.output);
  Run run = {.input = input, .expected = problem_.oracle.answer(input), .got = abridged(output)};
  if (!outcome.succeeded()) run.verdict = Verdict::kRuntimeError;
  problem_.oracle.grade(output, run);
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
  return {std::move(run), outcome, std::move(execution.remarks)};
}

void Runner::record(const Judged& judged) {
  if (!by_input_.emplace(judged.run.input, history_.size()).second) return;
  history_.push_back(judged.run);
  seconds_.push_back(judged.seconds);
  Observations& seen = observations_;
  const Outcome& outcome = judged.outcome;
  seen.longest_seconds = std::max(seen.longest_seconds, outcome.cpu_seconds);
  if (outcome.end != End::kCpuLimit)
    seen.longest_finished_seconds = std::max(seen.longest_finished_seconds, outcome.cpu_seconds);
  seen.peak_bytes = std::max(seen.peak_bytes, outcome.peak_bytes);
  for (const Message& remark : judged.remarks) {
    if (std::find(seen.remarks.begin(), seen.remarks.end(), remark) == seen.remarks.end())
      seen.remarks.push_back(remark);
  }
}

Run Runner::run_afresh(const Input& input) {
  Execution execution =
      executor_.run_afresh(input, settings_.limits, [this] { return cancelled(); });
  if (cancelled()) throw Interrupted();
  return judge(input, std::move(execution)).run;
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
  observations_ = {};
}

const Run* Runner::first_noisy_run() const {
  const auto noisy = std::find_if(history_.begin(), history_.end(),
                                  [](const Run& run) { return run.noisy && run.answer; });
  return noisy == history_.end() ? nullptr : &*noisy;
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
  std::atomic<std::size_t> runs = history_.size();
  run_jobs(inputs.size(), settings_.jobs, [&](std::size_t index, std::size_t worker) {
    const auto unwanted = [&] { return cancelled() || index > first_stop; };
    if (unwanted()) return;
    if (const auto known = by_input_.find(inputs[index]); known != by_input_.end()) {
      slots[index].run = history_[known->second];
    } else {
      const Stopwatch clock;
      Execution execution = executor_.run(inputs[index], settings_.limits, unwanted);
      const double waited = clock.seconds();
      if (unwanted()) return;
      slots[index] = judge(inputs[index], std::move(execution));
      // A busy machine stretches the wait, so only a far longer one counts.
      slots[index].seconds =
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
