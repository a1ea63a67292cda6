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
  std::vector<std::string> arguments;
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
  Helper reference;           // With none, not even a name, each fixed input needs its answer.
  Helper validator;
  Helper checker;
  std::vector<Helper> generators;
  std::vector<FixedInput> fixed;
  std::optional<double> tolerance;
  bool has_several_answers = false;
  bool takes_one_argument = false;  // Of a function, whose samples may lack the outer list.
  bool ignores_case = false;
  // Its inputs are known to be legal, and its checker is an output validator, which reads the
  // output and exits with 42 if that is right and 43 if not.
  bool is_kattis_package = false;
  const std::atomic<bool>* cancel = nullptr;
};

// Its functions throw SetterError.
std::unique_ptr<Problem> make_problem(Parts parts);

}  // namespace tessera::judge::folder
