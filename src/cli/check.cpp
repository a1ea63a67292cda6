// tessera check
#include "judge/check.hpp"

#include <algorithm>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/files.hpp"
#include "judge/examiner.hpp"
#include "judge/report.hpp"
#include "judge/suite/folder.hpp"
#include "tessera/error.hpp"

namespace tessera::cli {
namespace {

using judge::Problem;
using judge::Report;

// All are checked before any runs.
std::vector<judge::Submission> submissions_of(const CheckFlags& flags, const Problem& problem) {
  if (flags.solutions.empty() == flags.command.empty())
    throw InputError("check takes solution files or --cmd, and not both");
  const bool is_command = flags.solutions.empty();
  std::vector<judge::Submission> submissions;
  for (const std::string& name : is_command ? std::vector{flags.command} : flags.solutions) {
    judge::Program::check(submissions.emplace_back(
        judge::Submission{name, is_command, problem.is_fit(), flags.sanitize}));
    refuse_to_overwrite(flags.html, name);
  }
  return submissions;
}

std::vector<judge::Case> read_cases(const Problem& problem, const std::string& folder) {
  std::vector<judge::Case> cases;
  for (judge::StoredTest& test : judge::read_tests(problem, folder, draw::Language::kEnglish)) {
    if (!test.input)
      throw InputError(
          concat(test.path, ": not a legal input for ", problem.id, ": ", test.illegal));
    const std::string answer = std::to_string(problem.answer(*test.input));
    if (test.answer && *test.answer != answer) {
      note(concat(test.path, ": the stated answer is ", printable(*test.answer, 40),
                  "; the true answer, ", answer, ", is used"));
    }
    cases.push_back(std::move(*test.input));
  }
  return cases;
}

Report check_with_progress(const Problem& problem, const judge::Submission& submission,
                           judge::CheckSettings settings) {
  ProgressLine line;
  settings.on_progress = [&](const std::string& stage) {
    line.show(concat(stage, ": ", submission.name));
  };
  return judge::check(problem, submission, settings, catch_interrupts());
}

}  // namespace

int run_check(const CheckFlags& flags) {
  const Problem& problem = Problem::named(flags.problem);
  const draw::Language language = choose_language(flags.language);
  const std::vector<judge::Submission> submissions = submissions_of(flags, problem);
  judge::CheckSettings settings = {flags.seed,       {},      flags.jobs, flags.time_limit_seconds,
                                   flags.memory_mib, language};
  if (!flags.cases.empty()) settings.first_cases = read_cases(problem, flags.cases);

  std::vector<Report> reports;
  try {
    for (const judge::Submission& submission : submissions) {
      const Report& report =
          reports.emplace_back(check_with_progress(problem, submission, settings));
      print(flags.json ? judge::report_json(problem, report)
                       : judge::report_text(problem, report, language, output_terminal()) +
                             (submissions.size() > 1 ? "\n" : ""));
      flush_output();
      if (report.failure && !flags.save.empty()) {
        note(draw::say(language, {"saved {0}", "저장했습니다: {0}"},
                       judge::save_case(problem, report.failure->input, flags.save).string()));
      }
    }
  } catch (const judge::Interrupted& interrupted) {
    note(interrupted.what());
    return kExitInterrupted;
  }
  if (reports.size() > 1 && !flags.json) print(judge::report_table(reports, language));
  if (!flags.html.empty())
    replace_files({{flags.html, judge::report_html(problem, reports, language)}});
  const auto passed = [](const Report& report) {
    return report.verdict == judge::Verdict::kAccepted;
  };
  return std::all_of(reports.begin(), reports.end(), passed) ? kExitOk : kExitFailureFound;
}

}  // namespace tessera::cli
