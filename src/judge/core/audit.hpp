// What is wrong with a set of tests.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/core/problem.hpp"

namespace tessera::judge {

struct StoredTest {
  std::string path;
  std::optional<StoredInput> legal;
  Message why_illegal;
  std::optional<std::string> answer;
};

struct Audit {
  Messages faults;       // Empty if the set is sound.
  Messages unmet_goals;  // Coverage goals that no test is shown to meet.
  Message summary;
};

Audit audit(const Problem& problem, const std::vector<StoredTest>& tests);

}  // namespace tessera::judge
