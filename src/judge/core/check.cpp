#include "judge/core/check.hpp"

#include <cmath>
#include <utility>

#include "base/error.hpp"
#include "base/stopwatch.hpp"
#include "base/threads.hpp"
#include "judge/core/conduct.hpp"
#include "judge/core/profile.hpp"
#include "judge/core/small_edit.hpp"
#include "judge/core/stages.hpp"
#include "messages/judge.hpp"

namespace tessera::judge {
namespace {

// The search for an edit has this long even after a slow check, unless a line is known. It leaves
// this share of a report's time to the first build and to its own last steps.
constexpr double kLeastSecondsToEdit = 2;
constexpr double kShareBesideEdits = 0.15;

Limits limits_for(const Terms& terms, const Allowance& allowance, const CheckSettings& settings) {
  const double seconds = terms.slow_languages_get_more_time
                             ? terms.seconds * allowance.time_factor + allowance.extra_seconds
                             : terms.seconds;
  return {settings.time_limit_seconds.value_or(seconds),
          settings.memory_mib.value_or(terms.memory_mib * allowance.memory_factor),
          terms.output_bytes};
}

class Check {
 public:
  Check(const Problem& problem, Executor& executor, const CheckSettings& settings, Report& report)
      : executor_(executor),
        settings_(settings),
        report_(report),
        runner_(problem, executor,
                {limits_for(problem.terms, executor.build().allowance, settings),
                 resolve_threads(settings.jobs), settings.cancel,
                 [this](std::size_t runs) { show_progress(runs); }}),
        prober_(runner_, settings.trace || settings.profile, settings.seconds_to_edit != 0.0) {}

  void run() {
    std::optional<Shrunk> shrunk = find_and_shrink();
    // The program and the reference may each have been misled by a shortcut, once.
    while (shrunk && !holds_afresh(shrunk->failure)) {
      runner_.forget();
      shrunk = find_and_shrink();
    }
    if (shrunk) {
      explain(*shrunk);
      report_.add(runner_.problem().terms.caveats);
      if (shrunk->failure.failed()) report_.add(search_.doubts);
    } else {
      report_.add(msg::no_failure(runner_.runs() - search_.slow_tests));
      report_.add(report_.doubts = search_.doubts);
    }
    if (!shrunk && search_.ran_out_of_time && search_.doubts.empty())
      report_.add(runner_.problem().terms.with_flag(msg::budget_spent(), msg::flag_budget()));
    if (search_.slow_tests > 0) report_.add(msg::slow_on_hard_tests(search_.slow_tests));
    if (search_.skipped_tests > 0) report_.add(msg::hard_tests_skipped(search_.skipped_tests));
    report_.add(search_.remarks);
    report_.add(runner_.observations().remarks);
    report_.add(executor_.build().remarks);
    add_usage();
    profile();
    if (shrunk && !settings_.verdict_only) look_for_an_edit();
    if (runner_.cancelled()) throw Interrupted();
  }

 private:
  std::optional<Shrunk> find_and_shrink() {
    stage_ = [this](std::size_t runs) { return msg::stage_testing(runs, search_.planned_tests); };
    std::optional<Run> failure = fails_again();
    if (failure && failure->verdict == settings_.last_failure.value_or(Run{}).verdict)
      return Shrunk{*failure};
    if (!failure) failure = find_failure(runner_, settings_, search_);
    if (const Run* noisy = runner_.first_noisy_run(); !failure && noisy != nullptr)
      failure = *noisy;
    if (!failure) return std::nullopt;
    if (settings_.verdict_only) return Shrunk{*failure};
    stage_ = msg::stage_shrinking;
    return shrink(runner_, *failure, settings_.seed);
  }

  std::optional<Run> fails_again() {
    if (!settings_.last_failure) return std::nullopt;
    const Input& input = settings_.last_failure->input;
    // Running out of time on a hard input is no failure.
    const auto& is_hard = runner_.problem().oracle.is_hard;
    if (is_hard && is_hard(input, executor_.build().allowance.slowdown)) return std::nullopt;
    const Run run = runner_.run(input);
    return run.failed() ? std::optional(run) : std::nullopt;
  }

