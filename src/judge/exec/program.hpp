// A solution, built once and then run in a fresh process and folder for each input.
#pragma once

#include <atomic>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "judge/core/problem.hpp"
#include "judge/exec/file.hpp"
#include "judge/exec/supervisor.hpp"

namespace tessera::judge {

struct Submission {
  std::string name;  // A file, or a shell command.
  bool is_command = false;
  std::vector<Parameter> parameters;
  bool sanitize = false;

  [[nodiscard]] bool defines_solution() const { return !parameters.empty(); }
};

// What a language makes of a submission.
struct Launch {
  std::vector<std::string> arguments;
  Allowance allowance;
  std::optional<std::string> compile_error = std::nullopt;
  bool can_be_sanitized = false;
  std::string copy = {};  // The path of the judge's copy, as messages show it.
};

class Program : public Executor {
 public:
  // Throws InputError for a file that cannot be judged, or a missing compiler.
  Program(Submission submission, const std::atomic<bool>& cancel);

  [[nodiscard]] const Build& build() const override { return summary_; }
  Execution run(const Input& input, const Limits& limits, const Unwanted& cancelled) override;
  Crash read_crash(const Run& run) override;

 private:
  [[nodiscard]] std::string in_users_terms(std::string message) const;

  Submission submission_;
  ScratchFolder folder_;
  Launch build_;
  Build summary_;
  std::vector<std::filesystem::path> links_;  // What a command needs from the current folder.
};

}  // namespace tessera::judge
