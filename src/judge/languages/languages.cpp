#include "judge/languages/languages.hpp"

#include <unistd.h>

#include <algorithm>
#include <cctype>
#include <cstdlib>

#include "assets/Driver_java.hpp"
#include "assets/all_headers_hpp.hpp"
#include "assets/driver_hpp.hpp"
#include "assets/driver_py.hpp"
#include "assets/preload_cjs.hpp"
#include "assets/shim_c.hpp"
#include "base/text.hpp"
#include "base/utf16.hpp"
#include "judge/languages/source.hpp"
#include "tessera/error.hpp"

namespace tessera::judge {
namespace {

namespace fs = std::filesystem;
using Arguments = std::vector<std::string>;

constexpr std::size_t kMaxSourceBytes = std::size_t{16} << 20U;
constexpr Limits kCompilerLimits = {60, 4096, std::uint64_t{1} << 30U};

struct Tool {
  std::vector<std::string_view> names;
  std::string_view package;
};

std::string find_tool(const Tool& tool) {
  const char* path = std::getenv("PATH");
  for (const std::string_view name : tool.names) {
    for (std::string_view rest = path == nullptr ? "/usr/bin:/bin" : path; !rest.empty();) {
      const std::string_view folder = rest.substr(0, rest.find(':'));
      rest.remove_prefix(std::min(rest.size(), folder.size() + 1));
      const fs::path candidate = fs::path(folder) / name;
      if (access(candidate.c_str(), X_OK) == 0 && fs::is_regular_file(candidate))
        return fs::absolute(candidate);
    }
  }
  throw InputError(concat(
      tool.names[0], " is needed and was not found. On Debian or Ubuntu: sudo apt-get install ",
      tool.package));
}

class Builder {
 public:
  Builder(const Submission& submission, const ScratchFolder& folder,
          const std::atomic<bool>& cancel, Arguments tools)
      : submission_(submission),
        folder_(folder),
        cancel_(cancel),
        tools_(std::move(tools)),
        source_(from_unicode(read_file(submission.name, kMaxSourceBytes))),
        original_folder_(fs::absolute(submission.name).parent_path()) {}

  Launch python() {
    build_.allowance = kScriptAllowance;
    build_.copy = put("solution.py", source_);
    const std::string driver = put("driver.py", assets::driver_py);
    // The interpreter says where it really is, which spares every test a version manager's wrapper.
    const std::string python = compile({tools_[0], "-B", driver, "check", build_.copy, ""});
    build_.arguments = {python.starts_with('/') ? python.substr(0, python.find('\n')) : tools_[0],
                        "-B",
                        driver,
                        entry(),
                        build_.copy,
                        original_folder_};
    return finish(source_);
  }

  Launch javascript() {
    build_.allowance = {3, 2, 2, 2};
    std::string text = source_;
    if (submission_.defines_solution()) {
      text = javascript_without_trial_calls(text) +
             "\n;tesseraCall(typeof solution === 'function' ? solution : module.exports.solution "
             "?? module.exports);\n";
    }
    const std::string extension = is_javascript_module(source_) ? ".mjs" : ".cjs";
    build_.copy = put("solution" + extension, source_);
    compile({tools_[0], "--check", build_.copy});
    write_file(build_.copy, text, O_TRUNC);
    build_.arguments = {tools_[0], "--stack-size=65500", "--require",
                        put("preload.cjs", assets::preload_cjs), build_.copy};
    return finish(source_);
  }

