// Kotlin, on the JVM.
#include "judge/languages/calls.hpp"
#include "judge/languages/jvm.hpp"
#include "judge/source/code.hpp"
#include "messages/host.hpp"

namespace tessera::judge {
namespace {

// [[1],[2]] becomes arrayOf(longArrayOf(1),longArrayOf(2)) for the type Array<LongArray>.
std::string kotlin_literal(const std::string& json, std::string_view type) {
  if (!json.starts_with('['))
    return replaced(json, "$", "\\$") + (type == "Double" && !contains(json, ".") ? ".0" : "");
  const std::size_t open = type.find('<');
  const std::string_view kind = type.substr(0, open);
  const std::string_view item = open == kNowhere ? type.substr(0, type.find("Array"))
                                                 : type.substr(open + 1, type.size() - open - 2);
  std::string maker = concat(kind, "Of");
  maker[0] = static_cast<char>(std::tolower(static_cast<unsigned char>(maker[0])));
  return call_of(
      maker, arguments_in(json), [&](const std::string& one) { return kotlin_literal(one, item); },
      ",");
}

std::string kotlin_call(const std::string& source, const std::vector<std::string>& arguments) {
  const std::vector<std::string> parameters =
      parameters_for(signatures_in(source), arguments.size());
  std::size_t index = 0;
  return call_of(has_word(code_only(source), "class Solution") ? "Solution().solution" : "solution",
                 arguments, [&](const std::string& json) {
                   const std::string_view type =
                       index < parameters.size() ? line_after(parameters[index++], ":") : "";
                   return kotlin_literal(json,
                                         trimmed(type.substr(0, type.find('=')), kWhiteSpace));
                 });
}

Runnable build_kotlin(Workspace& work) {
  const Jdk jdk = prepare_jvm(work);
  const std::string& kotlinc = work.tools[1];
  // The driver sees default arguments only as overloads.
  const std::string_view overloads = "@JvmOverloads fun solution(";
  const ToolRun compiled = work.compile(
      "Main.kt", replaced(with_jvm_stand_ins(work.source()), "fun solution(", overloads),
      work.source(),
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
  const std::string library =
      concat(kPathSeparator, jar.substr(0, jar.find_last_of("/\\")), "/kotlin-stdlib");
  Runnable runnable = jvm_runnable(
      work, {jdk.java}, concat(library, ".jar", library, "-jdk7.jar", library, "-jdk8.jar"));
  runnable.build_by_hand = {
      concat("kotlinc ", file_word(work.submission), " -include-runtime -d solution.jar")};
  runnable.run_by_hand = "java -Xss64m -DONLINE_JUDGE -jar solution.jar";
  runnable.call = [&work](const auto& arguments) { return kotlin_call(work.source(), arguments); };
  return runnable;
}

}  // namespace

Language kotlin() {
  return {.extensions = {".kt"},
          .tools = {javac(), {{"kotlinc"}, "kotlin", "JetBrains.Kotlin.Compiler"}},
          .allowance = kJvmAllowance,
          .self_test = "fun main() = println(readLine())",
          .build = build_kotlin};
}

}  // namespace tessera::judge
