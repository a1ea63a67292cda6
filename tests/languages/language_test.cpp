#include "languages/built.hpp"

namespace tessera::judge {
namespace {

TEST(Languages, PassTheirSelfTests) {
  for (const Language& language : languages()) {
    const std::string name = concat('a', language.extensions[0]);
    const auto program = built({.name = name, .source = std::string(language.self_test)});
    EXPECT_EQ(program->run_afresh("42\n", kAmple, never).output, "42\n") << name;
  }
}

std::string result_of(const std::string& source) {
  const auto program = built({.name = "a.js", .source = source, .is_function = true});
  const Execution execution = program->run_afresh("[20]", kAmple, never);
  return execution.output + execution.result.value_or(execution.driver_log);
}

TEST(JavaScript, DropsTrialCallsAndNothingElse) {
  EXPECT_EQ(result_of("test()\nfunction test() { console.log(solution(missing)) }\n"
                      "const { a, b: [c] } = { a: solution(1), b: [] }; console.log(c)\n"
                      "const text = `${'}'}solution(1)`, pattern = /solution\\(/\n"
                      ";[1].forEach(n => console.log(solution(n)))\n"
                      "function solution(n) { return n + text.length }\n"),
            "32");
  EXPECT_EQ(result_of("import { EOL } from 'os'\nexport const solution = n => n + EOL.length\n"
                      "console.log(solution(1))"),
            "21");
}

// The lines of its trace that start with the key.
std::string traced(const std::string& name, const std::string& source, std::string_view key) {
  const auto program = built({.name = name, .source = source});
  EXPECT_EQ(program->prepare_tracing(), std::nullopt);
  const Execution execution = program->trace("", {2, 100}, kAmple, never);
  EXPECT_TRUE(execution.outcome.succeeded()) << execution.driver_log;
  std::string lines;
  for (const std::string_view line : Notes(execution.driver_log).all(key))
    lines += concat(line, ';');
  return lines;
}

TEST(JavaScript, TracesAGlobalThatIsNeverDeclared) {
  EXPECT_EQ(traced("a.js", "board = [1]; const copy = board => board, f = () => {}; f()", "global"),
            "board\t[1];");
}

TEST(Java, TracesPastAStaleView) {
  EXPECT_EQ(
      traced("a.java",
             "import java.util.*; class A { public static void main(String[] a) {\n"
             "List<Integer> all = new ArrayList<>(), view = all.subList(0, 0); all.add(1); } }",
             "local"),
      "all\t[1];");
}

TEST(Java, ShowsOnlyTheCompilersWords) {
  const auto program =
      build_program({.name = "a.java", .source = "class A { int solution(int n) { return x; } }"},
                    std::make_unique<Machine>(), never);
  const std::string error = program->build().error.value_or(Message()).in(Locale::kEnglish);
  EXPECT_TRUE(error.starts_with("a.java:1: error") && error.ends_with("1 error")) << error;
}

TEST(Cpp, GuessesNoResultBesideALambda) {
  EXPECT_EQ(traced("a.cpp",
                   "int f(int n) { if (n) return n;\n return [](int m) { return m; }(7); }\n"
                   "int main() { f(0); }",
                   "gives"),
            "");
}

TEST(Cpp, LeavesCommonNamesToTheSolution) {
  const auto program = built({.name = "a.cpp",
                              .source = "int select, div; int solution(int n) { return n + div; }",
                              .is_function = true,
                              .parameters = {{"n", 0}}});
  EXPECT_EQ(program->run_afresh("[5]", kAmple, never).result, "5");
}

}  // namespace
}  // namespace tessera::judge
