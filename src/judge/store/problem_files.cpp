#include "judge/store/problem_files.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "base/threads.hpp"
#include "base/utf16.hpp"
#include "judge/hosts/machine/file.hpp"
#include "judge/hosts/machine/submission_file.hpp"
#include "judge/languages/calls.hpp"
#include "judge/problems/folder/problem.hpp"
#include "messages/host.hpp"

namespace tessera::judge {
namespace {

namespace fs = std::filesystem;

// A runtime's own memory would pass the few MiB that some problems allow.
constexpr std::uint64_t kLeastMemoryMib = 64;

std::string testlib_folder(const ProblemFiles& files, const fs::path& source) {
  const fs::path own = fs::absolute(source).lexically_normal().parent_path();
  std::vector<fs::path> folders = {own};
  if (!files.include.empty()) folders.push_back(fs::absolute(files.include));
  for (fs::path above = fs::weakly_canonical(own);; above = above.parent_path()) {
    folders.push_back(above / "third_party/testlib");
    if (above == above.root_path()) break;
  }
  for (const fs::path& folder : folders) {
    if (fs::is_regular_file(folder / "testlib.h")) return folder.string();
  }
  throw Error(msg::testlib_missing(source.string()));
}

std::unique_ptr<Executor> build_helper(const ProblemFiles& files, const std::string& name,
                                       bool is_function, const std::atomic<bool>& cancel) {
  const auto dialect = files.dialects.find(fs::path(name).filename().string());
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

std::string usable_reference(const ProblemFiles& files) {
  for (const std::string& name : files.references) {
    try {
      require_judgeable({.submission = {.name = name}});
      return name;
    } catch (const Error&) {  // NOLINT(bugprone-empty-catch): building the first names the cause.
    }
  }
  return files.references.empty() ? "" : files.references[0];
}

// A solution may have further parameters for its own use, but a reference's are all the problem's.
bool is_of_one_argument(const std::string& reference, const std::vector<fs::path>& solutions) {
  if (!reference.empty()) return takes_one_argument(text_in(reference), true);
  const auto votes = std::count_if(solutions.begin(), solutions.end(), [](const fs::path& path) {
    return fs::is_regular_file(path) && takes_one_argument(text_in(path), false);
  });
  return votes > 0 && 2 * votes >= std::ssize(solutions);
}

}  // namespace

std::vector<std::string> ProblemFiles::paths() const {
  std::vector<std::string> all = references;
  all.insert(all.end(), {validator, checker.path});
  for (const HelperFile& generator : generators) all.push_back(generator.path);
  for (const std::string& input : fixed)
    all.insert(all.end(), {input, answer_file_of(input).value_or("").string()});
  std::erase(all, "");
  return all;
}

bool is_maker(const fs::path& path) { return path.filename().string().starts_with("singlegen"); }

std::optional<fs::path> answer_file_of(const fs::path& input) {
  const std::string name = input.filename().string();
  const std::size_t at = is_maker(input) ? std::string::npos : name.rfind(".in");
  for (const char* ending : {".out", ".ans"}) {
    fs::path answer =
        input.parent_path() /
        (at == std::string::npos ? name + ending : std::string(name).replace(at, 3, ending));
    if (fs::is_regular_file(answer)) return answer;
  }
  return std::nullopt;
}

std::string text_in(const fs::path& path) {
  std::string text = read_file(path, kMostInputBytes);
  if (text.size() == kMostInputBytes) throw Error(msg::fixed_input_too_large(path.string()));
  return replaced(from_unicode(text), "\r\n", "\n");
}

std::unique_ptr<Problem> build_problem(const ProblemFiles& files,
                                       const std::vector<fs::path>& solutions, int jobs,
                                       const std::atomic<bool>& cancel) {
  if (files.references.empty() && files.fixed.empty())
    throw Error(msg::no_reference(files.invocation));
  if (!files.has_inputs()) throw Error(msg::no_inputs(files.invocation));
  const std::string reference = usable_reference(files);
  folder::Parts parts = {
      .terms = {.id = files.id,
                .seconds = files.seconds,
                .memory_mib = std::max(files.memory_mib, kLeastMemoryMib),
                .stated_memory_mib = files.memory_mib < kLeastMemoryMib
                                         ? std::optional(files.memory_mib)
                                         : std::nullopt,
                .comparison = files.comparison,
                .is_function = files.is_function,
                .output_bytes = 4 * kMostInputBytes},
      .budget_seconds = files.budget_seconds,
      .reference = {reference},
      .validator = {files.validator},
      .checker = {files.checker.path, nullptr, files.checker.arguments},
      .tolerance = files.tolerance,
      .has_several_answers = files.has_several_answers,
      .takes_one_argument = files.is_function && is_of_one_argument(reference, solutions),
      .ignores_case = files.ignores_case,
      .is_kattis_package = files.is_kattis_package,
      .cancel = &cancel};
  for (const auto& [name, arguments] : files.generators)
    parts.generators.push_back({name, nullptr, arguments});
  for (const std::string& name : files.fixed) {
    folder::FixedInput fixed = {.name = name, .read_answer = [name] {
                                  const std::optional<fs::path> file = answer_file_of(name);
                                  return file ? std::optional(text_in(*file)) : std::nullopt;
                                }};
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
    const auto& [name, program] = builds[job];
    *program =
        build_helper(files, name, files.is_function && program == &parts.reference.program, cancel);
  });
  return folder::make_problem(std::move(parts));
}

}  // namespace tessera::judge
