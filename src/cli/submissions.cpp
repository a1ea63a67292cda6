#include "cli/submissions.hpp"

#include <algorithm>
#include <filesystem>
#include <mutex>
#include <set>

#include "base/threads.hpp"
#include "cli/console.hpp"
#include "cli/locale.hpp"
#include "judge/problems/folder/problem.hpp"
#include "judge/store/test_count.hpp"
#include "messages/cli.hpp"

namespace tessera::cli {
namespace {

namespace fs = std::filesystem;

// Other languages' files are listed too, so that no student goes missing in silence.
bool is_source(const fs::path& path) {
  static const std::set<std::string> kOthers = {".rs",    ".go", ".rb",  ".swift", ".php",
                                                ".scala", ".ts", ".pas", ".lua",   ".hs",
                                                ".dart",  ".r",  ".pl",  ".ipynb", ".zip"};
  return judge::find_language(path.string()) != nullptr || kOthers.contains(path.extension());
}

// A link is not followed: a student's could lead to the reference.
void find_sources(const fs::path& folder, std::vector<Source>& found) {
  std::error_code error;
  const std::set<fs::path> entries(fs::directory_iterator(folder, error), {});
  if (error) found.push_back({folder, false});
  for (const fs::path& entry : entries) {
    const std::string name = entry.filename();
    if (name.starts_with("._") || name == "__MACOSX" || name == ".git" || name == "node_modules")
      continue;
    const fs::file_status status = fs::symlink_status(entry, error);
    if (fs::is_directory(status)) {
      find_sources(entry, found);
    } else if (is_source(entry) && fs::is_regular_file(status)) {
      found.push_back({entry, false});
    } else if (is_source(entry)) {
      note(msg::link_passed_over(entry.string()));
    }
  }
}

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

std::vector<Source> sources_in(const std::vector<std::string>& paths) {
  std::vector<Source> sources;
  for (const std::string& path : paths) {
    const std::size_t before = sources.size();
    std::error_code missing;
    fs::is_directory(path, missing) ? find_sources(path, sources) : sources.push_back({path});
    if (sources.size() == before) throw Error(msg::no_sources(path));
  }
  return sources;
}

void check_all(const judge::Problem& problem, const std::vector<judge::SubmissionFile>& submissions,
               bool may_skip, const judge::CheckSettings& settings,
               const std::function<void(judge::Report)>& deliver) {
  const int jobs = resolve_threads(settings.jobs);
  const auto at_once =
      static_cast<int>(std::min(submissions.size(), static_cast<std::size_t>(jobs)));
  std::vector<std::optional<judge::Report>> reports(submissions.size());
  std::size_t delivered = 0;
  std::size_t finished = 0;
  std::mutex mutex;
  std::optional<ProgressLine> line;
  const auto deliver_up_to = [&](bool past_gaps) {
    line.reset();
    while (delivered < reports.size() && (past_gaps || reports[delivered])) {
      if (std::optional<judge::Report>& report = reports[delivered++]) deliver(std::move(*report));
    }
  };
  const auto check = [&](std::size_t index, std::size_t /*worker*/) {
    const judge::SubmissionFile& file = submissions[index];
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
      report = check_one(problem, file, own);
    } catch (const judge::folder::SetterError&) {
      throw;
    } catch (const Error& error) {
      if (!may_skip) throw;
      report.evidence = {error.message()};
    } catch (const fs::filesystem_error& error) {
      if (!may_skip) throw;
      report.evidence = {message_of(error)};
    }
    report.solution = file.submission.name;
    report.isolated = file.sandbox.has_value();
    const std::lock_guard lock(mutex);
    reports[index] = std::move(report);
    ++finished;
    deliver_up_to(false);
  };
  try {
    run_jobs(submissions.size(), at_once, check);
  } catch (...) {
    deliver_up_to(true);
    throw;
  }
}

}  // namespace tessera::cli
