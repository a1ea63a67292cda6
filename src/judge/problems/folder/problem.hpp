// Any problem, from the programs that define it.
#pragma once

#include <atomic>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/error.hpp"
#include "judge/core/executor.hpp"
#include "judge/core/problem.hpp"

namespace tessera::judge::folder {

// A fault of the problem's own programs or files. It is never a solution's verdict.
struct SetterError : Error {
  using Error::Error;
};

struct Helper {
  std::string name;
  std::unique_ptr<Executor> program;  // Null if the problem has none.
};

struct FixedInput {
  std::string name;
  // A file is read only when its test runs, since a problem's files may not all fit in memory.
  std::size_t bytes = SIZE_MAX;
  std::function<Input()> read;
  std::unique_ptr<Executor> maker;  // If a program prints the input instead.
  std::function<std::optional<std::string>()> read_answer;
};

struct Parts {
  Terms terms;
  double budget_seconds = 0;  // For finding a failure.
  Helper reference;           // With none, each fixed input needs its answer.
  Helper validator;
  Helper checker;
  std::vector<Helper> generators;
  std::vector<FixedInput> fixed;
  std::optional<double> tolerance;
  bool has_several_answers = false;
  const std::atomic<bool>* cancel = nullptr;
};

// Its functions throw SetterError.
std::unique_ptr<Problem> make_problem(Parts parts);

}  // namespace tessera::judge::folder
