#include "judge/exec/program.hpp"

#include <algorithm>
#include <csignal>
#include <cstring>

#include "base/text.hpp"
#include "judge/languages/languages.hpp"
#include "judge/languages/source.hpp"
#include "messages/host.hpp"
#include "tessera/error.hpp"

namespace tessera::judge {
namespace {

namespace fs = std::filesystem;

std::string shell_quoted(const std::string& text) {
  return concat('\'', replaced(text, "'", "'\\''"), '\'');
}

// A command runs in a scratch folder, so what it names in the current one is linked into that.
std::vector<fs::path> entries_named_in(const std::string& command) {
  std::vector<fs::path> entries;
  std::error_code unreadable;
  for (const fs::directory_entry& entry : fs::directory_iterator(fs::current_path(), unreadable)) {
    const std::string name = entry.path().filename();
    if (find_word(command, name) != std::string::npos || name.ends_with(".class"))
      entries.push_back(entry.path());
  }
  return entries;
}

std::string with_parent_paths_absolute(const std::string& command) {
  return replaced(' ' + command, " ../", concat(' ', shell_quoted(fs::current_path()), "/../"));
}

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
  return printable_lines(trimmed(errors, "\r\n"));
}

std::optional<std::string> read_if_there(const fs::path& path, const Limits& limits) {
  std::error_code missing;
  if (!fs::is_regular_file(path, missing)) return std::nullopt;
  return read_file(path, limits.output_bytes);
}

}  // namespace

void require_judgeable(const Submission& submission) {
  if (!submission.is_command) check_source_file(submission);
}

std::unique_ptr<Executor> build(const Submission& submission, const std::atomic<bool>& cancel) {
  auto program = std::make_unique<Program>(submission, cancel);
  if (cancel) throw Interrupted();
  return program;
}

Crash Program::read_crash(const Run& run) { return {.errors = telling_part(run.errors)}; }

Program::Program(Submission submission, const std::atomic<bool>& cancel)
    : submission_(std::move(submission)), folder_(fs::temp_directory_path()) {
  if (submission_.is_command) {
    build_ = {{"/bin/sh", "-c", with_parent_paths_absolute(submission_.name)}, kScriptAllowance};
    links_ = entries_named_in(submission_.name);
    summary_.allowance = build_.allowance;
    return;
  }
  build_ = build_source_file(submission_, folder_, cancel);
  summary_ = {
      std::nullopt, {}, build_.allowance, submission_.defines_solution(), build_.can_be_sanitized};
  if (build_.compile_error) summary_.error = in_users_terms(*build_.compile_error);
}

std::string Program::in_users_terms(std::string message) const {
  if (!build_.copy.empty()) message = replaced(std::move(message), build_.copy, submission_.name);
  return replaced(std::move(message), folder_.path().string() + '/', "");
}

Execution Program::run(const Input& input, const Limits& limits, const Unwanted& cancelled) {
  const ScratchFolder shared(folder_.path());
  const fs::path work = shared / "work";
  fs::create_directory(work);
  for (const fs::path& entry : links_) fs::create_symlink(entry, work / entry.filename());
  write_file(shared / "input", input);
  std::error_code name_taken;
  fs::copy_file(shared / "input", work / "input.txt",
                name_taken);  // For a command, which gets no shim.
  const Command command = {
      build_.arguments,
      {"TESSERA_RUN=" + shared.path().string(), "TMPDIR=" + work.string(), "PWD=" + work.string(),
       "ASAN_OPTIONS=detect_leaks=0:color=never", "PYTHONHASHSEED=0", "PYTHONUTF8=1",
       "LC_ALL=C.UTF-8", "PYTHONDONTWRITEBYTECODE=1", "NO_COLOR=1"},
      work,
      shared / "input",
      shared / "output",
      shared / "errors"};
  Execution execution;
  execution.outcome = supervise(command, limits, cancelled);
  execution.output = read_if_there(command.output, limits).value_or("");
  execution.errors = in_users_terms(read_if_there(command.errors, limits).value_or(""));
  execution.result = read_if_there(shared / "result", limits);
  if (fs::exists(shared / "read-a-file")) execution.remarks.push_back(msg::read_a_file());
  if (fs::exists(shared / "skipped-trial-calls"))
    execution.remarks.push_back(msg::skipped_trial_calls());
  if (execution.output.empty() && fs::exists(shared / "wrote-a-file")) {
    execution.output = read_if_there(shared / "file-output", limits).value_or("");
    if (!summary_.returns_result) execution.remarks.push_back(msg::wrote_a_file());
  }
  Outcome& outcome = execution.outcome;
  if (outcome.end <= Outcome::End::kSignalled && !outcome.succeeded() &&
      ran_out_of_memory(execution.errors))
    outcome.end = Outcome::End::kMemoryLimit;
  execution.signal_cause = outcome.code == SIGSEGV || outcome.code == SIGBUS
                               ? msg::segmentation_fault()
                               : msg::ended_by_signal(outcome.code, strsignal(outcome.code));
  // The shell's codes for a command that it cannot find or start.
  if (submission_.is_command && outcome.end == Outcome::End::kExited &&
      (outcome.code == 126 || outcome.code == 127)) {
    throw InputError(concat("--cmd could not start: ", printable(execution.errors, 300)));
  }
  return execution;
}

}  // namespace tessera::judge
