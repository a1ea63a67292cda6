// Tests as files: NAME.in beside NAME.out or NAME.ans.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "judge/suite/generate.hpp"

namespace tessera::judge {

struct StoredTest {
  std::string path;
  std::optional<Case> input;  // Only if it is legal.
  std::string illegal;        // Why it is not.
  bool in_judges_format = false;
  std::optional<std::string> answer;
};

// In name order. Throws if the folder has no .in file.
std::vector<StoredTest> read_tests(const Problem& problem, const std::filesystem::path& folder,
                                   Language language);

// Writes all or nothing, and overwrites nothing.
void write_tests(const Problem& problem, const std::vector<Test>& tests,
                 const std::filesystem::path& folder);

// Under a name of its own, which it returns. Saving the same case again changes nothing.
std::filesystem::path save_case(const Problem& problem, const Case& one,
                                const std::filesystem::path& folder);

}  // namespace tessera::judge
