// What is wrong with a set of tests.
#pragma once

#include <string>
#include <vector>

#include "judge/suite/folder.hpp"

namespace tessera::judge {

struct Audit {
  std::vector<std::string> findings;  // Empty if the set is sound.
  std::string summary;
};

Audit audit(const Problem& problem, const std::vector<StoredTest>& tests, Language language);

}  // namespace tessera::judge
