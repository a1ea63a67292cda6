#include "judge/suite/folder.hpp"

#include <algorithm>
#include <sstream>

#include "judge/process/file.hpp"
#include "judge/process/source.hpp"
#include "judge/validate.hpp"
#include "read/number.hpp"
#include "tessera/error.hpp"

namespace tessera::judge {
namespace {

namespace fs = std::filesystem;

// Far more than any legal input needs.
constexpr std::size_t kMaxFileBytes = std::size_t{1} << 20U;

// The text less the white space that no solution would notice.
std::string essence(const Problem& problem, const std::string& text) {
  std::string kept;
  std::istringstream lines(text);
  for (std::string line; std::getline(lines, line);) {
    std::istringstream words(line);
    for (std::string word; words >> word;) kept += problem.is_fit() ? word : word + ' ';
    if (!problem.is_fit()) kept += '\n';
  }
  return kept.erase(kept.find_last_not_of('\n') + 1);
}

StoredTest read_test(const Problem& problem, const fs::path& path, Language language) {
  StoredTest test = {path};
  for (const char* extension : {".ans", ".out"}) {
    const fs::path answer = fs::path(path).replace_extension(extension);
    if (fs::exists(answer))
      test.answer = read::trimmed(plain_source(read_file(answer, kMaxFileBytes)), " \t\r\n");
  }
  const std::string text = read_file(path, kMaxFileBytes);
  try {
    if (text.size() == kMaxFileBytes) throw InputError("it is larger than any legal input");
    std::vector<Case> cases = problem.parse(text, path.filename().string());
    test.illegal =
        cases.size() > 1
            ? say(language, {"it holds {0} cases", "케이스가 {0}개 들어 있습니다"}, cases.size())
            : why_illegal(problem, cases[0], language).value_or("");
    test.in_judges_format = essence(problem, text) == essence(problem, problem.text(cases[0]));
    if (test.illegal.empty()) test.input = std::move(cases[0]);
  } catch (const InputError& error) {
    test.illegal = replaced(error.what(), printable(path.filename().string()) + ": ", "");
  }
  return test;
}

bool is_taken(const fs::path& path) { return fs::exists(fs::symlink_status(path)); }

}  // namespace

std::vector<StoredTest> read_tests(const Problem& problem, const fs::path& folder,
                                   Language language) {
  std::vector<fs::path> paths;
  std::error_code error;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder, error)) {
    if (entry.path().extension() == ".in" && !entry.is_directory()) paths.push_back(entry.path());
  }
  if (error) throw std::system_error(error, folder.string() + ": cannot read the folder");
  if (paths.empty()) throw InputError(folder.string() + ": there is no .in file in the folder");
  std::sort(paths.begin(), paths.end());
  std::vector<StoredTest> tests;
  tests.reserve(paths.size());
  for (const fs::path& path : paths) tests.push_back(read_test(problem, path, language));
  return tests;
}

void write_tests(const Problem& problem, const std::vector<Test>& tests, const fs::path& folder) {
  std::vector<std::pair<fs::path, std::string>> files;
  for (const Test& test : tests) {
    files.emplace_back(folder / (test.name + ".in"), problem.text(test.input));
    files.emplace_back(folder / (test.name + ".out"), concat(problem.answer(test.input), '\n'));
  }
  std::error_code error;
  fs::create_directories(folder, error);
  if (error) throw std::system_error(error, folder.string() + ": cannot make the folder");
  for (const auto& [path, content] : files) {
    if (is_taken(path)) throw InputError(path.string() + " exists already, so nothing was written");
  }
  std::size_t written = 0;
  try {
    for (; written < files.size(); ++written)
      write_file(files[written].first, files[written].second);
  } catch (const std::system_error&) {
    while (written > 0) fs::remove(files[--written].first, error);
    throw;
  }
}

fs::path save_case(const Problem& problem, const Case& one, const fs::path& folder) {
  const std::string text = problem.text(one);
  for (int number = 1;; ++number) {
    const std::string name = concat(problem.id, "-case-", number);
    fs::path input = folder / (name + ".in");
    const bool has_output = is_taken(folder / (name + ".out"));
    if (has_output && fs::is_regular_file(input) && read_file(input, kMaxFileBytes) == text)
      return input;
    if (has_output || is_taken(input)) continue;
    write_tests(problem, {{name, one}}, folder);
    return input;
  }
}

}  // namespace tessera::judge