  Launch java() {
    build_.allowance = {2, 1, 2, 3};
    const std::string name = java_public_class(source_);
    if (!is_utf8(name)) source_ = java_without_public(std::move(source_), name);
    build_.copy = put((name.empty() || !is_utf8(name) ? "Solution" : name) + ".java",
                      java_with_files_redirected(source_));
    const fs::path classes = folder_ / "classes";
    fs::create_directory(classes);
    fs::create_directory(folder_ / "driver");
    compile({tools_[0], "-J-XX:+UseSerialGC", "-J-XX:TieredStopAtLevel=1", "-J-XX:-UsePerfData",
             "-J-Duser.language=en", "-nowarn", "-encoding", is_utf8(source_) ? "UTF-8" : "MS949",
             "-d", classes, build_.copy, put("driver/Driver.java", assets::Driver_java)});
    build_.arguments = {tools_[1],
                        "-XX:+UseSerialGC",
                        "-XX:-UsePerfData",
                        "-Xms32m",
                        "-Xmn16m",
                        "-Xss64m",
                        "-XX:MaxRAMPercentage=75",
                        "-cp",
                        classes,
                        "tessera.Driver",
                        entry()};
    const Arguments names = class_names(classes, name);
    build_.arguments.insert(build_.arguments.end(), names.begin(), names.end());
    if (!build_.compile_error && !submission_.defines_solution() &&
        find_word(code_only(source_), "main") == std::string::npos) {
      build_.compile_error = "there is no method named main";
    }
    return finish(code_only(source_));
  }

  Launch c() { return native("solution.c", {"-std=gnu11"}); }
  // Older code can break in C++20, so that comes second.
  Launch cpp() { return native("solution.cpp", {"-std=gnu++17", "-std=gnu++2a"}); }

 private:
  [[nodiscard]] std::string entry() const {
    return submission_.defines_solution() ? "solution" : "main";
  }

  std::string put(const std::string& name, std::string_view content) {
    write_file(folder_ / name, content);
    return folder_ / name;
  }

  // Returns its output, and keeps its messages if it fails.
  std::string compile(Arguments arguments) {
    const ScratchFolder logs(folder_.path());
    const Command command = {
        std::move(arguments),
        {"TMPDIR=" + logs.path().string(), "TESSERA_RUN=" + logs.path().string(), "LC_ALL=C.UTF-8"},
        folder_.path(),
        "/dev/null",
        logs / "output",
        logs / "errors"};
    const Outcome outcome = supervise(command, kCompilerLimits, [this] { return cancel_.load(); });
    std::string output = read_file(command.output, kMaxSourceBytes);
    if (!outcome.succeeded()) {
      build_.compile_error = outcome.end == Outcome::End::kExited
                                 ? read_file(command.errors, kMaxSourceBytes) + output
                                 : "the compiler ran out of time or memory";
    }
    return output;
  }

  Launch finish(std::string_view code) {
    if (submission_.defines_solution() && !build_.compile_error &&
        find_word(code, "solution") == std::string::npos) {
      build_.compile_error = "there is no function named solution";
    }
    return std::move(build_);
  }

  // The likeliest entry point first.
  static Arguments class_names(const fs::path& classes, const std::string& public_name) {
    std::vector<std::pair<int, std::string>> ranked;
    for (const fs::directory_entry& file : fs::recursive_directory_iterator(classes)) {
      const std::string name =
          replaced(file.path().lexically_relative(classes).replace_extension(), "/", ".");
      if (file.path().extension() != ".class" || name == "tessera.Driver") continue;
      const std::string stem = file.path().stem();
      ranked.emplace_back(
          stem == "Main" || stem == "Solution" ? 0 : 1 + static_cast<int>(stem != public_name),
          name);
    }
    std::sort(ranked.begin(), ranked.end());
    Arguments names;
    for (auto& [rank, name] : ranked) names.push_back(std::move(name));
    return names;
  }