  // Whether fresh processes repeat the answers that came from warm runtimes. A limit has been
  // met in a fresh process already.
  bool holds_afresh(Run& shown) {
    if (!shown.answered() && shown.verdict != Verdict::kRuntimeError) return true;
    const auto& confirms = runner_.problem().oracle.confirms;
    if (confirms && shown.answered() && !confirms(shown)) return false;
    if (!may_have_taken_shortcuts_) return true;
    const Run again = runner_.run_afresh(shown.input);
    if (again.verdict == shown.verdict && again.answer == shown.answer &&
        again.noisy == shown.noisy) {
      shown = again;  // It knows more of a crash, and whether the input was read.
      return true;
    }
    executor_.stop_shortcuts();
    return may_have_taken_shortcuts_ = false;
  }

  void show_progress(std::size_t runs) const {
    if (settings_.on_progress) settings_.on_progress(stage_(runs));
  }

  void explain(const Shrunk& shrunk) {
    report_.failure = shrunk.failure;
    report_.verdict = shrunk.failure.failed() ? shrunk.failure.verdict : Verdict::kWrongAnswer;
    const bool is_call = executor_.build().returns_result;
    // By hand a program has no limit on its memory, so only another check repeats that failure.
    if (is_call || report_.verdict != Verdict::kMemoryLimit)
      (is_call ? report_.call : report_.command) = executor_.how_to_repeat(shrunk.failure.input);
    if (settings_.verdict_only) return;
    stage_ = msg::stage_explaining;
    show_draft();
    explain_failure(runner_, prober_, settings_, report_);
    if (shrunk.cut_short) report_.add(msg::shrinking_cut_short());
  }

  void show_draft() {
    report_.runs = runner_.runs();
    if (settings_.on_draft) settings_.on_draft(report_);
  }

  void profile() {
    const bool timed_out = report_.verdict == Verdict::kTimeLimit;
    const bool is_slow = timed_out || (search_.slow_tests > 0 && !report_.failure);
    if (!settings_.profile && (!is_slow || settings_.verdict_only || !settings_.trace)) return;
    if (settings_.on_progress) settings_.on_progress(msg::stage_profiling());
    add_profile(
        runner_, prober_,
        timed_out ? report_.failure.value_or(Run{}).input : runner_.observations().slowest_input,
        report_);
  }

  void look_for_an_edit() {
    const double allowed = (1 - kShareBesideEdits) * executor_.build().allowance.report_seconds;
    std::vector<Finding>& findings = report_.findings;
    const auto has_a_line = [](const Finding& one) {
      return one.line > 0 && one.kind != FindingKind::kExtraOutput;
    };
    const double left = allowed - clock_.seconds();
    const double seconds = settings_.seconds_to_edit.value_or(
        left < kLeastSecondsToEdit / 2 && std::any_of(findings.begin(), findings.end(), has_a_line)
            ? 0
            : std::max(kLeastSecondsToEdit, left));
    const auto is_beyond_edits = [](const Finding& finding) {
      return finding.is_one_of({FindingKind::kUnsteady, FindingKind::kUnreadInput});
    };
    if (seconds == 0 || std::any_of(findings.begin(), findings.end(), is_beyond_edits)) return;
    show_draft();
    if (settings_.on_progress) settings_.on_progress(msg::stage_editing());
    try {
      if (std::optional<Finding> edit = find_small_edit(runner_, prober_, report_, seconds))
        findings.insert(findings.begin(), std::move(*edit));
    } catch (const Error&) {  // NOLINT(bugprone-empty-catch)
      // What an edited program prints may crash the problem's checker. The verdict stands.
    }
  }

