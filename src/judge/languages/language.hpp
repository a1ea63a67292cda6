// A language is a few facts, and one function that builds a source on any host.
#pragma once

#include <memory>

#include "judge/core/problem.hpp"
#include "judge/hosts/host.hpp"
#include "judge/hosts/notes.hpp"

namespace tessera::judge {

class Workspace;

struct Submission {
  std::string name;          // As the user knows it.
  std::string path;          // As a command names it, if that differs.
  std::string extension;     // Which tells the language; by default, the name's.
  std::string source;        // In UTF-8.
  std::string folder;        // Where its own headers and modules are.
  bool is_function = false;  // This and the next are as in Terms.
  std::vector<Parameter> parameters;
  std::uint64_t memory_mib = 512;  // For a toolchain that builds the limit in.
  bool sanitize = false;
  std::string dialect;  // Such as cpp14 or pypy3, to be tried first.
  std::string include;  // Another folder of headers and modules.
  std::string testlib_folder;
  bool runs_by_hand = false;    // The user has it as a file that its tools can read.
  bool is_cached = false;       // The host may keep the compiled program for the next check.
  Messages remarks_on_failure;  // What the host knows may stop it from building or running.
  // The names and texts of sources beside it that it may need, and that no tool finds by itself.
  std::vector<std::pair<std::string, std::string>> companions;
  // The right answer, for a language in which a returned list has no length. Optional.
  std::function<std::string(const Input&)> answer_to;

  // Its `solution` may then take and return values of any type.
  [[nodiscard]] bool has_own_signature() const { return is_function && parameters.empty(); }
};

// Runs another build of the program, with the local files that the usual one gets.
using Rerun = std::function<Execution(const Arguments&, const Input&, const Limits&)>;

inline std::string_view name_of(Copy copy) { return copy == Copy::kEdited ? "edited" : "profiled"; }

// How to run what a language has built. Only the command is required.
struct Runnable {
  Arguments command;
  Environment environment;          // By default the workspace's, as is the next.
  std::uint64_t reserve_mib = 256;  // As in Command.
  std::string heap_flag;            // Given to the runtime, with the memory limit in MiB and "m".
  bool has_driver = true;           // Which leaves notes.
  Arguments warm_command;           // If its driver can be a warm runtime.
  std::function<Input(const Input&)> drivers_input;  // If that is more than the test's.

  // What a user types: shell commands, or a call of `solution` from each argument in JSON.
  Arguments build_by_hand;
  Environment environment_by_hand;
  std::string run_by_hand;          // Empty if no plain command runs it as the judge does.
  bool uses_process_stack = false;  // A shell gives that only 8 MiB.
  std::function<std::string(const std::vector<std::string>& arguments)> call;

  // Reads what the notes of a run mean in this language. It may throw if the program never started.
  std::function<void(const Notes&, Execution&)> interpret;
  // Adds to a crash what the notes do not say.
  std::function<void(const Run&, const Limits&, const Rerun&, Crash&)> complete_crash;
  std::function<std::optional<Crash>(const Input&, const Rerun&)> inspect;  // As in Executor.

  // core/trace.hpp has what a tracer must do.
  std::function<std::optional<Message>()> prepare_tracing;  // As in Executor.
  Arguments traced_command;
  std::function<std::string(std::string trace)> finish_trace;  // Adds what it could not know.

  // core/prober.hpp has what a probed copy must do. A command may also be that of a warm runtime.
  std::function<ProbedBuild(Copy, const std::string& source)> build_probed;
  std::function<Arguments(Copy)> probed_command;
};

struct Tool {
  std::vector<std::string_view> names;  // Any will do; the first is preferred.
  std::string_view package;             // Debian's.
  std::string_view winget;
};

struct Language {
  std::vector<std::string_view> extensions;  // The usual one first.
  std::vector<Tool> tools;
  Allowance allowance;
  // A program that copies a number from its input to its output. If this does not build, the tools
  // are at fault and not the user.
  std::string_view self_test;
  // Throws CompileError.
  Runnable (*build)(Workspace&);
  bool calls_functions = true;
  Syntax syntax;
  std::vector<KnownCost> known_costs;
};

// Each is in the file of its name.
Language python();
Language cpp();
Language c();
Language java();
Language javascript();
Language csharp();
Language kotlin();
Language rust();

const std::vector<Language>& languages();

// By a file's name; null if it is not known.
const Language* find_language(std::string_view name);
// Throws InputError if it is not known.
const Language& language_of(const Submission& submission);

using FindTool = std::function<std::optional<std::string>(std::string_view)>;

// These throw InputError, which says what to install or what the language cannot do.
std::string require(const Tool& tool, const FindTool& find);
Arguments tools_for(const Submission& submission, const FindTool& find);

}  // namespace tessera::judge
