// One submission on one host, with the steps that every language's build is made of.
#pragma once

#include <span>

#include "base/platform.hpp"
#include "judge/languages/language.hpp"

namespace tessera::judge {

inline constexpr Limits kToolLimits = {120, 4096, std::uint64_t{1} << 30U};

// Ends a build that fails by the fault of the source.
struct CompileError {
  Message message;
};

struct ToolRun {
  Command command;
  Outcome outcome;
  std::string output;
  std::string messages;  // Standard error, then the output.

  [[nodiscard]] bool succeeded() const { return outcome.succeeded(); }
};

struct Asset {
  std::string name;
  std::string_view content;
};

class Workspace {
 public:
  // Throws InputError if the host lacks the language's tools.
  Workspace(Submission given, Host& on, Unwanted cancelled);

  const Submission submission;
  Host& host;
  const Arguments tools;  // In the order that the language lists them.
  Build build;
  // These two hold for its tools and for its runs.
  Environment environment;
  std::uint64_t reserve_mib = 256;

  [[nodiscard]] const std::string& source() const { return submission.source; }
  [[nodiscard]] const Unwanted& cancelled() const { return cancelled_; }
  void remark(Message message) { build.remarks.push_back(std::move(message)); }

  // Writes a file into the build folder, and returns its path.
  std::string put(std::string_view name, std::string_view content);
  // The same for the judge's copy of the source, which messages then show as the user's file.
  std::string put_copy(const std::string& name, std::string_view content);
  [[nodiscard]] const std::string& copy_name() const { return copy_name_; }

  // Runs a tool, whose kind, arguments and products the command has.
  [[nodiscard]] ToolRun run(Command command) const;
  [[nodiscard]] ToolRun run_build(Arguments arguments) const;
  [[nodiscard]] ToolRun run_own_step(Arguments arguments) const;
  // Blames the tool if it has failed, and else returns its output.
  std::string require_success(const ToolRun& run) const;  // NOLINT(modernize-use-nodiscard)
  // Builds the judge's own files into `makes`, unless the host has kept that. Their paths follow
  // the arguments.
  void build_once(const std::string& makes, Arguments arguments, const std::vector<Asset>& files);

  // Compiles an edited copy. If that fails the user's own text is tried, so that an error quotes
  // it, and so that an edit that misread it does no harm.
  ToolRun compile(const std::string& name, std::string_view edited, std::string_view unedited,
                  const Arguments& arguments);
  // Throws CompileError, or InputError if the compiler or the host is plainly at fault.
  [[noreturn]] void fail(const ToolRun& run) const;
  // Throws InputError.
  [[noreturn]] void blame_tool(const ToolRun& run) const;
  // Throws CompileError unless `code` has the entry point's name.
  void require_entry(std::string_view code) const;

  // The lines of the copy that messages name, as in a.c:3, a.cs(3,1) and "a.py", line 3.
  [[nodiscard]] std::vector<int> lines_named(std::string_view messages) const;
  [[nodiscard]] ProbedBuild outcome_of(const ToolRun& run) const;
  // For a tracer that cannot see statements by itself.
  [[nodiscard]] std::string with_probes(std::string_view code) const;
  // The text with the judge's paths left out.
  [[nodiscard]] std::string in_users_terms(std::string text) const;
  // Keeps the error in `build`, fit to show.
  void record(const CompileError& error);

 private:
  Unwanted cancelled_;
  std::string copy_name_;
};

// A name that a runtime has only from some version on.
struct NewerName {
  std::string_view name;
  int version = 0;
};

// Throws InputError if an error quotes a name that the judges' runtime has, and this one lacks.
void refuse_old_runtime(std::string_view error, std::span<const NewerName> names,
                        std::string_view runtime, int version);

// The last part of a path, as a command would name it.
inline std::string file_name(const std::string& path) {
  return replaced(path.substr(path.find_last_of("/\\") + 1), ".exe", "");
}

inline std::string program_file(std::string_view name) {
  return concat(name, kOnWindows ? ".exe" : "");
}

inline Arguments operator+(Arguments first, const Arguments& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

// The submission's name as a word of the shell.
std::string file_word(const Submission& submission);

}  // namespace tessera::judge
