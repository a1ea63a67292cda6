// tessera check
#include <algorithm>
#include <filesystem>

#include "base/error.hpp"
#include "base/shell.hpp"
#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/files.hpp"
#include "cli/locale.hpp"
#include "cli/submissions.hpp"
#include "judge/hosts/posix/file.hpp"
#include "judge/problems/problems.hpp"
#include "judge/report/report.hpp"
#include "judge/store/folder.hpp"
#include "judge/store/problem_files.hpp"
#include "messages/cli.hpp"

namespace tessera::cli {
namespace {

namespace fs = std::filesystem;
using judge::Problem;
using judge::ProblemFiles;
using judge::Report;
using judge::SubmissionFile;

judge::Comparison comparison_of(const CheckFlags& flags) {
  return flags.compare == "words"   ? judge::Comparison::kWords
         : flags.compare == "exact" ? judge::Comparison::kExact
                                    : judge::Comparison::kLines;
}

// The flags of any problem that a verdict depends on, for a command that repeats the check.
std::string verdict_flags(const CheckFlags& flags) {
  std::string words = flags.sanitize ? " --sanitize" : "";
  const auto& seconds = flags.time_limit_seconds;
  for (const auto& [flag, value] :
       {std::pair("--cases", flags.cases),
        {"--include", flags.include},
        {"--compare", flags.compare},
        {"--isolate", flags.isolate},
        {"--time-limit", seconds ? std::to_string(*seconds) : ""},
        {"--memory", flags.memory_mib ? std::to_string(*flags.memory_mib) : ""}}) {
    if (!value.empty()) words += concat(' ', flag, ' ', shell_word(value));
  }
  return words;
}

// A folder of solutions may have a ready problem's number for its name, and is no problem.
bool names_a_folder(const std::string& word, bool has_inputs) {
  std::error_code missing;
  const judge::BuiltIn* built_in = judge::find_built_in(word);
  if (!fs::is_directory(word, missing) || built_in == nullptr)
    return fs::is_directory(word, missing);
  if (built_in->is_puzzle) return false;
  const ProblemFiles files = judge::read_problem_folder(word);
  return !files.references.empty() &&
         (has_inputs || !files.generators.empty() || !files.fixed.empty() || files.has_no_input);
}

// Nothing for a problem that is built in. With --ref, the first word is already a solution.
std::optional<ProblemFiles> problem_files_of(CheckFlags& flags) {
  const OwnProblemFlags& own = flags.own;
  const bool is_folder =
      own.reference.empty() &&
      names_a_folder(flags.problem, !flags.cases.empty() || !own.generators.empty());
  if (own.reference.empty() && !is_folder) {
    if (flags.problem.empty()) throw Error(msg::see_help(msg::argument_required("PROBLEM")));
    judge::problem_named(flags.problem);
    if (own != OwnProblemFlags{}) throw Error(msg::flags_need_own_problem());
    return std::nullopt;
  }
  ProblemFiles files =
      is_folder ? judge::read_problem_folder(flags.problem)
                : ProblemFiles{.id = fs::path(own.reference).stem(), .references = {own.reference}};
  if (is_folder) files.invocation = shell_word(flags.problem);
  if (!is_folder && !flags.problem.empty())
    flags.solutions.insert(flags.solutions.begin(), flags.problem);
  const auto given = [&](std::string_view flag, const std::string& value) {
    if (!value.empty())
      files.invocation += concat(files.invocation.empty() ? "" : " ", flag, ' ', shell_word(value));
    return !value.empty();
  };
  given("--ref", own.reference);
  for (const std::string& generator : own.generators) {
    if (given("--gen", generator)) files.generators.push_back(generator);
  }
  if (given("--validator", own.validator)) files.validator = own.validator;
  if (given("--checker", own.checker)) files.checker = own.checker;
  if (own.budget_seconds) given("--budget", std::to_string(*own.budget_seconds));
  files.include = flags.include;
  files.comparison = comparison_of(flags);
  if (!flags.cases.empty()) judge::add_cases(files, flags.cases);
  if (given("--tolerance", own.tolerance)) files.tolerance = std::stod(own.tolerance);
  if (own.call) files.invocation += " --call";
  files.is_function = files.is_function || own.call;
  files.budget_seconds = own.budget_seconds.value_or(files.budget_seconds);
  files.seconds = flags.time_limit_seconds.value_or(files.seconds);
  return files;
}

std::optional<judge::Sandbox> sandbox_for(const CheckFlags& flags) {
  const std::string_view usual = flags.command.empty() ? "auto" : "never";
  const std::string_view mode = flags.isolate.empty() ? usual : flags.isolate;
  if (mode == "never") return std::nullopt;
  Message obstacle = msg::bubblewrap_missing();
  if (const std::optional<std::string> bubblewrap = judge::find_tool("bwrap")) {
    judge::Sandbox sandbox(*bubblewrap);
    const std::optional<std::string> fault = sandbox.fault();
    if (!fault) return sandbox;
    obstacle = msg::bubblewrap_refused(*fault);
    if (contains_any(*fault, {"RTM_NEWADDR", "setting up uid map"}))
      obstacle = msg::bubblewrap_needs_apparmor(obstacle);
  }
  if (mode == "always") throw Error(msg::cannot_isolate(obstacle));
  note(msg::not_isolated(obstacle));
  return std::nullopt;
}

// The files that the check reads. No solution may see another's, and no output may replace one.
std::set<fs::path> files_in_use(const std::vector<Source>& sources,
                                const std::optional<ProblemFiles>& files) {
  std::vector<std::string> names;
  if (files) names = {files->validator, files->checker};
  for (const auto list :
       {&ProblemFiles::references, &ProblemFiles::generators, &ProblemFiles::fixed}) {
    if (files) names.insert(names.end(), (*files.*list).begin(), (*files.*list).end());
  }
  for (const Source& source : sources) names.push_back(source.name);
  std::set<fs::path> paths;
  std::error_code missing;
  for (const std::string& name : names) {
    if (fs::is_regular_file(name, missing)) paths.insert(fs::canonical(name, missing));
  }
  return paths;
}

std::vector<judge::Input> read_cases(const Problem& problem, const std::string& folder) {
  std::vector<judge::Input> inputs;
  for (const judge::StoredTest& test : judge::read_tests(problem, folder)) {
    if (!test.legal) throw Error(msg::illegal_case(test.path, problem.terms.id, test.why_illegal));
    const std::string answer = problem.oracle.answer(inputs.emplace_back(test.legal->input));
    if (test.answer && !problem.is_answer(inputs.back(), *test.answer))
      note(msg::true_answer_used(test.path, printable(*test.answer, 40), printable(answer, 40)));
  }
  return inputs;
}

std::vector<SubmissionFile> submissions_of(const CheckFlags& flags,
                                           const std::vector<Source>& sources,
                                           const std::optional<ProblemFiles>& files) {
  judge::Submission submission = {.name = sources[0].name,
                                  .sanitize = flags.sanitize,
                                  .include = flags.include,
                                  .is_cached = files.has_value()};
  if (!files) submission.parameters = judge::problem_named(flags.problem).terms.parameters;
  submission.is_function =
      files ? files->is_function : judge::problem_named(flags.problem).terms.is_function;
  SubmissionFile common = {submission, !flags.command.empty()};
  const auto in_use = std::make_shared<const std::set<fs::path>>(files_in_use(sources, files));
  for (const fs::path& path : *in_use) {
    for (const std::string& output : {flags.html, flags.csv}) refuse_to_overwrite(output, path);
  }
  if (are_one_file(flags.html, flags.csv)) throw Error(msg::reports_share_a_file());
  common.hidden = in_use;
  // One file alone is looked over before anything else is said or built.
  if (sources.size() == 1 && sources[0].was_named) judge::require_judgeable(common);
  common.sandbox = sandbox_for(flags);
  if (common.sandbox) common.sandbox->conceal(in_use);
  std::vector<SubmissionFile> submissions(sources.size(), common);
  for (std::size_t i = 0; i < sources.size(); ++i) {
    judge::Submission& own = submissions[i].submission;
    own.name = sources[i].name;
    submissions[i].stays_in_its_folder = !sources[i].was_named;
    const std::string file = fs::path(sources[i].name).filename();
    if (files && files->dialects.contains(file)) own.dialect = files->dialects.at(file);
  }
  return submissions;
}

void write_reports(const CheckFlags& flags, const Problem& problem,
                   const std::vector<Report>& reports) {
  if (reports.size() > 1 && !flags.json) print(judge::report_table(reports, locale()));
  flush_output();
  if (reports.empty()) return;
  std::vector<OutputFile> files;
  if (!flags.html.empty())
    files.push_back({flags.html, judge::report_html(problem, reports, locale())});
  if (!flags.csv.empty()) files.push_back({flags.csv, judge::report_csv(reports, locale())});
  if (const fs::path folder = flags.reports; !folder.empty()) {
    files.push_back({folder / "index.html", judge::report_index(problem, reports, locale())});
    for (std::size_t i = 0; i < reports.size(); ++i)
      files.push_back({folder / judge::page_name(reports[i], i),
                       judge::report_html(problem, {reports[i]}, locale())});
  }
  replace_files(files);
}

int exit_code_of(const std::vector<Source>& sources, const std::vector<Report>& reports) {
  int code = kExitOk;
  std::size_t skipped = 0;
  for (std::size_t i = 0; i < reports.size(); ++i) {
    if (reports[i].verdict == judge::Verdict::kSkipped) {
      if (sources[i].was_named || ++skipped == reports.size()) code = kExitError;
    } else if (reports[i].verdict != judge::Verdict::kAccepted) {
      code = std::max(code, kExitFailureFound);
    }
  }
  return code;
}

}  // namespace

int run_check(const CheckFlags& given) {
  CheckFlags flags = given;
  const std::optional<ProblemFiles> files = problem_files_of(flags);
  if (flags.solutions.empty() == flags.command.empty()) throw Error(msg::files_or_command());
  const std::vector<Source> sources =
      flags.command.empty() ? sources_in(flags.solutions) : std::vector<Source>{{flags.command}};
  const std::vector<SubmissionFile> submissions = submissions_of(flags, sources, files);
  const bool is_class = sources.size() > 1 || !sources[0].was_named;
  judge::CheckSettings settings = {
      .seed = flags.seed,
      .jobs = flags.jobs,
      .time_limit_seconds = flags.time_limit_seconds,
      .memory_mib = flags.memory_mib,
      .trace = !flags.no_trace,
      .profile = flags.profile,
      .seconds_to_edit = flags.no_edits || flags.no_trace ? std::optional(0.0) : std::nullopt,
      .verdict_only = flags.verdict_only,
      .cancel = &catch_interrupts()};
  std::unique_ptr<Problem> built;
  if (files) {
    ProgressLine line;
    line.show(concat(say(msg::stage_building()), ": ", files->id));
    built = judge::build_problem(*files, flags.jobs, *settings.cancel);
  }
  Problem problem = built ? *built : judge::problem_named(flags.problem);
  if (!built) problem.terms.comparison = comparison_of(flags);
  problem.terms.invocation = (files ? files->invocation : flags.problem) + verdict_flags(flags);
  if (!files && !flags.cases.empty()) settings.first_inputs = read_cases(problem, flags.cases);
  if (!flags.reports.empty()) judge::make_folder(flags.reports);

  std::vector<Report> reports;
  std::size_t printed = 0;
  if (!is_class && !flags.json) {
    settings.on_draft = [&](const Report& draft) {
      const std::string start =
          judge::report_text_start(problem, draft, locale(), output_terminal());
      print(start.substr(std::exchange(printed, start.size())));
      flush_output();
    };
  }
  const auto deliver = [&](Report finished) {
    Report& report = reports.emplace_back(std::move(finished));
    print(flags.json
              ? judge::report_json(problem, report, locale())
              : judge::report_text(problem, report, locale(), output_terminal()).substr(printed) +
                    (is_class ? "\n" : ""));
    flush_output();
    if (report.verdict == judge::Verdict::kSkipped) note(report.evidence[0]);
    if (!report.failure || flags.save.empty()) return;
    const std::string path = judge::save_case(problem, report, flags.save);
    report.saved_case = path;
    note(is_class ? msg::saved_for(path, report.solution) : msg::saved(path));
  };
  try {
    check_all(problem, submissions, is_class, settings, deliver);
  } catch (const judge::Interrupted&) {
    if (is_class) write_reports(flags, problem, reports);
    throw;
  }
  write_reports(flags, problem, reports);
  return exit_code_of(sources, reports);
}

}  // namespace tessera::cli
