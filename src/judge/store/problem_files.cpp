#include "judge/store/problem_files.hpp"

#include <yaml-cpp/yaml.h>

#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "base/threads.hpp"
#include "base/utf16.hpp"
#include "judge/hosts/posix/file.hpp"
#include "judge/hosts/posix/submission_file.hpp"
#include "judge/problems/folder/problem.hpp"
#include "judge/store/folder.hpp"
#include "messages/host.hpp"

namespace tessera::judge {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kMostInputBytes = std::size_t{64} << 20U;
// A runtime's own memory would pass the few MiB that some problems allow.
constexpr std::uint64_t kLeastMemoryMib = 64;
constexpr std::uint64_t kMostMemoryMib = std::uint64_t{1} << 26U;

std::string text_in(const fs::path& path) {
  std::string text = read_file(path, kMostInputBytes);
  if (text.size() == kMostInputBytes) throw Error(msg::fixed_input_too_large(path.string()));
  return replaced(from_unicode(text), "\r\n", "\n");
}

void read_metadata(const fs::path& path, ProblemFiles& files) {
  try {
    const YAML::Node metadata = YAML::Load(text_in(path));
    const auto limit = [&](const char* key) {
      const auto value = metadata[key].as<std::int64_t>(0);
      if (value <= 0)
        throw Error(msg::bad_metadata_number(path.string(), metadata[key].Mark().line + 1, key));
      return static_cast<std::uint64_t>(value);
    };
    const auto is_true = [&](const char* key) { return metadata[key] && metadata[key].as<bool>(); };
    if (metadata["timeLimitMs"]) files.seconds = static_cast<double>(limit("timeLimitMs")) / 1000;
    if (metadata["memoryLimitMb"])
      files.memory_mib = std::min(limit("memoryLimitMb"), kMostMemoryMib);
    files.is_function = is_true("call");
    files.has_several_answers = is_true("isSpecialJudge");
    files.has_no_input = is_true("outputOnly");
    for (const auto& code : metadata["codes"])
      files.dialects[code.first.as<std::string>()] = code.second.as<std::string>();
  } catch (const YAML::Exception& error) {
    throw Error(msg::bad_metadata(path.string(), std::max(error.mark.line, 0) + 1, error.msg));
  }
}

bool is_maker(const fs::path& path) { return path.filename().string().starts_with("singlegen"); }

std::optional<std::string> answer_beside(const fs::path& input) {
  const std::string name = input.filename();
  const std::size_t at = is_maker(input) ? std::string::npos : name.find(".in");
  for (const char* ending : {".out", ".ans"}) {
    const fs::path answer =
        input.parent_path() /
        (at == std::string::npos ? name + ending : std::string(name).replace(at, 3, ending));
    if (fs::is_regular_file(answer)) return text_in(answer);
  }
  return std::nullopt;
}

std::string testlib_folder(const ProblemFiles& files, const fs::path& source) {
  const fs::path own = fs::absolute(source).lexically_normal().parent_path();
  std::vector<fs::path> folders = {own};
  if (!files.include.empty()) folders.push_back(fs::absolute(files.include));
  for (fs::path above = fs::weakly_canonical(own);; above = above.parent_path()) {
    folders.push_back(above / "third_party/testlib");
    if (above == above.root_path()) break;
  }
  for (const fs::path& folder : folders) {
    if (fs::is_regular_file(folder / "testlib.h")) return folder;
  }
  throw Error(msg::testlib_missing(source.string()));
}

std::unique_ptr<Executor> build_helper(const ProblemFiles& files, const std::string& name,
                                       bool is_function, const std::atomic<bool>& cancel) {
  const auto dialect = files.dialects.find(fs::path(name).filename());
  Submission helper = {
      .name = name,
      .is_function = is_function,
      .dialect = dialect == files.dialects.end() ? files.usual_dialect : dialect->second,
      .include = files.include,
      .is_cached = true};
  const std::string source = read_file(name, kMostInputBytes);
  if (contains_any(source, {"testlib.h\"", "testlib.h>"}))
    helper.testlib_folder = testlib_folder(files, name);
  std::unique_ptr<Executor> program = build({.submission = helper}, cancel);
  if (const std::optional<Message>& error = program->build().error)
    throw Error(msg::helper_does_not_build(name, *error));
  return program;
}

}  // namespace

