#include "judge/process/program.hpp"

#include "grid/text.hpp"
#include "judge/process/languages.hpp"
#include "judge/process/source.hpp"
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

std::optional<std::string> read_if_there(const fs::path& path, const Limits& limits) {
  std::error_code missing;
  if (!fs::is_regular_file(path, missing)) return std::nullopt;
  return read_file(path, limits.output_bytes);
}

}  // namespace

void Program::check(const Submission& submission) {
  if (!submission.is_command) check_source_file(submission);
}

Program::Program(Submission submission, const std::atomic<bool>& cancel)
    : submission_(std::move(submission)), folder_(fs::temp_directory_path()) {
  if (submission_.is_command) {
    build_ = {{"/bin/sh", "-c", with_parent_paths_absolute(submission_.name)}, kScriptAllowance};
    links_ = entries_named_in(submission_.name);
    return;
  }
  build_ = build_source_file(submission_, folder_, cancel);
  if (build_.compile_error) build_.compile_error = in_users_terms(*build_.compile_error);
}

std::string Program::in_users_terms(std::string message) const {
  if (!build_.copy.empty()) message = replaced(std::move(message), build_.copy, submission_.name);
  return replaced(std::move(message), folder_.path().string() + '/', "");
}

Execution Program::run(std::string_view input, const Limits& limits,
                       const std::function<bool()>& cancelled) const {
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
  execution.read_a_file = fs::exists(shared / "read-a-file");
  execution.skipped_trial_calls = fs::exists(shared / "skipped-trial-calls");
  if (execution.output.empty() && fs::exists(shared / "wrote-a-file")) {
    execution.output = read_if_there(shared / "file-output", limits).value_or("");
    execution.wrote_a_file = true;
  }
  const Outcome& outcome = execution.outcome;
  // The shell's codes for a command that it cannot find or start.
  if (submission_.is_command && outcome.end == Outcome::End::kExited &&
      (outcome.code == 126 || outcome.code == 127)) {
    throw InputError(concat("--cmd could not start: ", printable(execution.errors, 300)));
  }
  return execution;
}

}  // namespace tessera::judge
