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

}  // namespace
}  // namespace tessera::judge
