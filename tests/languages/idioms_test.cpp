// The ways that programs read and write give the same in a warm runtime as in a fresh process.
#include "judge/hosts/machine/file.hpp"
#include "languages/built.hpp"

namespace tessera::judge {
namespace {

// The first is the one on which the judge itself compares the two ways, so it shows the least.
const std::array<Input, 6> kInputs = {"1\n", "2\n1 2\n3 4\n", "a b", "x\r\n\r\n한\r\n",
                                      "",    "7\n\n\n"};

void expect_no_difference(const std::string& extension, std::string_view before = "",
                          std::string_view after = "") {
  const std::string all =
      read_file(concat(TESSERA_TESTS "/languages/idioms/idioms", extension, ".txt"), SIZE_MAX);
  const std::string parted = replaced(all, "----\n", "\f");
  for (const std::string_view idiom : split(parted, '\f')) {
    const auto program = built({.name = 'a' + extension, .source = concat(before, idiom, after)});
    for (const Input& input : kInputs) {
      const Execution usual = program->run(input, kAmple, never);
      if (&input == kInputs.data() || !program->takes_shortcuts()) continue;
      const Execution fresh = program->run_afresh(input, kAmple, never);
      EXPECT_EQ(std::tie(usual.output, usual.outcome.code),
                std::tie(fresh.output, fresh.outcome.code))
          << idiom << input;
    }
  }
}

TEST(Idioms, InJavaScript) { expect_no_difference(".js"); }
TEST(Idioms, InPython) { expect_no_difference(".py"); }

TEST(Idioms, InC) {
  expect_no_difference(
      ".c", "#include <stdio.h>\n#include <stdlib.h>\n#include <unistd.h>\nint main() {\n", "}");
}

TEST(Idioms, InJava) {
  expect_no_difference(".java",
                       "import java.io.*; import java.util.*;\n"
                       "class Main { public static void main(String[] words) throws Exception {\n",
                       "} }");
}

}  // namespace
}  // namespace tessera::judge
