// The solutions that a command line names, and checking them side by side.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "judge/core/check.hpp"
#include "judge/hosts/posix/submission_file.hpp"

namespace tessera::cli {

struct Source {
  std::string name;
  bool was_named = true;  // As opposed to found in a folder.
};

// Folders are searched to any depth, in name order.
std::vector<Source> sources_in(const std::vector<std::string>& paths);

// Hands over each report in the sources' order, on one thread at a time. If it throws, it has
// first handed over all that were finished. If `may_skip`, one that cannot be judged is SKIP.
void check_all(const judge::Problem& problem, const std::vector<judge::SubmissionFile>& submissions,
               bool may_skip, const judge::CheckSettings& settings,
               const std::function<void(judge::Report)>& deliver);

}  // namespace tessera::cli
