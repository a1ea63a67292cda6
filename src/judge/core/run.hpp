// One input, given to a program and judged.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "base/message.hpp"

namespace tessera::judge {

// The text that a program gets, exactly.
using Input = std::string;

enum class Verdict : std::uint8_t {
  kAccepted,
  kWrongAnswer,
  kRuntimeError,
  kTimeLimit,
  kMemoryLimit,
  kOutputLimit,
  kCompileError,
  kSkipped
};

struct Run {
  Input input;
  std::string expected;
  Verdict verdict = Verdict::kAccepted;
  std::string got;                    // What it printed or returned, cut if long.
  std::optional<std::string> answer;  // The answer in that.
  bool too_low = false;               // Where answers have an order.
  bool noisy = false;                 // There is more in it than the answer.
  bool is_misspaced = false;          // It is noisy by its white space alone.
  bool is_overlong = false;           // It is longer than the right answer, perhaps by noise.
  int code = 0;                       // An exit code, or minus a signal.
  Message cause;           // Why it was stopped, how it ended, or what is wrong with its output.
  std::string errors;      // Standard error, kept if it may tell why.
  std::string driver_log;  // For Executor::read_crash.
  bool ignored_input = false;
  double seconds = 0;  // Of CPU time, or of waiting if that was far longer.

  [[nodiscard]] bool failed() const { return verdict != Verdict::kAccepted; }
  [[nodiscard]] bool answered() const { return !failed() || verdict == Verdict::kWrongAnswer; }
  [[nodiscard]] bool timed_out() const { return verdict == Verdict::kTimeLimit; }
  [[nodiscard]] bool fails_like(const Run& other) const {
    return verdict == other.verdict && code == other.code &&
           answer.has_value() == other.answer.has_value() && too_low == other.too_low &&
           (failed() || (noisy == other.noisy && is_misspaced == other.is_misspaced));
  }
};

}  // namespace tessera::judge
