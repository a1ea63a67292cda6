// Kotlin, on the JVM.
#include "judge/languages/calls.hpp"
#include "judge/languages/jvm.hpp"
#include "judge/source/code.hpp"
#include "messages/host.hpp"

namespace tessera::judge {
namespace {

std::string kotlin_call(const std::vector<std::string>& arguments) {
  return call_of("Solution().solution", arguments, [](const std::string& json) {
    std::string text;
    for (std::size_t at = 0; at < json.size(); ++at)
      text += json[at] == '['   ? (json[at + 1] == '[' ? "arrayOf(" : "intArrayOf(")
              : json[at] == ']' ? ")"
                                : json.substr(at, 1);
    return text;
  });
}

Runnable build_kotlin(Workspace& work) {
  const Jdk jdk = prepare_jvm(work);
  const std::string& kotlinc = work.tools[1];
  const ToolRun compiled = work.compile(
      "Main.kt", with_jvm_stand_ins(work.source()), work.source(),
      {kotlinc, "-J-XX:+UseSerialGC", "-J-XX:TieredStopAtLevel=1", "-J-XX:-PrintWarnings",
       "-nowarn", "-cp", "driver", "-d", "classes", "Main.kt"});
  if (!compiled.succeeded()) {
    // Debian's is 1.3, which lacks readln, maxOrNull and much else that judges have.
    const std::string banner = work.run_own_step({kotlinc, "-version"}).messages;
    if (const std::string_view version = line_after(banner, "kotlinc-jvm ");
        version.starts_with("1."))
      work.remark(msg::old_kotlin(printable(version.substr(0, version.find(' ')))));
    work.fail(compiled);
  }

  // Scripts hide Kotlin's folder, but the JVM that they start has a jar from it on its class path.
  const std::string jar = jvm_property(work, kotlinc, "-help", "java.class.path");
  const std::string library = concat(':', jar.substr(0, jar.rfind('/')), "/kotlin-stdlib");
  Runnable runnable = jvm_runnable(
      work, {jdk.java}, concat(library, ".jar", library, "-jdk7.jar", library, "-jdk8.jar"));
  runnable.build_by_hand =
      concat("kotlinc ", file_word(work.submission), " -include-runtime -d solution.jar");
  runnable.run_by_hand = "java -DONLINE_JUDGE -jar solution.jar";
  runnable.call = kotlin_call;
  return runnable;
}

}  // namespace

Language kotlin() {
  return {.extensions = {".kt"},
          .tools = {javac(), {{"kotlinc"}, "kotlin"}},
          .allowance = kJvmAllowance,
          .self_test = "fun main() = println(readLine())",
          .build = build_kotlin};
}

}  // namespace tessera::judge
