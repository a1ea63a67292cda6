#include "judge/store/folder.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/utf16.hpp"
#include "judge/exec/file.hpp"
#include "messages/host.hpp"

namespace tessera::judge {
namespace {

namespace fs = std::filesystem;

// Far more than any legal input needs.
constexpr std::size_t kMaxFileBytes = std::size_t{1} << 20U;

StoredTest read_test(const Problem& problem, const fs::path& path) {
  StoredTest test = {path};
  for (const char* extension : {".ans", ".out"}) {
    const fs::path answer = fs::path(path).replace_extension(extension);
    if (fs::exists(answer))
      test.answer = trimmed(from_unicode(read_file(answer, kMaxFileBytes)), kWhiteSpace);
  }
  const std::string text = read_file(path, kMaxFileBytes);
  try {
    if (text.size() == kMaxFileBytes) throw Error(msg::stored_input_too_large());
    test.legal = problem.read_stored(text);
  } catch (const Error& error) {
    test.why_illegal = error.message();
  }
  return test;
}

bool is_taken(const fs::path& path) { return fs::exists(fs::symlink_status(path)); }

}  // namespace

std::vector<StoredTest> read_tests(const Problem& problem, const fs::path& folder) {
  std::vector<fs::path> paths;
  std::error_code error;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder, error)) {
    if (entry.path().extension() == ".in" && !entry.is_directory()) paths.push_back(entry.path());
  }
  if (error) throw Error(msg::cannot_read_folder(folder.string(), system_cause(error.value())));
  if (paths.empty()) throw Error(msg::no_input_files(folder.string()));
  std::sort(paths.begin(), paths.end());
  std::vector<StoredTest> tests;
  tests.reserve(paths.size());
  for (const fs::path& path : paths) tests.push_back(read_test(problem, path));
  return tests;
}

void write_tests(const Problem& problem, const std::vector<Test>& tests, const fs::path& folder) {
  std::vector<std::pair<fs::path, std::string>> files;
  for (const Test& test : tests) {
    files.emplace_back(folder / (test.name + ".in"), test.input);
    files.emplace_back(folder / (test.name + ".out"), problem.answer(test.input) + '\n');
  }
  std::error_code error;
  fs::create_directories(folder, error);
  if (error) throw Error(msg::cannot_make_folder(folder.string(), system_cause(error.value())));
  for (const auto& [path, content] : files) {
    if (is_taken(path)) throw Error(msg::name_taken(path.string()));
  }
  std::size_t written = 0;
  try {
    for (; written < files.size(); ++written)
      write_file(files[written].first, files[written].second);
  } catch (const Error&) {
    while (written > 0) fs::remove(files[--written].first, error);
    throw;
  }
}

fs::path save_case(const Problem& problem, const Input& input, const fs::path& folder) {
  for (int number = 1;; ++number) {
    const std::string name = concat(problem.terms().id, "-case-", number);
    fs::path path = folder / (name + ".in");
    const bool has_output = is_taken(folder / (name + ".out"));
    if (has_output && fs::is_regular_file(path) && read_file(path, kMaxFileBytes) == input)
      return path;
    if (has_output || is_taken(path)) continue;
    write_tests(problem, {{name, input}}, folder);
    return path;
  }
}

}  // namespace tessera::judge
