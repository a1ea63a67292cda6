// Java.
#include <algorithm>

#include "base/shell.hpp"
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

// [1,2] becomes new long[]{1L,2L} or new ArrayList<>(java.util.Arrays.asList(1,2)), by its type.
std::string java_literal(const std::string& json, std::string_view type) {
  if (!json.starts_with('[')) {
    if (type == "char" || type == "Character")
      return json == "\"'\"" ? "'\\''" : concat('\'', json.substr(1, json.size() - 2), '\'');
    return json + (type == "long" || type == "Long"     ? "L"
                   : type == "float" || type == "Float" ? "f"
                   : type == "Double"                   ? "d"
                                                        : "");
  }
  const bool is_array = type.ends_with("[]");
  const std::size_t open = is_array ? kNowhere : type.find('<');
  const std::string_view item =
      type.substr(open + 1, type.size() - (open + 1) - (is_array ? 2 : 1));
  const auto written = [&](const std::string& one) {
    const std::string text = java_literal(one, item);
    return is_array && item.ends_with("[]") ? text.substr(text.find('{')) : text;
  };
  const std::string items = call_of("", arguments_in(json), written, ",");
  if (is_array) return concat("new ", type, '{', items.substr(1, items.size() - 2), '}');
  return concat("new java.util.", contains(type.substr(0, open), "Linked") ? "Linked" : "Array",
                "List<>(java.util.Arrays.asList", items, ')');
}

// Of the methods of this name, each as its class and its parameters' types: the one in the class
// that a judge starts, or else the first. It must take so many arguments, if that is given.
std::vector<std::string_view> entry_point(const Notes& notes, std::string_view method,
                                          std::size_t arguments = SIZE_MAX) {
  const std::string_view usual = method == "main" ? "Main" : "Solution";
  std::vector<std::string_view> best = {usual};
  int best_rank = 0;
  for (const std::string_view note : notes.all(method)) {
    const std::vector<std::string_view> fields = split(note, '\t');
    if (fields.empty() || (arguments != SIZE_MAX && fields.size() != arguments + 1)) continue;
    const std::string_view name = fields[0].substr(fields[0].rfind('.') + 1);
    const int rank = name == usual ? 3 : name == notes.last("public") ? 2 : 1;
    if (rank > best_rank) std::tie(best, best_rank) = std::pair(fields, rank);
  }
  return best;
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
                              concat("driver", kPathSeparator, jdk.compiler_classes),
                              "tessera.Compile",
                              name};
  const auto compile = [&] {
    return work.compile(name, with_jvm_stand_ins(work.source()), work.source(),
                        compiler + Arguments{"classes"});
  };
  ToolRun compiled = compile();
  // Only now, since a Stack.java beside it would take the place of the library's.
  if (!compiled.succeeded() && !work.submission.companions.empty()) {
    for (const auto& [file, source] : work.submission.companions) work.put("own/" + file, source);
    compiled = compile();
  }
  if (!compiled.succeeded()) {
    if (contains_any(compiled.messages, {"enum expected", "record expected"}) &&
        has_top_level_main(code_only(work.source())))
      work.remark(msg::needs_java_25());
    if (jdk.is_version_8) work.remark(msg::may_need_newer("Java 8", "11"));
    work.fail(compiled);
  }

  const Notes notes(compiled.output);
  const bool is_function = work.submission.is_function;
  if (notes.has("too-new"))
    work.remark(msg::newer_than_judge(
        "Java 11", printable(work.in_users_terms(std::string(notes.all("too-new")[0])), 300)));
  const std::string_view usual = is_function ? "Solution" : "Main";
  const std::string_view own = entry_point(notes, is_function ? "solution" : "main")[0];
  const std::string_view public_class = notes.last("public").value_or(usual);
  if (own != "Submitted" && (own != usual || public_class != usual))
    work.remark(msg::java_class_name(usual, printable(own == usual ? public_class : own)));

  Arguments java = {jdk.java};
  if (notes.has("preview")) java.emplace_back("--enable-preview");
  Runnable runnable = jvm_runnable(work, java);
  // `java FILE` would start the file's first class, and javac wants it named for its public class.
  const std::string file = concat("\"$d/", own == "Submitted" ? own : public_class, ".java\"");
  runnable.build_by_hand = {
      kOnWindows ? "$d = New-Item -Type Directory (Join-Path ([IO.Path]::GetTempPath()) (New-Guid))"
                 : "d=$(mktemp -d)",
      concat(kOnWindows ? "Copy-Item -LiteralPath " : "cp ", file_word(work.submission), ' ', file),
      concat("javac -encoding UTF-8 -d \"$d\" ", file)};
  if (!notes.has("preview"))
    runnable.run_by_hand =
        concat("java -Xss64m -DONLINE_JUDGE=1 -DBOJ=1 -cp \"$d\" ", shell_word(own));
  runnable.call = [log = compiled.output](const std::vector<std::string>& arguments) {
    const std::vector<std::string_view> method =
        entry_point(Notes(log), "solution", arguments.size());
    std::size_t index = 0;
    return call_of(
        concat("new ", replaced(std::string(method[0].substr(method[0].rfind('.') + 1)), "$", "."),
               "().solution"),
        arguments, [&](const std::string& json) {
          return java_literal(json, ++index < method.size() ? method[index] : "List<?>");
        });
  };
  runnable.interpret = [](const Notes& run, Execution& execution) {
    if (run.has("short-main")) execution.remarks.push_back(msg::short_main());
  };
  runnable.prepare_tracing = [name, compiler, &work] {
    const std::string source = with_jvm_stand_ins(work.source());
    work.require_success(
        work.compile(name, work.with_probes(source), source, compiler + Arguments{"traced"}));
    return std::nullopt;
  };
  runnable.build_probed = [name, compiler, &work](Copy copy, const std::string& source) {
    work.put(name, with_jvm_stand_ins(source));
    return work.outcome_of(work.run_build(compiler + Arguments{std::string(name_of(copy))}));
  };
  return runnable;
}

}  // namespace

Language java() {
  return {
      .extensions = {".java"},
      .tools = {javac()},
      .allowance = kJvmAllowance,
      .self_test =
          "class Main { public static void main(String[] words) {\n"
          "System.out.println(new java.util.Scanner(System.in).nextInt()); } }",
      .build = build_java,
      .syntax = {Syntax::Blocks::kBraces,
                 true,
                 "Math.",
                 "tessera.Probes.",
                 {"@.clone()",
                  "java.util.Arrays.stream(@).map(int[]::clone).toArray(int[][]::new)"}},
      .known_costs = {{{"@.remove(0)"}, msg::cost_of_first_item("remove(0)", "ArrayDeque, poll()")},
                      {{"@.contains("}, msg::cost_of_searching("contains", "HashSet")}}};
}

}  // namespace tessera::judge
