// Which file of a problem's folder is which.
#include <yaml-cpp/yaml.h>

#include <algorithm>
#include <cstdlib>
#include <set>

#include "base/error.hpp"
#include "judge/languages/language.hpp"
#include "judge/store/folder.hpp"
#include "judge/store/problem_files.hpp"
#include "messages/host.hpp"

namespace tessera::judge {
namespace {

namespace fs = std::filesystem;

constexpr double kMostMemoryMib = 1U << 26U;

template <typename Read>
void read_yaml(const fs::path& path, const Read& read) {
  try {
    read(YAML::Load(text_in(path)));
  } catch (const YAML::Exception& error) {
    throw Error(msg::bad_metadata(path.string(), std::max(error.mark.line, 0) + 1, error.msg));
  }
}

// As on testcase.ac, 0 stands for the usual limit.
double limit_in(const fs::path& path, const YAML::Node& map, const char* key, double usual) {
  const double value = map && map[key] ? map[key].as<double>(-1) : 0;
  if (!(value >= 0))
    throw Error(msg::bad_metadata_number(path.string(), map[key].Mark().line + 1, key));
  return value == 0 ? usual : value;
}

void read_limits(const fs::path& path, const YAML::Node& map, const char* time_key,
                 double units_a_second, const char* memory_key, ProblemFiles& files) {
  files.seconds = limit_in(path, map, time_key, files.seconds * units_a_second) / units_a_second;
  files.memory_mib = static_cast<std::uint64_t>(std::min(
      limit_in(path, map, memory_key, static_cast<double>(files.memory_mib)), kMostMemoryMib));
  files.has_metadata = true;
}

void read_metadata(const fs::path& path, ProblemFiles& files) {
  read_yaml(path, [&](const YAML::Node& metadata) {
    const auto is_true = [&](const char* key) { return metadata[key] && metadata[key].as<bool>(); };
    read_limits(path, metadata, "timeLimitMs", 1000, "memoryLimitMb", files);
    files.title = metadata["title"].as<std::string>("");
    files.is_function = is_true("call");
    files.has_several_answers = is_true("isSpecialJudge");
    files.has_no_input = is_true("outputOnly");
    for (const auto& code : metadata["codes"])
      files.dialects[code.first.as<std::string>()] = code.second.as<std::string>();
  });
}

void read_plain_folder(const fs::path& folder, ProblemFiles& files) {
  std::error_code error;
  const std::set<fs::path> entries(fs::directory_iterator(folder, error), {});
  if (error) throw Error(msg::cannot_read_folder(folder.string(), system_cause(error.value())));
  for (const fs::path& entry : entries) {
    const std::string path = entry.string();
    const std::string name = entry.filename().string();
    const bool is_answer = contains(name, ".out") || name.ends_with(".ans");
    if (!fs::is_regular_file(entry) || name.starts_with('.') || is_answer) continue;
    const bool is_program = find_language(name) != nullptr;
    if (name == "metadata.yaml") {
      read_metadata(entry, files);
    } else if (name.starts_with("correct")) {
      files.references.push_back(path);
    } else if (name.starts_with("generator") || is_maker(entry)) {
      if (is_program)
        is_maker(entry) ? files.fixed.push_back(path) : files.generators.push_back({path});
    } else if (entry.stem() == "validator" || entry.stem() == "checker") {
      if (entry.has_extension())
        (entry.stem() == "checker" ? files.checker.path : files.validator) = path;
    } else if (name.starts_with("testcase") || name.ends_with(".in") || contains(name, ".in.")) {
      files.fixed.push_back(path);
    }
  }
}

// In name order, in these folders and those below.
std::vector<std::string> files_in(const fs::path& package,
                                  std::initializer_list<const char*> folders,
                                  bool (*is_wanted)(const fs::path&)) {
  std::set<std::string> paths;
  for (const char* folder : folders) {
    std::error_code missing;
    for (const fs::path& path : fs::recursive_directory_iterator(package / folder, missing)) {
      if (is_wanted(path) && !path.filename().string().starts_with('.'))
        paths.insert(path.string());
    }
  }
  return {paths.begin(), paths.end()};
}

bool is_program(const fs::path& path) { return find_language(path.string()) != nullptr; }
bool is_input(const fs::path& path) { return path.extension() == ".in"; }

// Those of Kattis's default output validator.
void read_validator_flags(const std::vector<std::string>& flags, ProblemFiles& files) {
  files.comparison = Comparison::kWords;
  files.ignores_case = true;
  for (std::size_t i = 0; i < flags.size(); ++i) {
    if (flags[i] == "case_sensitive") files.ignores_case = false;
    if (flags[i] == "space_change_sensitive") files.comparison = Comparison::kLines;
    if (flags[i].starts_with("float_") && i + 1 < flags.size())
      files.tolerance =
          std::max(files.tolerance.value_or(0), std::strtod(flags[i + 1].c_str(), nullptr));
  }
}

// A list, or words with spaces between.
void add_words(const YAML::Node& node, std::vector<std::string>& words) {
  if (!node) return;
  for (const YAML::Node& item : node) words.push_back(item.as<std::string>(""));
  const auto text = node.IsScalar() ? node.as<std::string>() : "";
  for (const std::string_view word : split(text, ' ')) {
    if (!word.empty()) words.emplace_back(word);
  }
}

void read_kattis_package(const fs::path& package, ProblemFiles& files) {
  std::vector<std::string> kinds;
  std::vector<std::string>& flags = files.checker.arguments;
  const fs::path settings = package / "problem.yaml";
  for (const fs::path& path : {package / ".timelimit", package / "data/testdata.yaml",
                               package / "data/secret/test_group.yaml", settings}) {
    if (!fs::exists(path)) continue;
    read_yaml(path, [&](const YAML::Node& node) {
      if (node.IsScalar()) return void(files.seconds = node.as<double>());
      if (path == settings) read_limits(path, node["limits"], "time_limit", 1, "memory", files);
      for (const char* key : {"type", "validation"}) add_words(node[key], kinds);
      for (const char* key : {"validator_flags", "output_validator_flags", "output_validator_args"})
        add_words(node[key], flags);
    });
  }
  const auto is = [&](const char* kind) {
    return std::count(kinds.begin(), kinds.end(), kind) > 0;
  };
  if (is("interactive") || is("multi-pass"))
    throw Error(msg::package_is_interactive(package.string()));
  files.is_kattis_package = true;
  read_validator_flags(flags, files);
  files.fixed = files_in(package, {"data/sample", "data/secret"}, is_input);
  files.references = files_in(package, {"submissions/accepted"}, is_program);
  // One of several would pass an input that another refuses.
  const auto validators =
      files_in(package, {"input_validators", "input_format_validators"}, [](const fs::path& path) {
        return is_program(path) || path.extension() == ".ctd" || path.extension() == ".viva";
      });
  if (validators.size() == 1 && is_program(validators[0])) files.validator = validators[0];
  if (!is("custom") && !fs::exists(package / "output_validator")) return;
  const auto checkers = files_in(package, {"output_validators", "output_validator"}, is_program);
  if (checkers.size() != 1) throw Error(msg::output_validator_unusable(package.string()));
  files.checker.path = checkers[0];
}

}  // namespace

ProblemFiles read_problem_folder(const fs::path& folder) {
  ProblemFiles files = {.id = fs::canonical(folder).filename().string(), .usual_dialect = "cpp23"};
  read_plain_folder(folder, files);
  if (files.references.empty() && fs::exists(folder / "problem.yaml"))
    read_kattis_package(folder, files);
  // Where online-judge-tools puts the samples.
  if (!files.has_inputs()) files.fixed = files_in(folder, {"test"}, is_input);
  // A compiled reference gives the most tests in the time.
  std::stable_partition(
      files.references.begin(), files.references.end(),
      [](const std::string& name) { return name.ends_with(".cpp") || name.ends_with(".c"); });
  return files;
}

}  // namespace tessera::judge
