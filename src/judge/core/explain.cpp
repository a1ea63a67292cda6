#include "judge/core/explain.hpp"

#include <algorithm>
#include <chrono>

#include "base/threads.hpp"
#include "judge/core/conduct.hpp"
#include "judge/core/crash.hpp"
#include "judge/core/diagnose.hpp"
#include "messages/judge.hpp"

namespace tessera::judge {
namespace {

constexpr std::chrono::seconds kTimeToDiagnose(40);

class Explanation {
 public:
  Explanation(const Problem& problem, Executor& executor, Runner& runner,
              const CheckSettings& settings, Report& report)
      : problem_(problem),
        executor_(executor),
        runner_(runner),
        settings_(settings),
        report_(report),
        failure_(report.failure.value_or(Run{})),
        tracer_(problem, executor, runner, settings.trace) {}

  void write() {
    const Crash crash = executor_.read_crash(failure_, runner_.limits());
    if (!failure_.failed()) {
      add(msg::right_but_noisy());
    } else if (failure_.answered()) {
      explain_wrong_answer();
    } else {
      explain_bad_end(crash);
    }
    if (failure_.failed() && failure_.noisy && failure_.answer)
      add(msg::answer_taken(*failure_.answer));
    if (!crash.errors.empty()) add(msg::standard_error(crash.errors));
    explain_noise();
    if (const std::optional<Message> obstacle = tracer_.obstacle()) add(*obstacle);
  }

 private:
  void add(Message sentence) { report_.evidence.push_back(std::move(sentence)); }

  // True if the sanitizers saw the program do something undefined, at a line of its own.
  bool inspect() {
    const std::optional<Crash> crash =
        settings_.trace ? executor_.inspect(failure_.input) : std::nullopt;
    std::optional<Finding> finding =
        crash ? crash_finding(*crash, failure_.cause, report_.source) : std::nullopt;
    if (!finding) return false;
    Messages how = {msg::seen_by_sanitizer()};
    if (failure_.answered()) how.push_back(msg::goes_on_unsanitized());
    finding->details.push_back(Message::joined(how, " "));
    report_.findings.insert(report_.findings.begin(), std::move(*finding));
    return true;
  }

  void explain_bad_end(const Crash& crash) {
    const std::optional<Finding> finding = crash_finding(crash, failure_.cause, report_.source);
    // A bad access may show far from where it was made, and a loop may never end because of one.
    const bool names_its_error = finding && (!crash.error.empty() || !crash.errors.empty());
    const bool inspected = !names_its_error && crash.advice.empty() &&
                           problem_.size_of(failure_.input) <=
                               (failure_.timed_out() ? problem_.terms().small_size : INT32_MAX) &&
                           inspect();
    if (finding && !inspected) {
      report_.findings.push_back(*finding);
    } else {
      add(crash.error.empty() ? failure_.cause : msg::crashed_with(crash.error));
    }
    for (const Message& advice : crash.advice) add(advice);
    const std::vector<Run>& runs = runner_.history();
    const auto right =
        std::count_if(runs.begin(), runs.end(), [](const Run& run) { return !run.failed(); });
    if (failure_.timed_out() && right > 0) add(msg::earlier_answers_right(right));
  }

  void explain_wrong_answer() {
    if (std::optional<Finding> unsteady = unsteady_finding(runner_, failure_)) {
      report_.findings.push_back(std::move(*unsteady));
      inspect();
      return;
    }
    const auto deadline = std::chrono::steady_clock::now() + kTimeToDiagnose;
    const auto keep_going = [&] {
      return !runner_.cancelled() && std::chrono::steady_clock::now() < deadline;
    };
    std::optional<Diagnosis> diagnosis;
    // A build keeps only one core busy.
    run_jobs(2, runner_.jobs(), [&](std::size_t job, std::size_t /*worker*/) {
      if (job == 0) diagnosis = diagnose(problem_, runner_, settings_.seed, keep_going);
      if (job == 1 && failure_.answer && problem_.models() != nullptr) tracer_.prepare();
    });
    if (diagnosis) report_.diagnosis = diagnosis->id;
    problem_.explain(runner_, tracer_, report_);
    const auto has_place = [](const Finding& finding) { return finding.place.has_value(); };
    if (!report_.diagnosis &&
        std::none_of(report_.findings.begin(), report_.findings.end(), has_place))
      inspect();
    Messages& evidence = report_.evidence;
    if (diagnosis && report_.diagnosis) {
      evidence.insert(evidence.begin(), diagnosis->evidence.begin(), diagnosis->evidence.end());
    } else if (report_.findings.empty() && failure_.answer && problem_.models() != nullptr) {
      evidence.insert(evidence.begin(), msg::no_known_mistake());
    }
  }

  void explain_noise() {
    const Run* first = failure_.noisy ? &failure_ : first_noisy_run(runner_);
    if (first == nullptr && failure_.verdict != Verdict::kOutputLimit) return;
    std::vector<Finding> lines;
    if (first != nullptr && first->answered())
      lines = extra_output_findings(tracer_, Run(*first), report_.source);
    if (lines.empty() && failure_.failed()) add(msg::also_noisy());
    report_.findings.insert(report_.findings.end(), lines.begin(), lines.end());
  }

  const Problem& problem_;
  Executor& executor_;
  Runner& runner_;
  const CheckSettings& settings_;
  Report& report_;
  Run failure_;
  Tracer tracer_;
};

}  // namespace

void explain_failure(const Problem& problem, Executor& executor, Runner& runner,
                     const CheckSettings& settings, Report& report) {
  Explanation(problem, executor, runner, settings, report).write();
}

const Run* first_noisy_run(const Runner& runner) {
  const std::vector<Run>& runs = runner.history();
  const auto noisy = std::find_if(runs.begin(), runs.end(),
                                  [](const Run& run) { return run.noisy && run.answer; });
  return noisy == runs.end() ? nullptr : &*noisy;
}

}  // namespace tessera::judge
