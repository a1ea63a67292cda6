// The runner for real programs: several processes at a time.
#pragma once

#include <atomic>
#include <map>
#include <stdexcept>

#include "judge/process/program.hpp"
#include "judge/run.hpp"

namespace tessera::judge {

struct Interrupted : std::runtime_error {
  Interrupted() : std::runtime_error("interrupted") {}
};

// What was seen over all runs.
struct Observations {
  double longest_seconds = 0;
  double longest_finished_seconds = 0;
  std::uint64_t peak_bytes = 0;
  bool read_a_file = false;
  bool wrote_a_file = false;
  bool skipped_trial_calls = false;
  bool printed_beside_result = false;
};

class Examiner : public Runner {
 public:
  struct Settings {
    Limits limits;
    int jobs = 1;
    Language language = Language::kEnglish;
    const std::atomic<bool>* cancel = nullptr;
    std::function<void(std::size_t runs)> on_run;  // Called on the caller's thread.
  };

  Examiner(const Problem& problem, const Program& program, Settings settings)
      : problem_(problem), program_(program), settings_(std::move(settings)) {}

  // Throws Interrupted once `cancel` is set.
  std::optional<Run> run_until(const std::vector<Case>& inputs, const RunTest& stops) override;
  [[nodiscard]] const std::vector<Run>& history() const override { return history_; }
  [[nodiscard]] const Observations& observations() const { return observations_; }

 private:
  [[nodiscard]] Run judge(const Case& input, const Execution& execution) const;
  void observe(const Execution& execution);

  const Problem& problem_;
  const Program& program_;
  Settings settings_;
  std::vector<Run> history_;
  std::map<std::string, std::size_t> by_text_;
  Observations observations_;
};

}  // namespace tessera::judge
