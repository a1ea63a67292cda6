// The files that define a problem: from flags, a folder in testcase.ac's layout, or a Kattis
// package.
#pragma once

#include <atomic>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "judge/core/problem.hpp"

namespace tessera::judge {

inline constexpr std::size_t kMostInputBytes = std::size_t{64} << 20U;

struct HelperFile {
  std::string path;
  std::vector<std::string> arguments;
};

struct ProblemFiles {
  std::string id;
  std::string title;
  std::vector<std::string> references;  // The first whose tools are installed is used.
  std::vector<HelperFile> generators;
  std::vector<std::string> fixed;  // Inputs, and programs that each print one.
  std::string validator;
  HelperFile checker;
  std::string include;                          // A folder of headers, such as testlib.h.
  std::map<std::string, std::string> dialects;  // By file name, as metadata.yaml's `codes`.
  std::string usual_dialect;
  double seconds = 2;
  std::uint64_t memory_mib = 512;
  double budget_seconds = 10;
  std::optional<double> tolerance;
  Comparison comparison = Comparison::kLines;
  bool is_function = false;
  bool has_several_answers = false;
  bool has_no_input = false;
  bool has_metadata = false;
  bool ignores_case = false;  // This and the next are as in folder::Parts.
  bool is_kattis_package = false;
  std::string invocation;  // The arguments of `tessera check` that name this problem.

  [[nodiscard]] bool has_inputs() const {
    return !generators.empty() || !fixed.empty() || has_no_input;
  }
  [[nodiscard]] std::vector<std::string> paths() const;
};

// In problem_folder.cpp.
ProblemFiles read_problem_folder(const std::filesystem::path& folder);

// Whether a fixed input is a program that prints one.
bool is_maker(const std::filesystem::path& path);

// The file beside an input that holds its answer.
std::optional<std::filesystem::path> answer_file_of(const std::filesystem::path& input);

// A whole file, with plain line ends.
std::string text_in(const std::filesystem::path& path);

// Builds its programs side by side. With no reference, most of the `solutions` tell how many
// arguments a function takes. Throws InputError, which names any program that is at fault.
std::unique_ptr<Problem> build_problem(const ProblemFiles& files,
                                       const std::vector<std::filesystem::path>& solutions,
                                       int jobs, const std::atomic<bool>& cancel);

}  // namespace tessera::judge
