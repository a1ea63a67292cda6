// Java.
#include <algorithm>

#include "judge/languages/calls.hpp"
#include "judge/languages/jvm.hpp"
#include "judge/source/code.hpp"
#include "messages/host.hpp"

namespace tessera::judge {
namespace {

// Whether a method stands outside any class, as Java 25 allows. An older parser cannot tell.
bool has_top_level_main(std::string_view code) {
  const std::size_t at = find_word(code, "void main");
  const std::string_view before = code.substr(0, at);
  return at != kNowhere && std::count(before.begin(), before.end(), '{') ==
                               std::count(before.begin(), before.end(), '}');
}

// [1,2] becomes new long[]{1L,2L} or java.util.Arrays.asList(1,2), by its type.
std::string java_literal(const std::string& json, const std::string& type) {
  const std::string code = code_only(json);
  const bool is_list = contains(type, "List<");
  const std::string_view suffix = contains_any(type, {"long", "Long"}) ? "L" : "";
  std::string text = is_list || depth_of(json) == 0 ? "" : "new " + type;
  for (std::size_t at = 0; at < json.size(); ++at) {
    const char c = code[at];
    text += c == '['   ? (is_list ? "java.util.Arrays.asList(" : "{")
            : c == ']' ? (is_list ? ")" : "}")
                       : json.substr(at, 1);
    if (is_digit(c) && (at + 1 == json.size() || !is_digit(code[at + 1]))) text += suffix;
  }
  return text;
}

Runnable build_java(Workspace& work) {
  const Jdk jdk = prepare_jvm(work);
  // A file with no class of its own takes the file's name, which no class inside may have.
  const std::string name = "Submitted.java";
  const Arguments compiler = {jdk.java,
                              "-XX:+UseSerialGC",
                              "-XX:-UsePerfData",
                              "-XX:TieredStopAtLevel=1",
                              "-cp",
                              "driver:" + jdk.compiler_classes,
                              "tessera.Compile",
                              name};
  const ToolRun compiled = work.compile(name, with_jvm_stand_ins(work.source()), work.source(),
                                        compiler + Arguments{"classes"});
  if (!compiled.succeeded()) {
    if (contains_any(compiled.messages, {"enum expected", "record expected"}) &&
        has_top_level_main(code_only(work.source())))
      work.remark(msg::needs_java_25());
    work.fail(compiled);
  }

  Arguments java = {jdk.java};
  if (Notes(compiled.output).has("preview")) java.emplace_back("--enable-preview");
  Runnable runnable = jvm_runnable(work, java);
  runnable.run_by_hand = "java -DONLINE_JUDGE " + file_word(work.submission);
  runnable.call = [notes = compiled.output](const std::vector<std::string>& arguments) {
    const std::vector<std::string_view> types = Notes(notes).all("parameter");
    std::size_t index = 0;
    return call_of("new Solution().solution", arguments, [&](const std::string& json) {
      return java_literal(json, std::string(index < types.size() ? types[index++] : ""));
    });
  };
  runnable.interpret = [](const Notes& notes, Execution& execution) {
    if (notes.has("short-main")) execution.remarks.push_back(msg::short_main());
  };
  runnable.prepare_tracing = [compiler, &work] {
    work.require_success(work.run_build(compiler + Arguments{"traced"}));
    return std::nullopt;
  };
  return runnable;
}

}  // namespace

Language java() {
  return {.extensions = {".java"},
          .tools = {javac()},
          .allowance = kJvmAllowance,
          .self_test =
              "class Main { public static void main(String[] words) {\n"
              "System.out.println(new java.util.Scanner(System.in).nextInt()); } }",
          .build = build_java};
}

}  // namespace tessera::judge
