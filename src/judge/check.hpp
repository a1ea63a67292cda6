// The whole check of one solution: build, test, shrink, diagnose.
#pragma once

#include <atomic>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "judge/process/program.hpp"
#include "judge/run.hpp"

namespace tessera::judge {

struct CheckSettings {
  std::uint64_t seed = 1;
  std::vector<Case> first_cases;
  int jobs = 0;
  // Limits that are given here get no allowance for the language.
  std::optional<double> time_limit_seconds;
  std::optional<std::uint64_t> memory_mib;
  Language language = Language::kEnglish;
  std::function<void(const std::string&)> on_progress;
};

struct Report {
  std::string solution;
  Verdict verdict = Verdict::kAccepted;
  std::optional<Run> failure;
  std::optional<std::string> diagnosis;
  std::vector<std::string> evidence;
  std::size_t runs = 0;
  std::uint64_t seed = 0;
  std::uint64_t max_ms = 0;
  std::uint64_t max_mib = 0;
};

// Throws Interrupted once `cancel` is set.
Report check(const Problem& problem, const Submission& submission, const CheckSettings& settings,
             const std::atomic<bool>& cancel);

}  // namespace tessera::judge
