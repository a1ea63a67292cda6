#include "judge/store/folder.hpp"

#include <algorithm>
#include <set>

#include "base/error.hpp"
#include "base/utf16.hpp"
#include "judge/hosts/machine/file.hpp"
#include "messages/host.hpp"

namespace tessera::judge {
namespace {

namespace fs = std::filesystem;

// Far more than any legal input needs.
constexpr std::size_t kMaxFileBytes = std::size_t{4} << 20U;

StoredTest read_test(const Problem& problem, const fs::path& path) {
  StoredTest test = {path.string()};
  for (const char* extension : {".ans", ".out"}) {
    const fs::path answer = fs::path(path).replace_extension(extension);
    if (fs::exists(answer))
      test.answer = trimmed(from_unicode(read_file(answer, kMaxFileBytes)), kWhiteSpace);
  }
  const std::string text = read_file(path, kMaxFileBytes);
  try {
    if (text.size() == kMaxFileBytes) throw Error(msg::stored_input_too_large());
    test.legal = problem.oracle.read_stored(text);
  } catch (const Error& error) {
    test.why_illegal = error.message();
  }
  return test;
}

// It follows links, and enters each real folder once. A Kattis package keeps what its validators
// must refuse in folders such as invalid_input.
void find_inputs(const fs::path& folder, std::set<fs::path>& visited,
                 std::vector<fs::path>& found) {
  std::error_code error;
  const std::set<fs::path> entries(fs::directory_iterator(folder, error), {});
  if (error) throw Error(msg::cannot_read_folder(folder.string(), system_cause(error.value())));
  if (!visited.insert(fs::canonical(folder)).second) return;
  for (const fs::path& entry : entries) {
    const std::string name = entry.filename().string();
    if (fs::is_directory(entry, error)) {
      if (!name.starts_with("invalid_")) find_inputs(entry, visited, found);
    } else if (entry.extension() == ".in" && !name.starts_with("._")) {
      found.push_back(entry);
    }
  }
}

bool is_taken(const fs::path& path) { return fs::exists(fs::symlink_status(path)); }

fs::path save_input(const Problem& problem, const Input& input, const fs::path& folder) {
  for (int number = 1;; ++number) {
    const std::string name = concat(problem.terms.id, "-case-", number);
    fs::path path = folder / (name + ".in");
    const bool has_output = is_taken(folder / (name + ".out"));
    if (has_output && fs::is_regular_file(path) && read_file(path, input.size() + 1) == input)
      return path;
    if (has_output || is_taken(path)) continue;
    write_tests(problem, {{name, input}}, folder);
    return path;
  }
}

}  // namespace

std::vector<fs::path> input_files_in(const fs::path& folder) {
  std::vector<fs::path> paths;
  std::set<fs::path> visited;
  find_inputs(folder, visited, paths);
  if (paths.empty()) throw Error(msg::no_input_files(folder.string()));
  std::sort(paths.begin(), paths.end());
  return paths;
}

void make_folder(const fs::path& folder) {
  std::error_code error;
  fs::create_directories(folder, error);
  if (error) throw Error(msg::cannot_make_folder(folder.string(), system_cause(error.value())));
}

std::vector<StoredTest> read_tests(const Problem& problem, const fs::path& folder) {
  const std::vector<fs::path> paths = input_files_in(folder);
  std::vector<StoredTest> tests;
  tests.reserve(paths.size());
  for (const fs::path& path : paths) tests.push_back(read_test(problem, path));
  return tests;
}

void write_tests(const Problem& problem, const std::vector<Test>& tests, const fs::path& folder) {
  std::vector<std::pair<fs::path, std::string>> files;
  for (const Test& test : tests) {
    files.emplace_back(folder / (test.name + ".in"), test.input);
    files.emplace_back(folder / (test.name + ".out"), problem.oracle.answer(test.input) + '\n');
  }
  make_folder(folder);
  for (const auto& [path, content] : files) {
    if (is_taken(path)) throw Error(msg::name_taken(path.string()));
  }
  std::size_t written = 0;
  try {
    for (; written < files.size(); ++written)
      write_file(files[written].first, files[written].second);
  } catch (const Error&) {
    std::error_code error;
    while (written > 0) fs::remove(files[--written].first, error);
    throw;
  }
}

fs::path save_case(const Problem& problem, const Report& report, const fs::path& folder) {
  fs::path path = save_input(problem, report.failure.value_or(Run{}).input, folder);
  const std::string line = printable(report.call.value_or(report.command.value_or(""))) + '\n';
  // Several solutions may fail on one input, and each gets its line.
  const fs::path repeats = fs::path(path).replace_extension(".repeat");
  if (line != "\n" && (!is_taken(repeats) || !contains(read_file(repeats, kMaxFileBytes), line)))
    write_file(repeats, line, O_CREAT | O_APPEND);
  return path;
}

}  // namespace tessera::judge