  Launch native(const std::string& name, const Arguments& standards) {
    build_.can_be_sanitized = !submission_.sanitize;
    if (submission_.sanitize) build_.allowance = {3, 2, 4, 4};
    fs::create_directories(folder_ / "include/bits");
    put("include/bits/stdc++.h", assets::all_headers_hpp);
    build_.copy = put(name, source_);
    std::string unit = build_.copy;
    if (submission_.defines_solution()) {
      put("driver.hpp", assets::driver_hpp);
      unit = put(
          "driver.cpp",
          "#include \"driver.hpp\"\n#define main tessera_unused_main\n#include \"" + build_.copy +
              "\"\n#undef main\nsigned main() { return tessera_driver::call([](auto& "
              "tessera_board, "
              "auto& tessera_table) { return solution(tessera_board, tessera_table); }); }\n");
    }
    build_.arguments = {folder_ / "program"};
    compile(
        {tools_[0], "-O1", "-w", "-c", "-x", "c", put("shim.c", assets::shim_c), "-o", "shim.o"});
    if (build_.compile_error && !cancel_)
      throw InputError(
          concat(tools_[0], " does not work: ", printable(*build_.compile_error, 300)));
    std::optional<std::string> first_error;
    for (const std::string& standard : standards) {
      Arguments arguments = {tools_[0],
                             standard,
                             "-O2",
                             "-w",
                             "-DONLINE_JUDGE",
                             "-DBOJ",
                             "-Dscanf_s=scanf",
                             "-iquote",
                             original_folder_,
                             "-idirafter",
                             "include",
                             unit,
                             "shim.o",
                             "-lm",
                             "-pthread",
                             "-o",
                             "program"};
      if (submission_.sanitize) {
        arguments.insert(arguments.end(), {"-O1", "-g", "-fsanitize=address,undefined",
                                           "-fno-sanitize-recover=all", "-D_GLIBCXX_ASSERTIONS"});
      }
      build_.compile_error.reset();
      compile(std::move(arguments));
      if (!build_.compile_error) return std::move(build_);
      if (!first_error) first_error = build_.compile_error;
    }
    const bool lacks_solution = submission_.defines_solution() &&
                                find_word(code_only(source_), "solution") == std::string::npos;
    build_.compile_error = lacks_solution ? std::nullopt : first_error;
    return finish(code_only(source_));
  }

  const Submission& submission_;
  const ScratchFolder& folder_;
  const std::atomic<bool>& cancel_;
  Arguments tools_;
  std::string source_;
  std::string original_folder_;
  Launch build_;
};

struct Recipe {
  Launch (Builder::*build)();
  Arguments tools;
};

Recipe recipe_for(const Submission& submission) {
  std::string extension = fs::path(submission.name).extension();
  if (extension == ".C") extension = ".cpp";
  for (char& c : extension) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
  if (extension == ".py") return {&Builder::python, {find_tool({{"python3", "pypy3"}, "python3"})}};
  if (extension == ".js" || extension == ".mjs" || extension == ".cjs") {
    return {&Builder::javascript, {find_tool({{"node", "nodejs"}, "nodejs"})}};
  }
  if (extension == ".java") {
    return {&Builder::java,
            {find_tool({{"javac"}, "default-jdk-headless"}),
             find_tool({{"java"}, "default-jdk-headless"})}};
  }
  if (extension == ".cpp" || extension == ".cc" || extension == ".cxx" || extension == ".c++") {
    return {&Builder::cpp, {find_tool({{"g++", "clang++", "c++"}, "g++"})}};
  }
  if (extension == ".c" && !submission.defines_solution())
    return {&Builder::c, {find_tool({{"gcc", "clang", "cc"}, "gcc"})}};
  throw InputError(
      concat(submission.name,
             extension == ".c" ? ": 84021 takes no C" : ": its language is not known by its name",
             "; use .py, .cpp, .java or .js", submission.defines_solution() ? "" : " or .c",
             ", or --cmd"));
}

}  // namespace

void check_source_file(const Submission& submission) {
  if (read_file(submission.name, kMaxSourceBytes).size() == kMaxSourceBytes) {
    throw InputError(submission.name + ": it is larger than the limit of 16 MiB for a source file");
  }
  recipe_for(submission);
}

Launch build_source_file(const Submission& submission, const ScratchFolder& folder,
                         const std::atomic<bool>& cancel) {
  Recipe recipe = recipe_for(submission);
  Builder builder(submission, folder, cancel, std::move(recipe.tools));
  return (builder.*recipe.build)();
}

}  // namespace tessera::judge
