#include "judge/examiner.hpp"

#include <algorithm>
#include <csignal>
#include <cstring>

#include "grid/threads.hpp"
#include "read/number.hpp"

namespace tessera::judge {
namespace {

using End = Outcome::End;

bool ran_out_of_memory(std::string_view errors) {
  const auto signs = {"MemoryError", "std::bad_alloc", "heap out of memory"};
  return std::any_of(signs.begin(), signs.end(),
                     [&](const char* sign) { return errors.find(sign) != std::string_view::npos; });
}

// The end has the error, unless a sanitizer goes on to dump memory.
std::string telling_part(std::string_view errors) {
  constexpr std::size_t kBytes = 900;
  if (const std::size_t report = errors.find("ERROR: AddressSanitizer");
      report != std::string_view::npos) {
    errors = errors.substr(report, std::min(kBytes, errors.find("\n\n", report) - report));
  } else if (errors.size() > kBytes) {
    errors.remove_prefix(
        std::min(errors.find('\n', errors.size() - kBytes), errors.size() - kBytes / 2));
  }
  return printable_lines(read::trimmed(errors, "\r\n"));
}

std::string describe_signal(int signal, Language language) {
  if (signal == SIGSEGV || signal == SIGBUS) {
    return say(
        language,
        {"It crashed with a segmentation fault: an index out of range, or endless recursion.",
         "세그멘테이션 오류로 종료되었습니다. 배열 범위를 벗어났거나 재귀가 끝나지 않았을 수 "
         "있습니다."});
  }
  return say(language, {"It was ended by signal {0} ({1}).", "{0}번 시그널({1})로 종료되었습니다."},
             signal, strsignal(signal));
}

}  // namespace

Run Examiner::judge(const Case& input, const Execution& execution) const {
  const Outcome& outcome = execution.outcome;
  const Limits& limits = settings_.limits;
  Run run = {input, problem_.answer(input)};
  judge_output(program_.returns_result() ? execution.result.value_or("") : execution.output, run);
  const auto stopped = [&](Verdict verdict, const Phrase& phrase, auto amount) {
    run.verdict = verdict;
    run.number.reset();
    run.cause = say(settings_.language, phrase, amount);
  };
  const auto milliseconds = [](double seconds) {
    return static_cast<std::int64_t>(seconds * 1000);
  };
  if (outcome.end == End::kCpuLimit) {
    stopped(Verdict::kTimeLimit,
            {"It used more than {0} ms of CPU time.", "CPU 시간 {0} ms를 넘겼습니다."},
            milliseconds(limits.cpu_seconds));
  } else if (outcome.end == End::kWallLimit) {
    stopped(Verdict::kTimeLimit,
            {"It was still asleep or waiting after {0} ms.",
             "{0} ms가 지나도록 잠들어 있거나 무언가를 기다렸습니다."},
            milliseconds(wall_seconds(limits)));
  } else if (outcome.end == End::kOutputLimit) {
    stopped(Verdict::kOutputLimit, {"It wrote {0} MiB or more.", "{0} MiB 이상을 출력했습니다."},
            limits.output_bytes >> 20U);
  } else if (outcome.end == End::kMemoryLimit ||
             (!outcome.succeeded() && ran_out_of_memory(execution.errors))) {
    stopped(
        Verdict::kMemoryLimit,
        {"It wanted more than {0} MiB of memory.", "메모리를 {0} MiB보다 많이 쓰려고 했습니다."},
        limits.memory_mib);
  } else if (outcome.end == End::kProcessLimit) {
    stopped(Verdict::kRuntimeError,
            {"It started more than {0} processes.", "프로세스를 {0}개보다 많이 만들었습니다."},
            kMaxProcesses);
  } else if (!outcome.succeeded()) {
    stopped(Verdict::kRuntimeError,
            {"It ended with exit code {0}.", "종료 코드가 0이 아닙니다({0})."}, outcome.code);
    run.code = outcome.end == End::kExited ? outcome.code : -outcome.code;
    if (outcome.end != End::kExited) run.cause = describe_signal(outcome.code, settings_.language);
  }
  if (run.verdict == Verdict::kRuntimeError || (run.answered() && !run.number))
    run.errors = telling_part(execution.errors);
  return run;
}

void Examiner::observe(const Execution& execution) {
  Observations& seen = observations_;
  seen.longest_seconds = std::max(seen.longest_seconds, execution.outcome.cpu_seconds);
  if (execution.outcome.end != End::kCpuLimit) {
    seen.longest_finished_seconds =
        std::max(seen.longest_finished_seconds, execution.outcome.cpu_seconds);
  }
  seen.peak_bytes = std::max(seen.peak_bytes, execution.outcome.peak_bytes);
  seen.read_a_file |= execution.read_a_file;
  seen.wrote_a_file |= execution.wrote_a_file;
  seen.skipped_trial_calls |= execution.skipped_trial_calls;
  seen.printed_beside_result |= program_.returns_result() && !execution.output.empty();
}

std::optional<Run> Examiner::run_until(const std::vector<Case>& inputs, const RunTest& stops) {
  struct Slot {
    std::string text;
    Execution execution;
    Run run;
  };
  std::vector<Slot> slots(inputs.size());
  std::atomic<std::size_t> first_stop = inputs.size();
  std::atomic<std::size_t> runs = history_.size();
  run_jobs(inputs.size(), settings_.jobs, [&](std::size_t index, std::size_t worker) {
    const auto unwanted = [&] { return *settings_.cancel || index > first_stop; };
    if (unwanted()) return;
    Slot& slot = slots[index];
    slot.text = problem_.text(inputs[index]);
    if (const auto known = by_text_.find(slot.text); known != by_text_.end()) {
      slot.run = history_[known->second];
    } else {
      slot.execution = program_.run(slot.text, settings_.limits, unwanted);
      if (unwanted()) return;
      slot.run = judge(inputs[index], slot.execution);
      // Output can be large, and only whether there was any still matters.
      slot.execution.output = slot.execution.output.substr(0, 1);
      slot.execution.errors = std::string();
      ++runs;
      if (worker == 0 && settings_.on_run) settings_.on_run(runs);
    }
    if (!stops(slot.run)) return;
    for (std::size_t first = first_stop;
         index < first && !first_stop.compare_exchange_weak(first, index);)
      continue;
  });
  if (*settings_.cancel) throw Interrupted();
  // Runs past the stop are dropped, so that the number of jobs changes nothing.
  for (std::size_t index = 0; index < inputs.size() && index <= first_stop; ++index) {
    if (!by_text_.emplace(slots[index].text, history_.size()).second) continue;
    history_.push_back(slots[index].run);
    observe(slots[index].execution);
  }
  if (first_stop == inputs.size()) return std::nullopt;
  return slots[first_stop].run;
}

}  // namespace tessera::judge
