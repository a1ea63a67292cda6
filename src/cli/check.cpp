// tessera check
#include "judge/core/check.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/files.hpp"
#include "cli/locale.hpp"
#include "judge/languages/languages.hpp"
#include "judge/problems/problems.hpp"
#include "judge/report/report.hpp"
#include "judge/store/folder.hpp"
#include "judge/store/test_count.hpp"
#include "messages/cli.hpp"

namespace tessera::cli {
namespace {

using judge::Problem;
using judge::Report;
using judge::Submission;

// All are looked over before any runs.
std::vector<Submission> submissions_of(const CheckFlags& flags, const Problem& problem) {
  if (flags.solutions.empty() == flags.command.empty()) throw Error(msg::files_or_command());
  const bool is_command = flags.solutions.empty();
  std::vector<Submission> submissions;
  for (const std::string& name : is_command ? std::vector{flags.command} : flags.solutions) {
    submissions.push_back({name, is_command, problem.terms().parameters, flags.sanitize});
    judge::require_judgeable(submissions.back());
    refuse_to_overwrite(flags.html, name);
  }
  return submissions;
}

std::vector<judge::Input> read_cases(const Problem& problem, const std::string& folder) {
  std::vector<judge::Input> inputs;
  for (const judge::StoredTest& test : judge::read_tests(problem, folder)) {
    if (!test.legal)
      throw Error(msg::illegal_case(test.path, problem.terms().id, test.why_illegal));
    const std::string answer = problem.answer(inputs.emplace_back(test.legal->input));
    if (test.answer && *test.answer != answer)
      note(msg::true_answer_used(test.path, printable(*test.answer, 40), answer));
  }
  return inputs;
}

Report check_with_progress(const Problem& problem, const Submission& submission,
                           judge::CheckSettings settings) {
  ProgressLine line;
  settings.on_progress = [&](const Message& stage) {
    line.show(concat(say(stage), ": ", submission.name));
  };
  settings.on_progress(msg::stage_building());
  const std::unique_ptr<judge::Executor> executor = judge::build(submission, *settings.cancel);
  const judge::TestCountMemo memo(problem, executor->build(), submission.sanitize);
  settings.further_tests = memo.recall();
  Report report = judge::check(problem, *executor, settings);
  if (report.further_tests && !settings.further_tests) memo.keep(*report.further_tests);
  report.solution = submission.name;
  return report;
}

}  // namespace

int run_check(const CheckFlags& flags) {
  const Problem& problem = judge::problem_named(flags.problem);
  const std::vector<Submission> submissions = submissions_of(flags, problem);
  judge::CheckSettings settings = {.seed = flags.seed,
                                   .jobs = flags.jobs,
                                   .time_limit_seconds = flags.time_limit_seconds,
                                   .memory_mib = flags.memory_mib,
                                   .trace = !flags.no_trace,
                                   .verdict_only = flags.verdict_only};
  if (!flags.cases.empty()) settings.first_inputs = read_cases(problem, flags.cases);
  settings.cancel = &catch_interrupts();

  std::vector<Report> reports;
  try {
    for (const Submission& submission : submissions) {
      const Report& report =
          reports.emplace_back(check_with_progress(problem, submission, settings));
      print(flags.json ? judge::report_json(problem, report, locale())
                       : judge::report_text(problem, report, locale(), output_terminal()) +
                             (submissions.size() > 1 ? "\n" : ""));
      flush_output();
      if (report.failure && !flags.save.empty())
        note(msg::saved(judge::save_case(problem, report, flags.save).string()));
    }
  } catch (const judge::Interrupted&) {
    note(msg::interrupted());
    return kExitInterrupted;
  }
  if (reports.size() > 1 && !flags.json) print(judge::report_table(reports, locale()));
  if (!flags.html.empty())
    replace_files({{flags.html, judge::report_html(problem, reports, locale())}});
  const auto passed = [](const Report& report) {
    return report.verdict == judge::Verdict::kAccepted;
  };
  return std::all_of(reports.begin(), reports.end(), passed) ? kExitOk : kExitFailureFound;
}

}  // namespace tessera::cli
