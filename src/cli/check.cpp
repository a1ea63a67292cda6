// tessera check
#include <algorithm>
#include <filesystem>
#include <map>

#include "base/error.hpp"
#include "base/shell.hpp"
#include "cli/check_all.hpp"
#include "cli/check_output.hpp"
#include "cli/console.hpp"
#include "cli/locale.hpp"
#include "cli/watch.hpp"
#include "cli/which_problem.hpp"
#include "judge/hosts/machine/companions.hpp"
#include "judge/problems/problems.hpp"
#include "judge/store/folder.hpp"
#include "messages/cli.hpp"

namespace tessera::cli {
namespace {

namespace fs = std::filesystem;
using judge::Problem;
using judge::Report;
using judge::Source;

// The flags of any problem that a verdict depends on, for a command that repeats the check.
std::string verdict_flags(const CheckFlags& flags) {
  std::string words = concat(flags.sanitize ? " --sanitize" : "", flags.pypy ? " --pypy" : "");
  const auto& seconds = flags.time_limit_seconds;
  for (const auto& [flag, value] :
       {std::pair("--include", flags.include),
        {"--compare", flags.compare},
        {"--isolate", flags.isolate},
        {"--time-limit", seconds ? std::to_string(*seconds) : ""},
        {"--memory", flags.memory_mib ? std::to_string(*flags.memory_mib) : ""}}) {
    if (!value.empty()) words += concat(' ', flag, ' ', shell_word(value));
  }
  return words;
}

std::optional<judge::Sandbox> sandbox_for(const CheckFlags& flags) {
  const std::string_view usual = flags.command.empty() ? "auto" : "never";
  const std::string_view mode = flags.isolate.empty() ? usual : flags.isolate;
  if (mode == "never") return std::nullopt;
  Message obstacle = kOnWindows ? msg::no_isolation_on_windows() : msg::bubblewrap_missing();
  if (const auto bubblewrap = kOnWindows ? std::nullopt : judge::find_tool("bwrap")) {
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

Paths real_paths(const std::vector<std::string>& names) {
  Paths paths;
  std::error_code missing;
  for (const std::string& name : names) {
    if (fs::is_regular_file(name, missing)) paths.insert(fs::canonical(name, missing));
  }
  return paths;
}

// A problem of this run, which is built when a solution first needs it.
struct Posed {
  Choice choice;
  Paths files;
  Problem problem;
  bool is_built = false;
  std::vector<judge::Input> first_inputs;
};

// One command's work, which --watch does again and again.
class Checking {
 public:
  Checking(const CheckFlags& flags, const std::atomic<bool>& cancel)
      : flags_(flags), cancel_(cancel) {}

  // Lists the solutions anew, and returns the other files that their verdicts depend on.
  Paths prepare(std::optional<Choice> given) {
    given_ = std::move(given);
    rows_.clear();
    sources_ = flags_.command.empty()
                   ? judge::sources_in(flags_.solutions,
                                       {flags_.cases, flags_.save, flags_.reports, flags_.problem})
                   : judge::Sources{{{flags_.command}}};
    is_class_ = sources_.all.size() > 1 || !sources_.all[0].was_named();
    for (const Message& remark : sources_.remarks) note(remark);
    listed_.clear();
    for (const Source& source : sources_.all) add_row(source);

    // No solution may see another's file, and no output may replace one.
    Paths needed;
    for (const auto& [name, posed] : posed_) needed.insert(posed.files.begin(), posed.files.end());
    Paths in_use = needed;
    for (Row& row : rows_) in_use.merge(real_paths({row.source->location.string()}));
    hidden_ = std::make_shared<const Paths>(std::move(in_use));
    for (Row& row : rows_) {
      if (flags_.watch) row.files = files_of(*row.source);
      needed.insert(row.files.begin(), row.files.end());
    }
    prepare_outputs(flags_, *hidden_);
    // One file alone is looked over before anything else is said or built.
    if (!is_class_) judge::require_judgeable(file_of(rows_[0]));
    if (const std::optional<Message> how = is_class_ ? std::nullopt : rows_[0].how) note(*how);
    if (!std::exchange(has_sought_sandbox_, true)) sandbox_ = sandbox_for(flags_);
    if (sandbox_) sandbox_->conceal(hidden_);
    return needed;
  }

  // Makes what depends on these files due again.
  void forget(const Paths& changed) {
    const auto touches = [&](const Paths& files) {
      return std::any_of(changed.begin(), changed.end(),
                         [&](const fs::path& one) { return files.contains(one); });
    };
    for (auto& [name, posed] : posed_) posed.is_built = posed.is_built && !touches(posed.files);
    for (const Row& row : rows_) {
      Last& last = last_[row.source->name];
      const bool is_new_problem = row.posed != nullptr && !row.posed->is_built;
      if (is_new_problem) last = {};
      last.is_current = last.is_current && !touches(row.files);
    }
  }

  int run() {
    std::vector<const Row*> due;
    std::vector<Task> tasks;
    for (const Row& row : rows_) {
      if (last_[row.source->name].is_current && flags_.watch) continue;
      due.push_back(&row);
      tasks.push_back(task_of(row));
    }
    printed_ = 0;
    try {
      check_all(tasks, flags_.jobs, is_class_, [&](std::size_t index, const Report& report) {
        deliver(*due[index], tasks[index], report);
      });
    } catch (const judge::Interrupted&) {
      if (is_class_ && was_interrupted()) write_results(flags_, results());
      throw;
    }
    write_results(flags_, results());
    const bool is_broken = std::any_of(tasks.begin(), tasks.end(),
                                       [](const Task& task) { return task.problem_is_at_fault; });
    return is_broken ? kExitError : exit_code();
  }

 private:
  struct Row {
    const Source* source = nullptr;
    Posed* posed = nullptr;
    std::optional<Message> how;  // Its problem was told.
    std::optional<Message> obstacle;
    Paths files;  // Its own and its modules', under --watch.
  };

  struct Last {
    judge::Result result;
    std::optional<judge::Run> failure;  // It outlasts a save that does not compile.
    bool is_current = false;
  };

  // Under --watch, a problem may have gained or lost a file since the last check.
  Posed& pose(const Choice& choice) {
    Posed& posed = posed_[choice.name];
    if (!listed_.insert(choice.name).second) return posed;
    const Paths files = choice.files ? real_paths(choice.files->paths()) : Paths();
    if (posed.is_built && files != posed.files) last_.clear();
    if (!posed.is_built || files != posed.files) posed = {choice, files};
    return posed;
  }

  void add_row(const Source& source) {
    Row row = {.source = &source, .obstacle = source.obstacle};
    try {
      const Told told = given_ ? Told{*given_} : problem_of(source, flags_);
      if (!given_) row.how = told.how;
      if (given_ && !row.obstacle) row.obstacle = mismatch_of(source, *given_);
      row.posed = &pose(told.choice);
      const Paths own = real_paths({source.location.string()});
      // A problem's own programs are no one's solutions.
      if (!given_ && !source.was_named() && !own.empty() && row.posed->files.contains(*own.begin()))
        return;
    } catch (const Error& error) {
      if (!is_class_) throw;
      if (!row.obstacle) row.obstacle = error.message();
    }
    rows_.push_back(std::move(row));
  }

  [[nodiscard]] Paths files_of(const Source& source) const {
    Paths files;
    for (const fs::path& path : {source.location, fs::path(source.argument)}) {
      if (std::error_code missing; !fs::is_directory(path, missing))
        files.insert(fs::absolute(path).lexically_normal());
    }
    try {
      files.merge(judge::companions_of(source.location, !source.was_named(), *hidden_).shown);
    } catch (const Error&) {  // NOLINT(bugprone-empty-catch): its check will name the cause.
    }
    return files;
  }

  void build(Posed& posed) const {
    const std::optional<judge::ProblemFiles>& files = posed.choice.files;
    Problem& problem = posed.problem;
    if (files) {
      ProgressLine line;
      line.show(concat(say(msg::stage_building()), ": ", files->id));
      problem.terms.id = files->id;
      std::vector<fs::path> solutions;
      for (const Row& row : rows_) {
        if (row.posed == &posed && !row.obstacle) solutions.push_back(row.source->location);
      }
      problem = *judge::build_problem(*files, solutions, flags_.jobs, cancel_);
      problem.statement.title = Message::of(files->title);
    } else {
      problem = judge::problem_named(posed.choice.name);
      problem.terms.comparison = comparison_of(flags_);
    }
    problem.terms.invocation = posed.choice.name + verdict_flags(flags_);
    if (!files && !flags_.cases.empty()) {
      problem.terms.invocation += " --cases " + shell_word(flags_.cases);
      posed.first_inputs = read_cases(problem, flags_.cases);
    }
    posed.is_built = true;
  }

  [[nodiscard]] judge::SubmissionFile file_of(const Row& row) const {
    const Source& source = *row.source;
    judge::Submission submission = {.name = source.name,
                                    .path = source.argument,
                                    .sanitize = flags_.sanitize,
                                    .include = flags_.include};
    if (const auto& files = row.posed->choice.files) {
      submission.is_function = files->is_function;
      submission.is_cached = true;
      const auto dialect = files->dialects.find(source.location.filename().string());
      if (dialect != files->dialects.end()) submission.dialect = dialect->second;
    } else {
      const judge::Terms& terms = judge::problem_named(row.posed->choice.name).terms;
      submission.is_function = terms.is_function;
      submission.parameters = terms.parameters;
    }
    if (flags_.pypy) submission.dialect = "pypy3";
    submission.answer_to = row.posed->problem.oracle.answer;
    return {submission, source.location,     !flags_.command.empty(),
            sandbox_,   !source.was_named(), hidden_};
  }

  Task task_of(const Row& row) {
    static const Problem kUnknown;
    Task task = {.problem = row.posed != nullptr ? &row.posed->problem : &kUnknown,
                 .file = {{.name = row.source->name, .path = row.source->argument}},
                 .obstacle = row.obstacle};
    judge::CheckSettings& settings = task.settings = {
        .seed = flags_.seed,
        .time_limit_seconds = flags_.time_limit_seconds,
        .memory_mib = flags_.memory_mib,
        .trace = !flags_.no_trace,
        .profile = flags_.profile,
        .seconds_to_edit = flags_.no_edits || flags_.no_trace ? std::optional(0.0) : std::nullopt,
        .verdict_only = flags_.verdict_only,
        .cancel = &cancel_};
    if (row.posed == nullptr) return task;
    try {
      if (!row.posed->is_built) build(*row.posed);
    } catch (const Error& error) {
      if (given_ || !is_class_) throw;
      task.obstacle = error.message();
      return task;
    }
    task.file = file_of(row);
    settings.first_inputs = row.posed->first_inputs;
    Last& last = last_[row.source->name];
    if (std::exchange(last.result.problem, task.problem) != task.problem) last.failure.reset();
    settings.last_failure = last.failure;
    if (is_class_ || !flags_.is_for_people()) return task;
    settings.on_draft = [this, problem = task.problem, &last](const Report& draft) {
      const std::string start =
          judge::report_text_start(*problem, draft, locale(), output_terminal());
      print(start.substr(std::exchange(printed_, start.size())));
      flush_output();
      // The next save may come before the report is whole.
      last.failure = draft.failure;
    };
    return task;
  }

  void deliver(const Row& row, const Task& task, const Report& finished) {
    Last& last = last_[row.source->name];
    last = {{task.problem, finished}, finished.failure ? finished.failure : last.failure, true};
    Report& report = last.result.report;
    if (is_class_ && row.how && !task.obstacle) report.add(*row.how);
    print(text_of(flags_, *task.problem, report).substr(printed_) +
          (is_class_ && flags_.is_for_people() ? "\n" : ""));
    flush_output();
    if (task.obstacle) note(*task.obstacle);
    if (!report.failure || flags_.save.empty()) return;
    const std::string path = judge::save_case(*task.problem, report, flags_.save).string();
    report.saved_case = path;
    note(is_class_ ? msg::saved_for(path, report.solution) : msg::saved(path));
  }

  std::vector<judge::Result> results() {
    std::vector<judge::Result> all;
    for (const Row& row : rows_) {
      if (const Last& last = last_[row.source->name]; last.is_current) all.push_back(last.result);
    }
    return all;
  }

  int exit_code() {
    int code = kExitOk;
    std::size_t skipped = 0;
    for (const Row& row : rows_) {
      const judge::Verdict verdict = last_[row.source->name].result.report.verdict;
      if (verdict == judge::Verdict::kSkipped) {
        if (row.source->was_named() || ++skipped == rows_.size()) code = kExitError;
      } else if (verdict != judge::Verdict::kAccepted) {
        code = std::max(code, kExitFailureFound);
      }
    }
    return code;
  }

  const CheckFlags& flags_;
  std::optional<Choice> given_;
  const std::atomic<bool>& cancel_;
  judge::Sources sources_;
  std::vector<Row> rows_;
  bool is_class_ = false;
  std::map<std::string, Posed> posed_;  // By the choice's name.
  std::map<std::string, Last> last_;    // By the source's name.
  std::set<std::string> listed_;        // Those whose files this check has listed.
  std::shared_ptr<const Paths> hidden_;
  std::optional<judge::Sandbox> sandbox_;
  bool has_sought_sandbox_ = false;
  std::size_t printed_ = 0;  // Of a report's text, from its drafts.
};

// A save ends the check that is running. Only a fault before the first check ends the watch.
[[noreturn]] void watch(const CheckFlags& typed, const CheckFlags& flags,
                        std::optional<Choice> given) {
  catch_interrupts();
  std::atomic<bool> stop = false;
  Checking checking(flags, stop);
  Watch files(flags.solutions, stop);
  files.add(checking.prepare(std::move(given)));
  for (bool is_prepared = true;; is_prepared = false) {
    try {
      note(msg::watch_checks());
      if (CheckFlags again = typed; !is_prepared) files.add(checking.prepare(given_problem(again)));
      checking.run();
    } catch (const judge::Interrupted&) {  // NOLINT(bugprone-empty-catch): next_save tells why.
    } catch (const Error& error) {
      if (output_has_failed()) throw;
      note(error.message());
    }
    if (!stop) note(msg::watch_waits());
    checking.forget(files.next_save());
    if (flags.is_for_people()) start_new_screen();
  }
}

}  // namespace

int run_check(const CheckFlags& given) {
  CheckFlags flags = given;
  if (flags.json && flags.format == "gnu") throw Error(msg::json_or_format());
  if (flags.watch && !flags.command.empty()) throw Error(msg::watch_needs_files());
  std::optional<Choice> problem = given_problem(flags);
  if (flags.solutions.empty() && flags.command.empty())
    throw Error(msg::solution_missing(problem ? problem->name : "3190"));
  if (!flags.solutions.empty() && !flags.command.empty()) throw Error(msg::files_or_command());
  if (!problem && !flags.command.empty())
    throw Error(msg::see_help(msg::argument_required("PROBLEM")));
  if (flags.pypy) judge::require({{"pypy3"}, "pypy3", "PyPy.PyPy.3.11"}, judge::find_tool);
  if (flags.watch) watch(given, flags, std::move(problem));
  Checking checking(flags, catch_interrupts());
  checking.prepare(std::move(problem));
  return checking.run();
}

}  // namespace tessera::cli
