// Checks solutions side by side.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "judge/core/check.hpp"
#include "judge/hosts/machine/submission_file.hpp"

namespace tessera::cli {

struct Task {
  const judge::Problem* problem = nullptr;
  judge::SubmissionFile file;
  judge::CheckSettings settings;
  std::optional<Message> obstacle;  // Why it cannot be judged.
  bool problem_is_at_fault = false;
};

// Hands over each report in the tasks' order, on one thread at a time. If it throws, it has first
// handed over all that were finished. If `may_skip`, one that cannot be judged is SKIP.
void check_all(std::vector<Task>& tasks, int jobs, bool may_skip,
               const std::function<void(std::size_t task, const judge::Report&)>& deliver);

}  // namespace tessera::cli
