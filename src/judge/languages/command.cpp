#include "judge/languages/command.hpp"

#include "base/error.hpp"
#include "base/shell.hpp"
#include "judge/exec/program.hpp"
#include "judge/languages/tool.hpp"
#include "judge/source/code.hpp"
#include "messages/host.hpp"

namespace tessera::judge {
namespace {

namespace fs = std::filesystem;

// How the usual runtimes report it, at the start of a line.
bool ran_out_of_memory(std::string_view errors) {
  const std::string lines = concat('\n', errors);
  return (contains(lines, "\nTraceback (") &&
          split(lines, '\n').back().starts_with("MemoryError")) ||
         contains_any(lines, {"\nterminate called after throwing an instance of 'std::bad_alloc'",
                              "\nException in thread \"main\" java.lang.OutOfMemoryError"}) ||
         (contains(lines, "\nFATAL ERROR: ") && contains(lines, "heap out of memory"));
}

class ShellCommand : public Program {
 public:
  ShellCommand(std::string text, std::optional<Sandbox> sandbox) : text_(std::move(text)) {
    isolate(std::move(sandbox));
    mutable_build().allowance = {3, 2, 2, 16, 16};
    // It runs in a scratch folder, so what it names in the current one is linked into that.
    std::error_code unreadable;
    for (const fs::directory_entry& entry :
         fs::directory_iterator(fs::current_path(), unreadable)) {
      const std::string name = entry.path().filename();
      if (has_word(text_, name) || name.ends_with(".class")) links_.push_back(entry.path());
    }
    for (const fs::path& link : links_) reveal(link);
    for (const std::string_view quoted : split(text_, ' ')) {
      const std::string_view word = trimmed(quoted, "'\"");
      if (word.starts_with('/') && fs::is_regular_file(word, unreadable)) reveal(word);
      if (const auto tool = word.empty() ? std::nullopt : find_tool(word);
          tool && !contains(word, "/"))
        reveal_tool(*tool);
    }
  }

  [[nodiscard]] std::optional<std::string> how_to_repeat(const Input& input) const override {
    return needs_files() ? std::nullopt : std::optional(concat(piped(input), "( ", text_, " )"));
  }

 private:
  [[nodiscard]] Arguments command(const Limits& /*limits*/) const override {
    const std::string parent = concat(' ', shell_word(fs::current_path().string()), "/../");
    return {"/bin/sh", "-c", replaced(' ' + text_, " ../", parent)};
  }

  [[nodiscard]] Environment environment() const override {
    return with_users_environment({"ASAN_OPTIONS=detect_leaks=0:color=never", "PYTHONHASHSEED=0",
                                   "PYTHONUTF8=1", "PYTHONDONTWRITEBYTECODE=1"});
  }

  [[nodiscard]] std::uint64_t reserve_mib() const override { return 8192; }  // It may be a JVM.

  // No driver sees which files it opens, so it gets the usual one if it names or needs that.
  void furnish(const fs::path& work, const Input& input, bool supplies_files) const override {
    for (const fs::path& entry : links_) {
      if (entry.filename() != kUsualInput) fs::create_symlink(entry, work / entry.filename());
    }
    if (supplies_files || has_word(text_, kUsualInput)) write_file(work / kUsualInput, input);
  }

  // One that read /dev/stdin seems not to have taken its input, but then the file changes nothing.
  [[nodiscard]] bool may_want_files(const Attempt& attempt) const override {
    return !attempt.took_input;
  }

  // An interpreter's complaint about a file that the command names and that is not there.
  [[nodiscard]] bool misses_its_script(std::string_view errors) const {
    for (const std::string_view quoted : split(text_, ' ')) {
      const fs::path word = trimmed(quoted, "'\"");
      std::error_code unknown;
      if (word.has_extension() && word != kUsualInput && !fs::exists(word, unknown) &&
          contains(errors, word.filename().string()) &&
          contains_any(errors, {"No such file", "Cannot find module", "Unable to access"}))
        return true;
    }
    return contains(errors, "Could not find or load main class");
  }

  void interpret(const Notes& /*notes*/, Execution& execution) const override {
    Outcome& outcome = execution.outcome;
    if (outcome.end != Outcome::End::kExited && outcome.end != Outcome::End::kSignalled) return;
    const std::string_view errors = execution.errors;
    // 126 and 127 are the shell's codes, but a pipe hides them and a program may use them too.
    const bool shells_code = outcome.code == 126 || outcome.code == 127;
    const bool not_found =
        (shells_code || errors.starts_with("/bin/sh: ")) &&
        contains_any(errors, {"not found", "No such file", "Permission denied", "cannot execute",
                              "Exec format error", "Syntax error", "syntax error"});
    if (execution.output.empty() && (not_found || misses_its_script(errors)))
      throw Error(msg::command_did_not_start(printable(trimmed(errors, kWhiteSpace), 300)));
    if (!outcome.succeeded() && ran_out_of_memory(errors)) outcome.end = Outcome::End::kMemoryLimit;
  }

  static constexpr std::string_view kUsualInput = "input.txt";

  std::string text_;
  std::vector<fs::path> links_;
};

}  // namespace

std::unique_ptr<Executor> shell_command(const std::string& text, std::optional<Sandbox> sandbox) {
  return std::make_unique<ShellCommand>(text, std::move(sandbox));
}

}  // namespace tessera::judge