ProblemFiles read_problem_folder(const fs::path& folder) {
  std::error_code error;
  const std::set<fs::path> entries(fs::directory_iterator(folder, error), {});
  if (error) throw Error(msg::cannot_read_folder(folder.string(), system_cause(error.value())));
  ProblemFiles files = {.id = fs::canonical(folder).filename(), .usual_dialect = "cpp23"};
  std::vector<std::string> unusable;
  for (const fs::path& path : entries) {
    const std::string name = path.filename();
    const bool is_answer = contains(name, ".out") || name.ends_with(".ans");
    if (!fs::is_regular_file(path) || name.starts_with('.') || is_answer) continue;
    const bool is_program = find_language(name) != nullptr;
    if (name == "metadata.yaml") {
      read_metadata(path, files);
    } else if (name.starts_with("correct")) {
      (is_program ? files.references : unusable).push_back(path);
    } else if (name.starts_with("generator") || is_maker(path)) {
      if (is_program) (is_maker(path) ? files.fixed : files.generators).push_back(path);
    } else if (path.stem() == "validator" || path.stem() == "checker") {
      if (path.has_extension()) (path.stem() == "checker" ? files.checker : files.validator) = path;
    } else if (name.starts_with("testcase") || name.ends_with(".in") || contains(name, ".in.")) {
      files.fixed.push_back(path);
    }
  }
  // A compiled reference gives the most tests in the time.
  std::stable_partition(
      files.references.begin(), files.references.end(),
      [](const std::string& name) { return name.ends_with(".cpp") || name.ends_with(".c"); });
  files.references.insert(files.references.end(), unusable.begin(), unusable.end());
  return files;
}

void add_cases(ProblemFiles& files, const fs::path& folder) {
  for (const fs::path& path : input_files_in(folder)) files.fixed.push_back(path);
}

std::unique_ptr<Problem> build_problem(const ProblemFiles& files, int jobs,
                                       const std::atomic<bool>& cancel) {
  if (files.references.empty()) throw Error(msg::no_reference(files.invocation));
  if (files.generators.empty() && files.fixed.empty() && !files.has_no_input)
    throw Error(msg::no_inputs(files.invocation));
  folder::Parts parts = {.terms = {.id = files.id,
                                   .seconds = files.seconds,
                                   .memory_mib = std::max(files.memory_mib, kLeastMemoryMib),
                                   .stated_memory_mib = files.memory_mib < kLeastMemoryMib
                                                            ? std::optional(files.memory_mib)
                                                            : std::nullopt,
                                   .comparison = files.comparison,
                                   .is_function = files.is_function,
                                   .output_bytes = 4 * kMostInputBytes},
                         .budget_seconds = files.budget_seconds,
                         .reference = {files.references[0]},
                         .validator = {files.validator},
                         .checker = {files.checker},
                         .tolerance = files.tolerance,
                         .has_several_answers = files.has_several_answers,
                         .cancel = &cancel};
  for (const std::string& name : files.generators) parts.generators.push_back({name});
  for (const std::string& name : files.fixed) {
    folder::FixedInput fixed = {.name = name,
                                .read_answer = [name] { return answer_beside(name); }};
    if (!is_maker(name) || find_language(name) == nullptr) {
      read_file(name, 1);  // An unreadable file is named before any work.
      fixed.bytes = fs::file_size(name);
      if (fixed.bytes >= kMostInputBytes) throw Error(msg::fixed_input_too_large(name));
      fixed.read = [name] { return text_in(name); };
    }
    parts.fixed.push_back(std::move(fixed));
  }
  if (files.has_no_input)
    parts.fixed.push_back({files.id, 0, [] { return ""; }, nullptr, [] { return std::nullopt; }});

  std::vector<std::pair<std::string, std::unique_ptr<Executor>*>> builds;
  for (folder::Helper* helper : {&parts.reference, &parts.validator, &parts.checker}) {
    if (!helper->name.empty()) builds.emplace_back(helper->name, &helper->program);
  }
  for (folder::Helper& generator : parts.generators)
    builds.emplace_back(generator.name, &generator.program);
  for (folder::FixedInput& fixed : parts.fixed) {
    if (!fixed.read) builds.emplace_back(fixed.name, &fixed.maker);
  }
  run_jobs(builds.size(), resolve_threads(jobs), [&](std::size_t job, std::size_t /*worker*/) {
    *builds[job].second =
        build_helper(files, builds[job].first, job == 0 && files.is_function, cancel);
  });
  return folder::make_problem(std::move(parts));
}

}  // namespace tessera::judge
