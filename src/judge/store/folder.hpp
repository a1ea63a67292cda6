// Tests as files: NAME.in beside NAME.out or NAME.ans.
#pragma once

#include <filesystem>
#include <vector>

#include "judge/core/audit.hpp"
#include "judge/core/problem.hpp"

namespace tessera::judge {

// In name order, to any depth. Throws if the folder has no .in file.
std::vector<std::filesystem::path> input_files_in(const std::filesystem::path& folder);
std::vector<StoredTest> read_tests(const Problem& problem, const std::filesystem::path& folder);

void make_folder(const std::filesystem::path& folder);

// Writes all or nothing, and overwrites nothing.
void write_tests(const Problem& problem, const std::vector<Test>& tests,
                 const std::filesystem::path& folder);

// Under a name of its own, which it returns. Saving the same input again changes nothing.
// NAME.repeat gets the call or the command that repeats the report's failure.
std::filesystem::path save_case(const Problem& problem, const Report& report,
                                const std::filesystem::path& folder);

}  // namespace tessera::judge
