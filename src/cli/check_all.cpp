#include "cli/check_all.hpp"

#include <algorithm>
#include <filesystem>
#include <mutex>

#include "base/threads.hpp"
#include "cli/console.hpp"
#include "cli/locale.hpp"
#include "judge/problems/folder/problem.hpp"
#include "judge/store/test_count.hpp"
#include "messages/cli.hpp"

namespace tessera::cli {
namespace {

judge::Report check_one(const judge::Problem& problem, const judge::SubmissionFile& file,
                        judge::CheckSettings settings) {
  settings.on_progress(msg::stage_building());
  const std::unique_ptr<judge::Executor> executor = judge::build(file, *settings.cancel);
  const judge::TestCountMemo memo(problem, executor->build(), file.submission.sanitize);
  settings.further_tests = memo.recall();
  judge::Report report = judge::check(problem, *executor, settings);
  if (report.further_tests && !settings.further_tests) memo.keep(*report.further_tests);
  return report;
}

}  // namespace

void check_all(std::vector<Task>& tasks, int jobs, bool may_skip,
               const std::function<void(std::size_t task, const judge::Report&)>& deliver) {
  jobs = resolve_threads(jobs);
  const auto is_due = [](const Task& task) { return !task.obstacle; };
  const auto at_once = static_cast<int>(
      std::clamp<std::ptrdiff_t>(std::count_if(tasks.begin(), tasks.end(), is_due), 1, jobs));
  std::vector<std::optional<judge::Report>> reports(tasks.size());
  std::size_t delivered = 0;
  std::size_t finished = 0;
  std::mutex mutex;
  std::optional<ProgressLine> line;
  const auto deliver_up_to = [&](bool past_gaps) {
    line.reset();
    while (delivered < reports.size() && (past_gaps || reports[delivered])) {
      const std::size_t index = delivered++;
      if (const std::optional<judge::Report>& report = reports[index]) deliver(index, *report);
    }
  };
  const auto check = [&](std::size_t index, std::size_t /*worker*/) {
    Task& task = tasks[index];
    const judge::SubmissionFile& file = task.file;
    const judge::CheckSettings& settings = task.settings;
    judge::CheckSettings own = settings;
    own.jobs = jobs / at_once;
    own.on_progress = [&](const Message& stage) {
      const std::lock_guard lock(mutex);
      if (!line) line.emplace();
      line->show(concat(may_skip ? concat('[', finished, '/', reports.size(), "] ") : "",
                        say(stage), ": ", file.submission.name));
    };
    own.on_draft = [&](judge::Report draft) {
      if (!settings.on_draft) return;
      const std::lock_guard lock(mutex);
      line.reset();
      draft.solution = file.submission.name;
      settings.on_draft(draft);
    };
    judge::Report report = {.verdict = judge::Verdict::kSkipped, .seed = settings.seed};
    try {
      if (!task.obstacle) report = check_one(*task.problem, file, own);
    } catch (const Error& error) {
      if (!may_skip) throw;
      task.obstacle = error.message();
      task.problem_is_at_fault = dynamic_cast<const judge::folder::SetterError*>(&error) != nullptr;
    } catch (const std::filesystem::filesystem_error& error) {
      if (!may_skip) throw;
      task.obstacle = message_of(error);
    }
    if (task.obstacle) report.evidence = {*task.obstacle};
    report.path = file.submission.path;
    report.solution = file.submission.name;
    report.isolated = file.sandbox.has_value();
    const std::lock_guard lock(mutex);
    reports[index] = std::move(report);
    ++finished;
    deliver_up_to(false);
  };
  try {
    run_jobs(tasks.size(), at_once, check);
  } catch (...) {
    deliver_up_to(true);
    throw;
  }
}

}  // namespace tessera::cli