  void add_usage() {
    const Observations& seen = runner_.observations();
    report_.runs = runner_.runs();
    report_.further_tests = search_.further_tests;
    report_.max_ms = static_cast<std::uint64_t>(
        std::ceil(1000 * (report_.verdict == Verdict::kTimeLimit ? seen.longest_seconds
                                                                 : seen.longest_finished_seconds)));
    report_.max_mib = (seen.peak_bytes + (1U << 20U) - 1) >> 20U;
    if (report_.verdict != Verdict::kAccepted) return;
    const std::optional<std::uint64_t> stated = runner_.problem().terms.stated_memory_mib;
    if (stated && !settings_.memory_mib && report_.max_mib > *stated)
      report_.add(msg::over_stated_memory(report_.max_mib, *stated));
    const auto allowed_ms = static_cast<std::uint64_t>(runner_.limits().cpu_seconds * 1000);
    report_.add(seen.peak_bytes == 0 ? msg::time_usage(report_.max_ms, allowed_ms)
                                     : msg::usage(report_.max_ms, allowed_ms, report_.max_mib,
                                                  runner_.limits().memory_mib));
  }

  Executor& executor_;
  const CheckSettings& settings_;
  Report& report_;
  bool may_have_taken_shortcuts_ = executor_.takes_shortcuts();
  Stopwatch clock_;
  Runner runner_;
  Prober prober_;
  SearchProgress search_;
  std::function<Message(std::size_t runs)> stage_;
};

}  // namespace

Report check(const Problem& problem, Executor& executor, const CheckSettings& settings) {
  const Build& build = executor.build();
  Report report = {.source = build.source, .seed = settings.seed};
  if (build.error) {
    report.verdict = Verdict::kCompileError;
    report.compile_error = build.error;
    report.faulty_line = build.faulty_lines.empty() ? 0 : build.faulty_lines[0];
    report.evidence = build.remarks;
  } else {
    Check(problem, executor, settings, report).run();
  }
  return report;
}

Report trial(Problem problem, Executor& executor, const Input& input, bool knows_answer) {
  constexpr std::size_t kShownCharacters = 20'000;
  const Build& build = executor.build();
  if (build.error) return check(problem, executor, {});
  if (!knows_answer) {
    problem.oracle = {.answer = [](const Input& /*input*/) { return ""; },
                      .grade = [](std::string_view /*output*/, Run& /*run*/) {}};
    problem.terms.comparison = Comparison::kWords;
  }
  const Runner runner(problem, executor, {limits_for(problem.terms, build.allowance, {})});
  const Execution execution = executor.run_afresh(input, runner.limits(), [] { return false; });
  Run run = runner.judged(input, execution);
  run.expected = problem.oracle.answer(input);
  Report report = {.source = build.source,
                   .verdict = run.noisy && !run.failed() ? Verdict::kWrongAnswer : run.verdict,
                   .is_trial = true,
                   .knows_answer = knows_answer};
  const bool is_hard_to_compare =
      run.cause != Message() && contains_any(run.expected, {" ", ",", "\n"});
  const Crash crash = executor.read_crash(run, runner.limits());
  if (std::optional<Finding> finding = crash_finding(crash, run.cause, build.source)) {
    report.findings.push_back(std::move(*finding));
  } else if (!run.answered() || run.is_misspaced || (run.failed() && is_hard_to_compare)) {
    report.add(crash.error.empty() ? run.cause : msg::crashed_with(crash.error));
  }
  const std::string output = printable_lines(tidied(execution.output), kShownCharacters);
  if (!build.returns_result) run.got = output;
  if (build.returns_result && !output.empty()) report.add(msg::it_printed(output));
  const std::string errors =
      run.answered() ? printable_lines(tidied(execution.errors), kShownCharacters) : crash.errors;
  if (!errors.empty()) report.add(msg::standard_error(errors));
  if (!knows_answer) report.add(msg::answer_unknown());
  if (run.failed()) report.add(problem.terms.caveats);
  report.failure = std::move(run);
  return report;
}

}  // namespace tessera::judge
