// One input, given to a program and judged. Shrinking and diagnosing see programs only through
// this.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "judge/problem.hpp"

namespace tessera::judge {

enum class Verdict : std::uint8_t {
  kAccepted,
  kWrongAnswer,
  kRuntimeError,
  kTimeLimit,
  kMemoryLimit,
  kOutputLimit,
  kCompileError
};

struct Run {
  Case input;
  std::uint64_t expected = 0;
  Verdict verdict = Verdict::kAccepted;
  std::string got;                     // What it printed or returned, cut if long.
  std::optional<std::int64_t> number;  // The answer in that.
  bool noisy = false;                  // There is more in it than the answer.
  int code = 0;                        // An exit code, or minus a signal.
  std::string cause;                   // Why it was stopped, or how it crashed.
  std::string errors;                  // From standard error.

  [[nodiscard]] bool failed() const { return verdict != Verdict::kAccepted; }
  [[nodiscard]] bool answered() const { return !failed() || verdict == Verdict::kWrongAnswer; }
  [[nodiscard]] bool too_low() const {
    return number && *number < static_cast<std::int64_t>(expected);
  }
  [[nodiscard]] bool fails_like(const Run& other) const {
    return verdict == other.verdict && code == other.code &&
           number.has_value() == other.number.has_value() && too_low() == other.too_low();
  }
};

using RunTest = std::function<bool(const Run&)>;

class Runner {
 public:
  Runner() = default;
  Runner(const Runner&) = delete;
  Runner& operator=(const Runner&) = delete;
  virtual ~Runner() = default;

  // Runs the inputs up to the first that `stops`, and returns that one. The result is as if they
  // ran one by one; an input that has run before does not run again.
  virtual std::optional<Run> run_until(const std::vector<Case>& inputs, const RunTest& stops) = 0;

  [[nodiscard]] virtual const std::vector<Run>& history() const = 0;

  Run run(const Case& input) {
    return run_until({input}, [](const Run& /*run*/) { return true; }).value_or(Run{});
  }
  void run_all(const std::vector<Case>& inputs) {
    run_until(inputs, [](const Run& /*run*/) { return false; });
  }
};

// Fills in got, number, noisy and the verdict of a program that ended well. Among debug prints,
// the answer is the last number, or the first if that one is right.
void judge_output(std::string_view output, Run& run);

}  // namespace tessera::judge
