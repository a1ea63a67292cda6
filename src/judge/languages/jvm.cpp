#include "judge/languages/jvm.hpp"

#include "assets/Compile_java.hpp"
#include "assets/Driver_java.hpp"
#include "assets/Json_java.hpp"
#include "assets/Local_java.hpp"
#include "assets/Probes_java.hpp"
#include "assets/Tracer_java.hpp"
#include "assets/Warm_java.hpp"
#include "judge/source/code.hpp"
#include "messages/host.hpp"

namespace tessera::judge {

std::string jvm_property(const Workspace& work, const std::string& tool,
                         const std::string& quick_flag, std::string_view name) {
  const ToolRun run = work.run_own_step({tool, "-J-XshowSettings:properties", quick_flag});
  const std::string_view value = line_after(run.messages, concat(' ', name, " = "));
  if (value.empty()) work.blame_tool(run);
  return std::string(trimmed(value));
}

Jdk prepare_jvm(Workspace& work) {
  work.reserve_mib = 8192;
  const std::string home = jvm_property(work, work.tools[0], "-J-version", "java.home");
  Jdk jdk = {home + "/bin/" + program_file("java"), home + "/../lib/tools.jar",
             file_name(home) == "jre"};
  work.host.share(jdk.java);
  work.build_once("driver",
                  {work.tools[0], "-J-XX:+UseSerialGC", "-J-XX:TieredStopAtLevel=1", "-nowarn",
                   "-encoding", "UTF-8", "-cp", jdk.compiler_classes, "-d", "driver"},
                  {{"driver/Compile.java", assets::Compile_java},
                   {"driver/Driver.java", assets::Driver_java},
                   {"driver/Json.java", assets::Json_java},
                   {"driver/Local.java", assets::Local_java},
                   {"driver/Probes.java", assets::Probes_java},
                   {"driver/Tracer.java", assets::Tracer_java},
                   {"driver/Warm.java", assets::Warm_java}});
  return jdk;
}

std::string with_jvm_stand_ins(const std::string& source) {
  const std::string exits =
      with_arguments_wrapped(source, "System.exit exitProcess", ",)", "tessera.Warm.exiting");
  const std::string hooks =
      with_arguments_wrapped(exits, "addShutdownHook", ")", "tessera.Warm.hooking");
  const std::string paths =
      with_arguments_wrapped(hooks, "File Paths.get Path.of", ")", "tessera.Local.standIn");
  return with_arguments_wrapped(paths,
                                "FileInputStream FileReader RandomAccessFile FileOutputStream "
                                "FileWriter PrintStream PrintWriter",
                                ",)", "tessera.Local.standIn");
}

Runnable jvm_runnable(Workspace& work, const Arguments& java, const std::string& jars) {
  const Submission& submission = work.submission;
  const std::string code = code_only(work.source());
  work.require_entry(code);
  if (!submission.is_function && !has_word(code, "main")) throw CompileError{msg::no_main()};
  std::string entry = submission.has_own_signature() ? "any" : submission.is_function ? "" : "main";
  for (const Parameter& parameter : submission.parameters) entry += concat(parameter.dimensions);

  // The paths are relative, since a colon in TMPDIR would split an absolute one.
  const auto driver = [&](const std::string& classes) {
    return Arguments{"-XX:+UseSerialGC", "-XX:-UsePerfData", "-XX:-OmitStackTraceInFastThrow"} +
           Arguments{"-Xms32m", "-Xmn16m", "-Xss64m"} +
           Arguments{"-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "-DONLINE_JUDGE=1",
                     "-DBOJ=1"} +
           Arguments{
               "-cp", "../../driver", "tessera.Driver", "../../" + classes + jars, work.copy_name(),
               entry};
  };
  // Where classes live for one short run, the optimising compiler costs more than it saves.
  const Arguments brief = java + Arguments{"-XX:TieredStopAtLevel=1"};
  return {.command = java + driver("classes"),
          .heap_flag = "-Xmx",
          .warm_command = brief + driver("classes"),
          .traced_command = brief + driver("traced"),
          .probed_command = [edited = brief + Arguments{"-XX:-DontCompileHugeMethods"} +
                                      driver("edited"),
                             profiled = java + driver("profiled")](Copy copy) {
            return copy == Copy::kEdited ? edited : profiled;
          }};
}

}  // namespace tessera::judge
