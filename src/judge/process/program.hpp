// A solution, built once and then run in a fresh process and folder for each input.
#pragma once

#include <atomic>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "judge/process/file.hpp"
#include "judge/process/supervisor.hpp"

namespace tessera::judge {

// What a language is given on top of the problem's limits.
struct Allowance {
  double time_factor = 1;
  double extra_seconds = 0;
  std::uint64_t memory_factor = 1;
  int slowdown = 1;  // Roughly, against C++, once the extra time is counted.
};

struct Submission {
  std::string name;  // A file, or a shell command.
  bool is_command = false;
  bool defines_solution = false;  // It has a `solution` function and no main.
  bool sanitize = false;
};

// What a language makes of a submission.
struct Build {
  std::vector<std::string> arguments;
  Allowance allowance;
  std::optional<std::string> compile_error = std::nullopt;
  bool can_be_sanitized = false;
  std::string copy = {};  // The path of the judge's copy, as messages show it.
};

struct Execution {
  Outcome outcome;
  std::string output;
  std::string errors;
  std::optional<std::string> result;  // What `solution` returned.
  bool read_a_file = false;
  bool wrote_a_file = false;  // And printed nothing, so `output` is that file.
  bool skipped_trial_calls = false;
};

class Program {
 public:
  // Throws InputError for a file that cannot be judged, or a missing compiler.
  Program(Submission submission, const std::atomic<bool>& cancel);

  // Throws as the constructor would, without building.
  static void check(const Submission& submission);

  [[nodiscard]] const std::optional<std::string>& compile_error() const {
    return build_.compile_error;
  }
  [[nodiscard]] const Allowance& allowance() const { return build_.allowance; }
  [[nodiscard]] bool can_be_sanitized() const { return build_.can_be_sanitized; }
  [[nodiscard]] bool returns_result() const {
    return submission_.defines_solution && !submission_.is_command;
  }

  [[nodiscard]] Execution run(std::string_view input, const Limits& limits,
                              const std::function<bool()>& cancelled) const;

 private:
  [[nodiscard]] std::string in_users_terms(std::string message) const;

  Submission submission_;
  ScratchFolder folder_;
  Build build_;
  std::vector<std::filesystem::path> links_;  // What a command needs from the current folder.
};

}  // namespace tessera::judge
