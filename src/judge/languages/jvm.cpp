#include "judge/languages/jvm.hpp"

#include <algorithm>

#include "assets/Driver_java.hpp"
#include "assets/Json_java.hpp"
#include "assets/Local_java.hpp"
#include "assets/Resident_java.hpp"
#include "assets/Tracer_java.hpp"
#include "base/error.hpp"
#include "judge/source/code.hpp"
#include "messages/host.hpp"

namespace tessera::judge {

namespace fs = std::filesystem;

std::string JvmProgram::with_stand_ins() const {
  const std::string exits = with_arguments_wrapped(source(), {{"System.exit"}, {"exitProcess"}},
                                                   "tessera.Resident.exiting");
  return with_arguments_wrapped(exits,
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

Arguments JvmProgram::javac(const std::string& output_folder) const {
  fs::create_directories(folder() / output_folder);
  return {tool(0),
          "-J-XX:+UseSerialGC",
          "-J-XX:TieredStopAtLevel=1",
          "-J-XX:-UsePerfData",
          "-J-Duser.language=en",
          "-nowarn",
          "-proc:none",
          "-encoding",
          "UTF-8",
          "-cp",
          "driver",
          "-d",
          output_folder};
}

void JvmProgram::build_driver() {
  launcher_ =
      is_script(tool(1))
          ? property({tool(1), "-XshowSettings:properties", "-version"}, "java.home") + "/bin/java"
          : tool(1);
  reveal_tool(launcher_);
  build_cached("driver",
               {{"Driver.java", assets::Driver_java},
                {"Json.java", assets::Json_java},
                {"Local.java", assets::Local_java},
                {"Resident.java", assets::Resident_java},
                {"Tracer.java", assets::Tracer_java}},
               javac("driver"));
}

std::string JvmProgram::property(const Arguments& command, std::string_view name) const {
  const std::string settings = run_trusted(command).messages;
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
  // These reach state that outlives a class loader.
  suits_resident_ =
      !contains_any(code, {"FileDescriptor", "Runtime", "setPropert", "getProperties",
                           "clearProperty", "setDefault", "Executor", "ForkJoin", "parallel",
                           "Timer", "reflect", "getDeclared", "ThreadGroup"});
  java_ = {launcher_,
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
  // Relative paths, since a colon in TMPDIR would split an absolute one.
  std::string class_path = "../../classes";
  for (const std::string& library : libraries) class_path += ':' + library;
  std::string dimensions;
  for (const Parameter& parameter : submission().parameters)
    dimensions += std::to_string(parameter.dimensions);
  driver_ = {"-cp",
             "../../driver",
             "tessera.Driver",
             class_path,
             fs::path(copy()).filename(),
             has_own_signature()  ? "any"
             : defines_solution() ? dimensions
                                  : "main"};
  for (std::string& name : class_names()) driver_.push_back(std::move(name));
  driver_.emplace_back("--");
}

// Each test's classes are compiled anew, and the optimising compiler would cost more than it saves.
Arguments JvmProgram::resident_command(const Limits& limits) const {
  Arguments arguments = command(limits);
  arguments.insert(arguments.begin() + 1, "-XX:TieredStopAtLevel=1");
  return arguments;
}

Arguments JvmProgram::traced_command(const Limits& limits) const {
  Arguments arguments = resident_command(limits);
  for (std::string& argument : arguments)
    argument = replaced(argument, "../../classes", "../../traced");
  return arguments;
}

Arguments JvmProgram::command(const Limits& limits) const {
  Arguments arguments = java_;
  arguments.push_back(concat("-Xmx", std::clamp<std::uint64_t>(limits.memory_mib, 64, 16384), 'm'));
  arguments.insert(arguments.end(), driver_.begin(), driver_.end());
  return arguments;
}

}  // namespace tessera::judge
