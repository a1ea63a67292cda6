// A shell command as a program.
#include "base/error.hpp"
#include "base/shell.hpp"
#include "judge/hosts/machine/machine.hpp"
#include "judge/hosts/machine/submission_file.hpp"
#include "judge/languages/program.hpp"
#include "judge/source/code.hpp"
#include "messages/host.hpp"

namespace tessera::judge {
namespace {

namespace fs = std::filesystem;

// No driver sees which files a command opens, so it gets this one if it names or needs it.
constexpr std::string_view kUsualInput = "input.txt";

// How the usual runtimes report it, at the start of a line.
bool ran_out_of_memory(std::string_view errors) {
  const std::string lines = concat('\n', errors);
  return (contains(lines, "\nTraceback (") &&
          split(lines, '\n').back().starts_with("MemoryError")) ||
         contains_any(lines, {"\nterminate called after throwing an instance of 'std::bad_alloc'",
                              "\nException in thread \"main\" java.lang.OutOfMemoryError"}) ||
         (contains(lines, "\nFATAL ERROR: ") && contains(lines, "heap out of memory"));
}

// An interpreter's complaint about a file that the command names and that is not there.
bool misses_its_script(std::string_view text, std::string_view errors) {
  for (const std::string_view quoted : split(text, ' ')) {
    const fs::path word = trimmed(quoted, "'\"");
    std::error_code unknown;
    if (word.has_extension() && word != kUsualInput && !fs::exists(word, unknown) &&
        contains(errors, word.filename().string()) &&
        contains_any(errors, {"No such file", "Cannot find module", "Unable to access"}))
      return true;
  }
  return contains(errors, "Could not find or load main class");
}

void interpret_errors(std::string_view text, Execution& execution) {
  Outcome& outcome = execution.outcome;
  if (outcome.end != Outcome::End::kExited && outcome.end != Outcome::End::kSignalled) return;
  const std::string_view errors = execution.errors;
  // 126 and 127 are the shell's codes, but a pipe hides them and a program may use them too.
  const bool shells_code = outcome.code == 126 || outcome.code == 127;
  const bool not_found =
      (shells_code || errors.starts_with("/bin/sh: ")) &&
      contains_any(errors, {"not found", "No such file", "Permission denied", "cannot execute",
                            "Exec format error", "Syntax error", "syntax error"});
  // cmd.exe's words in English, in Korean and under Wine.
  const bool not_known = kOnWindows && contains_any(execution.errors + execution.output,
                                                    {"is not recognized as", "내부 또는 외부 명령",
                                                     "Can't recognize"});
  if (not_known || (execution.output.empty() && (not_found || misses_its_script(text, errors))))
    throw Error(msg::command_did_not_start(printable(trimmed(errors, kWhiteSpace), 300)));
  if (!outcome.succeeded() && ran_out_of_memory(errors)) outcome.end = Outcome::End::kMemoryLimit;
}

// A command runs in a scratch folder, so what it names in the current one is linked into that.
std::unique_ptr<Machine> machine_for(const std::string& text, std::optional<Sandbox> sandbox) {
  std::vector<fs::path> links;
  std::error_code unreadable;
  for (const fs::directory_entry& entry : fs::directory_iterator(fs::current_path(), unreadable)) {
    const std::string name = entry.path().filename().string();
    if (has_word(text, name) || name.ends_with(".class")) links.push_back(entry.path());
  }
  const auto furnish = [text, links](const fs::path& work, const Command& command) {
    for (const fs::path& entry : links) {
      if (entry.filename() != kUsualInput) link_or_copy(entry, work / entry.filename());
    }
    if (command.supplies_files || has_word(text, kUsualInput))
      write_file(work / kUsualInput, command.input);
  };
  auto machine = std::make_unique<Machine>(std::move(sandbox), furnish);
  for (const fs::path& link : links) machine->reveal(link);
  for (const std::string_view quoted : split(text, ' ')) {
    const std::string_view word = trimmed(quoted, "'\"");
    if (word.starts_with('/') && fs::is_regular_file(word, unreadable)) machine->reveal(word);
    if (!word.empty() && !contains(word, "/")) machine->find(word);
  }
  return machine;
}

}  // namespace

std::unique_ptr<Executor> shell_command(const std::string& text, std::optional<Sandbox> sandbox) {
  const std::string parent = concat(' ', shell_word(fs::current_path().string()), "/../");
  Runnable runnable = {
      .command = in_shell(kOnWindows ? text : replaced(' ' + text, " ../", parent)),
      .environment =
          with_users_environment({"ASAN_OPTIONS=detect_leaks=0:color=never", "PYTHONHASHSEED=0",
                                  "PYTHONUTF8=1", "PYTHONDONTWRITEBYTECODE=1"}),
      .reserve_mib = 8192,  // It may be a JVM.
      .has_driver = false,
      .run_by_hand = kOnWindows ? "cmd /c " + shell_word(text) : concat("( ", text, " )"),
      .interpret = [text](const Notes& /*notes*/, Execution& execution) {
        interpret_errors(text, execution);
      }};
  return std::make_unique<Program>(machine_for(text, std::move(sandbox)),
                                   Build{.allowance = {3, 2, 2, 16, 16}}, std::move(runnable));
}

}  // namespace tessera::judge
