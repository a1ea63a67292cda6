// A program that is a function, for driving the core with no process.
#pragma once

#include <functional>
#include <string>
#include <utility>

#include "judge/core/executor.hpp"

namespace tessera::judge {

class MemoryExecutor : public Executor {
 public:
  using Program = std::function<Execution(const Input&)>;

  explicit MemoryExecutor(Program program, Build build = {})
      : program_(std::move(program)), build_(std::move(build)) {}

  [[nodiscard]] const Build& build() const override { return build_; }
  Execution run(const Input& input, const Limits& /*limits*/,
                const Unwanted& /*unwanted*/) override {
    return program_(input);
  }

 private:
  Program program_;
  Build build_;
};

inline Execution printing(std::string output) {
  return {.outcome = {.end = Outcome::End::kExited}, .output = std::move(output)};
}

inline Execution ending(Outcome::End end, int code = 0) { return {.outcome = {end, code}}; }

}  // namespace tessera::judge
