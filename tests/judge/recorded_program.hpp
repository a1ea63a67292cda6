// A real program, replayed from what it once did, so that no compiler or interpreter is needed.
//
// recordings/NAME.xz holds its source, and its answer, crash or trace for each input that a test
// gave it. record.py has the programs, and records them again.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "judge/core/executor.hpp"
#include "judge/core/problem.hpp"

namespace tessera::judge {

// For one thread. It throws if it is asked for something that was not recorded.
class RecordedProgram : public Executor {
 public:
  RecordedProgram(const Terms& terms, std::string name);

  [[nodiscard]] const Build& build() const override { return build_; }
  Execution run(const Input& input, const Limits& limits, const Unwanted& unwanted) override;
  Crash read_crash(const Run& run, const Limits& limits) override;
  std::optional<Crash> inspect(const Input& input) override;
  std::optional<Message> prepare_tracing() override { return std::nullopt; }
  Execution trace(const Input& input, TraceExtent extent, const Limits& limits,
                  const Unwanted& unwanted) override;
  ProbedBuild build_probed(Copy copy, const std::string& source) override;
  Execution run_probed(const ProbeRun& how, const Input& input, const Limits& limits,
                       const Unwanted& unwanted) override;

 private:
  using Fields = std::vector<std::string>;

  const Fields& entry(const std::string& key, const std::function<Fields(Executor&)>& ask);

  std::string name_;
  Terms terms_;
  std::map<std::string, Fields> entries_;
  Build build_;
  std::unique_ptr<Executor> real_;  // Only while recording.
  bool can_trace_ = false;
  std::optional<std::string> unbuilt_copy_;
};

}  // namespace tessera::judge
