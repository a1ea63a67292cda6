#include "judge/languages/jvm.hpp"

#include <algorithm>

#include "assets/Driver_java.hpp"
#include "assets/Local_java.hpp"
#include "base/error.hpp"
#include "judge/languages/source.hpp"
#include "messages/host.hpp"

namespace tessera::judge {

namespace fs = std::filesystem;

std::string JvmProgram::with_stand_ins() const {
  return with_paths_wrapped(source(),
                            {{"File", true},
                             {"Paths.get", true},
                             {"Path.of", true},
                             {"FileInputStream"},
                             {"FileReader"},
                             {"RandomAccessFile"},
                             {"FileOutputStream"},
                             {"FileWriter"},
                             {"PrintStream"},
                             {"PrintWriter"}},
                            "tessera.Local.standIn");
}

Arguments JvmProgram::javac_with_driver() {
  fs::create_directory(folder() / "classes");
  return {tool(0),
          "-J-XX:+UseSerialGC",
          "-J-XX:TieredStopAtLevel=1",
          "-J-XX:-UsePerfData",
          "-J-Duser.language=en",
          "-nowarn",
          "-encoding",
          "UTF-8",
          "-cp",
          "classes",
          "-d",
          "classes",
          put("driver/Driver.java", assets::Driver_java),
          put("driver/Local.java", assets::Local_java)};
}

std::string JvmProgram::property(const Arguments& command, std::string_view name) const {
  const std::string settings = run_tool(command).messages;
  const std::string_view value = line_after(settings, concat(' ', name, " = "));
  if (value.empty()) throw Error(msg::tool_failed(command[0], printable(settings, 300)));
  return std::string(trimmed(value));
}

// The likeliest entry point first.
Arguments JvmProgram::class_names() const {
  const fs::path classes = folder() / "classes";
  const std::string own_name = fs::path(copy()).stem();
  std::vector<std::pair<int, std::string>> ranked;
  for (const fs::directory_entry& file : fs::recursive_directory_iterator(classes)) {
    if (file.path().extension() != ".class") continue;
    const std::string stem = file.path().stem();
    const bool is_usual = stem == (defines_solution() ? "Solution" : "Main");
    ranked.emplace_back(
        is_usual           ? 0
        : stem == own_name ? 1
                           : 2,
        replaced(file.path().lexically_relative(classes).replace_extension(), "/", "."));
  }
  std::sort(ranked.begin(), ranked.end());
  Arguments names;
  for (auto& [rank, name] : ranked) names.push_back(std::move(name));
  return names;
}

void JvmProgram::finish(const Arguments& flags, const Arguments& libraries) {
  const std::string code = code_only(source());
  require_entry(code);
  if (!defines_solution() && !has_word(code, "main")) throw CompileError{msg::no_main()};
  // The driver loads the solution's classes itself.
  fs::rename(folder() / "classes/tessera", folder() / "driver/tessera");
  const std::string java =
      is_script(tool(1))
          ? property({tool(1), "-XshowSettings:properties", "-version"}, "java.home") + "/bin/java"
          : tool(1);
  java_ = {java,
           "-XX:+UseSerialGC",
           "-XX:-UsePerfData",
           "-Xms32m",
           "-Xmn16m",
           "-Xss64m",
           "-XX:-OmitStackTraceInFastThrow",
           "-Dfile.encoding=UTF-8",
           "-DONLINE_JUDGE=1",
           "-DBOJ=1"};
  java_.insert(java_.end(), flags.begin(), flags.end());
  // A relative path, since a colon in TMPDIR would split an absolute one.
  std::string class_path = "../../driver";
  for (const std::string& library : libraries) class_path += ':' + library;
  std::string dimensions;
  for (const Parameter& parameter : submission().parameters)
    dimensions += std::to_string(parameter.dimensions);
  driver_ = {"-cp",
             class_path,
             "tessera.Driver",
             folder() / "classes",
             fs::path(copy()).filename(),
             defines_solution() ? dimensions : "main"};
  for (std::string& name : class_names()) driver_.push_back(std::move(name));
}

Arguments JvmProgram::command(const Limits& limits) const {
  Arguments arguments = java_;
  arguments.push_back(concat("-Xmx", std::clamp<std::uint64_t>(limits.memory_mib, 64, 16384), 'm'));
  arguments.insert(arguments.end(), driver_.begin(), driver_.end());
  return arguments;
}

}  // namespace tessera::judge
