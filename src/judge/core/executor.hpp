// One built program, as the core sees it. A language on a host implements this.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "judge/core/run.hpp"
#include "judge/source/tokens.hpp"
#include "messages/judge.hpp"

namespace tessera::judge {

struct Interrupted : std::runtime_error {
  Interrupted() : std::runtime_error("interrupted") {}
};

struct Limits {
  double cpu_seconds = 0;
  std::uint64_t memory_mib = 0;
  std::uint64_t output_bytes = 0;  // For each file, standard output and error included.
  std::size_t processes = 64;

  // How long a program may take while it sleeps or waits.
  [[nodiscard]] double wall_seconds() const { return cpu_seconds * 1.25 + 1; }
};

// What a language is given on top of the problem's limits.
struct Allowance {
  double time_factor = 1;
  double extra_seconds = 0;
  std::uint64_t memory_factor = 1;
  int slowdown = 1;            // Roughly, against compiled code, once the extra time is counted.
  std::size_t test_cost = 1;   // Likewise, of a small test with its start.
  double further_seconds = 4;  // The CPU time that tests past the suite may take in all.
  double report_seconds = 10;  // The search for a small edit ends so that a report comes in this.
};

// A well-known way to be slow. In a pattern, @ stands for the name of a list.
struct KnownCost {
  std::vector<std::string_view> patterns;
  Message advice;
};

// What building the program showed.
struct Build {
  std::optional<Message> error;   // The compiler's message, if there is no program.
  std::vector<int> faulty_lines;  // Those that it blames.
  Messages remarks;
  Allowance allowance;
  bool returns_result = false;  // Its answer is Execution::result, and not what it prints.

  std::string source;  // In UTF-8, with the user's line numbers. Empty for a command.
  std::string code;    // The same as it runs: less any skipped lines, and perhaps with more after.
  Syntax syntax;
  std::vector<KnownCost> known_costs;
};

struct Outcome {
  enum class End : std::uint8_t {
    kExited,
    kSignalled,
    kCpuLimit,
    kWallLimit,
    kMemoryLimit,
    kOutputLimit,
    kProcessLimit,
    kCancelled
  };

  End end = End::kSignalled;
  int code = 0;  // The exit code or the signal.
  double cpu_seconds = 0;
  std::uint64_t peak_bytes = 0;  // 0 if it is not measured.

  [[nodiscard]] bool succeeded() const { return end == End::kExited && code == 0; }
};

struct Execution {
  Outcome outcome;
  Message cause;  // For kSignalled, and for a limit that the host has its own words for.
  std::string output;
  std::string errors;
  std::optional<std::string> result;
  std::string driver_log;
  bool ignored_input = false;
  Messages remarks;  // What the executor did for the program that a judge would not.
};

struct Frame {
  std::string function;  // Empty at the top level, or if it is not known.
  int line = 0;          // In the user's file; 0 for a library's frame.
};

struct Crash {
  std::string error;          // As the language words it; may be empty.
  std::vector<Frame> frames;  // The innermost first.
  std::string errors;         // What else it wrote to standard error.
  Messages advice;
};

// How much of a run to trace.
struct TraceExtent {
  int width = 0;         // Of a fixed array, this many items matter.
  int events = 0;        // With 0, only prints are traced, and the run is never cut.
  int steps_after = -1;  // If it is not negative, statements are traced after so many events.
};

// Of a program, with probes in it; prober.hpp has the contract.
enum class Copy : std::uint8_t { kEdited, kProfiled };

struct ProbedBuild {
  bool succeeded = false;
  std::vector<int> faulty_lines;
};

struct ProbeRun {
  Copy copy = Copy::kEdited;
  std::string probe;
  bool may_be_warm = false;
};

// A run of a generator, a validator or a checker.
struct Invocation {
  std::vector<std::string> arguments;
  Input input;
  // Names and contents. An argument that is such a name becomes the file's path.
  std::vector<std::pair<std::string, std::string>> files;
};

using Unwanted = std::function<bool()>;

class Executor {
 public:
  Executor() = default;
  Executor(const Executor&) = delete;
  Executor& operator=(const Executor&) = delete;
  virtual ~Executor() = default;

  [[nodiscard]] virtual const Build& build() const = 0;

  // Runs the program with fresh state, and gives up once `unwanted` is true. Several threads may
  // call it at once. A fault that is not the program's is an exception.
  virtual Execution run(const Input& input, const Limits& limits, const Unwanted& unwanted) = 0;

  virtual Execution invoke(const Invocation& invocation, const Limits& limits,
                           const Unwanted& unwanted) {
    return run(invocation.input, limits, unwanted);
  }

  // Those that are not `known` are about to run in order, or some of them. For an executor that has
  // no threads, and can work ahead.
  virtual void foresee(const std::vector<Input>& /*inputs*/,
                       const std::function<bool(const Input&)>& /*known*/) {}

  // An executor may save time by starting a runtime only once. These overrule that.
  [[nodiscard]] virtual bool takes_shortcuts() const { return false; }
  virtual void stop_shortcuts() {}
  virtual Execution run_afresh(const Input& input, const Limits& limits, const Unwanted& unwanted) {
    return run(input, limits, unwanted);
  }

  // Apart from run() because it may be slow, and only the last failure needs it.
  virtual Crash read_crash(const Run& run, const Limits& /*limits*/) {
    return {.errors = run.errors};
  }

  // Runs the input under sanitizers, where the language has them, and tells what they stopped it
  // for.
  virtual std::optional<Crash> inspect(const Input& /*input*/) { return std::nullopt; }

  // Nothing once trace() may be called, and otherwise why it may not.
  virtual std::optional<Message> prepare_tracing() { return msg::cannot_trace(); }
  // The driver's log then holds what trace.hpp describes.
  virtual Execution trace(const Input& /*input*/, TraceExtent /*extent*/, const Limits& /*limits*/,
                          const Unwanted& /*unwanted*/) {
    return {};
  }

  // The source is given only for a typed language.
  virtual ProbedBuild build_probed(Copy /*copy*/, const std::string& /*source*/) { return {}; }
  virtual Execution run_probed(const ProbeRun& /*how*/, const Input& /*input*/,
                               const Limits& /*limits*/, const Unwanted& /*unwanted*/) {
    return {};
  }

  // How a user can give it the input: a call of `solution`, or else a shell command.
  [[nodiscard]] virtual std::optional<std::string> how_to_repeat(const Input& /*input*/) const {
    return std::nullopt;
  }
};

}  // namespace tessera::judge
