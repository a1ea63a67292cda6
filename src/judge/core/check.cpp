#include "judge/core/check.hpp"

#include <cmath>
#include <memory>

#include "base/threads.hpp"
#include "judge/core/explain.hpp"
#include "judge/core/runner.hpp"
#include "judge/core/search.hpp"
#include "judge/core/shrink.hpp"
#include "messages/judge.hpp"

namespace tessera::judge {
namespace {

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
      : problem_(problem),
        executor_(executor),
        settings_(settings),
        report_(report),
        limits_(limits_for(problem.terms(), executor.build().allowance, settings)),
        runner_(problem, executor,
                {limits_, resolve_threads(settings.jobs), settings.cancel,
                 [this](std::size_t runs) { show_progress(runs); }}) {}

  void run() {
    std::optional<Shrunk> shrunk = find_and_shrink();
    if (!holds_afresh(shrunk)) {
      executor_.stop_shortcuts();
      runner_.forget();
      shrunk = find_and_shrink();
    }
    if (shrunk) {
      explain(*shrunk);
    } else {
      add(msg::no_failure(runner_.history().size() - search_->slow_tests()));
    }
    if (!shrunk && search_->ran_out_of_time()) add(msg::budget_spent());
    if (search_->slow_tests() > 0) add(msg::slow_on_hard_tests(search_->slow_tests()));
    if (search_->skipped_tests() > 0) add(msg::hard_tests_skipped(search_->skipped_tests()));
    add_all(runner_.observations().remarks);
    add_all(executor_.build().remarks);
    add_usage();
    if (runner_.cancelled()) throw Interrupted();
  }

 private:
  std::optional<Shrunk> find_and_shrink() {
    search_ = std::make_unique<Search>(problem_, runner_, executor_.build().allowance,
                                       settings_.seed, settings_.further_tests);
    stage_ = [this](std::size_t runs) {
      return msg::stage_testing(runs, search_->planned_tests());
    };
    const std::optional<Run> failure = search_->find_failure(settings_.first_inputs);
    if (!failure) {
      const Run* noisy = first_noisy_run(runner_);
      return noisy == nullptr ? std::nullopt : std::optional(Shrunk{*noisy});
    }
    if (settings_.verdict_only) return Shrunk{*failure};
    stage_ = msg::stage_shrinking;
    return shrink(problem_, search_->shortest_like(*failure), runner_,
                  [this] { return search_->small_inputs(); });
  }

  // Whether the output that the report would show also comes from a process of its own. Any other
  // failure has come from one already.
  bool holds_afresh(const std::optional<Shrunk>& shrunk) {
    const Run* shown = shrunk ? &shrunk->failure : nullptr;
    if (shown == nullptr || !shown->answered() || !may_have_taken_shortcuts_) return true;
    const Run again = runner_.run_afresh(shown->input);
    return again.verdict == shown->verdict && again.answer == shown->answer &&
           again.noisy == shown->noisy;
  }

  void add(Message sentence) { report_.evidence.push_back(std::move(sentence)); }

  void add_all(const Messages& sentences) {
    for (const Message& sentence : sentences) add(sentence);
  }

  void show_progress(std::size_t runs) const {
    if (settings_.on_progress) settings_.on_progress(stage_(runs));
  }

  void explain(const Shrunk& shrunk) {
    report_.failure = shrunk.failure;
    report_.verdict = shrunk.failure.failed() ? shrunk.failure.verdict : Verdict::kWrongAnswer;
    (executor_.build().returns_result ? report_.call : report_.command) =
        executor_.how_to_repeat(shrunk.failure.input);
    if (settings_.verdict_only) return;
    stage_ = msg::stage_explaining;
    explain_failure(problem_, executor_, runner_, settings_, report_);
    if (shrunk.cut_short) add(msg::shrinking_cut_short());
  }

  void add_usage() {
    const Observations& seen = runner_.observations();
    report_.runs = runner_.history().size();
    report_.further_tests = search_->further_tests();
    report_.max_ms = static_cast<std::uint64_t>(
        std::ceil(1000 * (report_.verdict == Verdict::kTimeLimit ? seen.longest_seconds
                                                                 : seen.longest_finished_seconds)));
    report_.max_mib = (seen.peak_bytes + (1U << 20U) - 1) >> 20U;
    if (report_.verdict != Verdict::kAccepted) return;
    const auto allowed_ms = static_cast<std::uint64_t>(limits_.cpu_seconds * 1000);
    add(seen.peak_bytes == 0
            ? msg::time_usage(report_.max_ms, allowed_ms)
            : msg::usage(report_.max_ms, allowed_ms, report_.max_mib, limits_.memory_mib));
  }

  const Problem& problem_;
  Executor& executor_;
  const CheckSettings& settings_;
  Report& report_;
  bool may_have_taken_shortcuts_ = executor_.takes_shortcuts();
  Limits limits_;
  Runner runner_;
  std::unique_ptr<Search> search_;
  std::function<Message(std::size_t runs)> stage_;
};

}  // namespace

Report check(const Problem& problem, Executor& executor, const CheckSettings& settings) {
  const Build& build = executor.build();
  Report report = {.source = build.source, .seed = settings.seed};
  if (build.error) {
    report.verdict = Verdict::kCompileError;
    report.compile_error = build.error;
    report.evidence = build.remarks;
  } else {
    Check(problem, executor, settings, report).run();
  }
  return report;
}

}  // namespace tessera::judge
