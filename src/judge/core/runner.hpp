// Gives inputs to a program, several at a time, judges each run and remembers it.
#pragma once

#include <atomic>
#include <functional>
#include <map>
#include <optional>
#include <unordered_map>
#include <vector>

#include "judge/core/executor.hpp"
#include "judge/core/problem.hpp"

namespace tessera::judge {

// What was seen over all runs.
struct Observations {
  double longest_seconds = 0;
  double longest_finished_seconds = 0;
  Input slowest_input;
  std::uint64_t peak_bytes = 0;
  Messages remarks;                                       // Each once.
  std::map<std::uint64_t, std::size_t> expected_answers;  // How often each was, by its fingerprint.
};

// Fills in the run's answer and verdict from its output: by the oracle, and then by its spacing.
// Returns any remark.
std::optional<Message> grade(const Problem& problem, std::string_view output, Run& run);

using RunTest = std::function<bool(const Run&)>;

class Runner {
 public:
  struct Settings {
    Limits limits;
    int jobs = 1;
    const std::atomic<bool>* cancel = nullptr;
    std::function<void(std::size_t runs)> on_run;  // Called on the caller's thread.
  };

  Runner(const Problem& problem, Executor& executor, Settings settings)
      : problem_(problem), executor_(executor), settings_(std::move(settings)) {}

  // Runs the inputs up to the first that `stops`, and returns that one. The result is as if they
  // ran one by one; an input whose run is in the history does not run again. Throws Interrupted
  // once `cancel` is set.
  std::optional<Run> run_until(const std::vector<Input>& inputs, const RunTest& stops);

  Run run(const Input& input) {
    return run_until({input}, [](const Run& /*run*/) { return true; }).value_or(Run{});
  }

  // Runs the input again, with no shortcut of the executor's. The history does not keep it.
  Run run_afresh(const Input& input);
  // The same, but the new run takes the place of the one that timed out.
  Run run_alone(const Input& input);
  // Runs it again several times, likewise unrecorded, but as fast as the executor can.
  std::vector<Run> repeat(const Input& input, std::size_t times);
  // For an execution that the caller has made itself.
  [[nodiscard]] Run judged(const Input& input, Execution execution) const {
    return judge(input, std::move(execution)).run;
  }
  // Drops the history, for when a warm runtime has given a result that a fresh one does not.
  void forget();

  [[nodiscard]] const Problem& problem() const { return problem_; }
  [[nodiscard]] Executor& executor() const { return executor_; }
  // The first run whose output holds an answer and more; null if there is none.
  [[nodiscard]] const Run* first_noisy_run() const { return noisy_ ? &*noisy_ : nullptr; }
  // What a run has usually taken, in CPU time or in waiting.
  [[nodiscard]] double typical_seconds() const;
  // `runs`, halved until they take at most `seconds`. A count that followed the clock more closely
  // would keep a seed from repeating its run.
  [[nodiscard]] std::size_t affordable(std::size_t runs, double seconds) const;
  [[nodiscard]] bool has_run(const Input& input) const {
    return by_input_.contains(fingerprint(input));
  }
  // Null unless the history has it.
  [[nodiscard]] const Run* known_run(const Input& input) const;
  [[nodiscard]] std::size_t runs() const { return by_input_.size(); }
  // Once it is large, it takes only small runs.
  [[nodiscard]] const std::vector<Run>& history() const { return history_; }
  [[nodiscard]] const Observations& observations() const { return observations_; }
  [[nodiscard]] const Limits& limits() const { return settings_.limits; }
  [[nodiscard]] int jobs() const { return settings_.jobs; }
  [[nodiscard]] bool cancelled() const { return settings_.cancel != nullptr && *settings_.cancel; }

 private:
  // A run, and what else its execution showed.
  struct Judged {
    Run run;
    Outcome outcome;
    Messages remarks;
    std::uint64_t expected = 0;  // Its fingerprint.
  };

  [[nodiscard]] Judged judge(const Input& input, Execution execution) const;
  void record(const Judged& judged);

  const Problem& problem_;
  Executor& executor_;
  Settings settings_;
  std::vector<Run> history_;
  std::vector<double> seconds_;
  // By an input's fingerprint, its place in the history, if it has one.
  std::unordered_map<std::uint64_t, std::optional<std::size_t>> by_input_;
  std::size_t history_bytes_ = 0;
  std::optional<Run> noisy_;
  Observations observations_;
};

}  // namespace tessera::judge
