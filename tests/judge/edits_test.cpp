// The outline of a source, and the edits that are drawn from it.
#include "judge/source/edits.hpp"

#include <gtest/gtest.h>

#include "base/random.hpp"
#include "judge/hosts/machine/file.hpp"
#include "judge/source/probes.hpp"

namespace tessera::judge {
namespace {

constexpr Syntax kIndented = {
    .blocks = Syntax::Blocks::kIndented, .copies = {"@[:]", "grid(@)"}, .deeper_calls = "deeper()"};
constexpr Syntax kScript = {.blocks = Syntax::Blocks::kBraces};
constexpr Syntax kTyped = {.blocks = Syntax::Blocks::kBraces, .is_typed = true};

bool is_one_edit(const Syntax& syntax, std::string_view from, std::string_view to) {
  const std::vector<Edit> edits = small_edits(Outline(from, syntax));
  return std::any_of(edits.begin(), edits.end(),
                     [&](const Edit& edit) { return spliced(from, edit.splices) == to; });
}

TEST(Edits, UndoTheUsualSlipsOfIndentedCode) {
  for (const auto& [from, to] : std::vector<std::pair<std::string_view, std::string_view>>{
           {"if a < b: f()", "if a <= b: f()"},
           {"n = f()\nfor i in range(n): f(i)", "n = f()\nfor i in range(n + 1): f(i)"},
           {"x, y = f()\ng(x, x)", "x, y = f()\ng(x, y)"},
           {"i, j = f()\ng[i][j] = 0", "i, j = f()\ng[j][i] = 0"},
           {"i, j, x, y = f()\ng[x][y] = g[x][y] + h[i][j]",
            "i, j, x, y = f()\ng[x][y] = g[i][j] + h[i][j]"},
           {"def f():\n  f()", "deeper()\ndef f():\n  f()"},
           {"r, c = f()\nk = r + c\nturned = (c, r)", "r, c = f()\nk = r + c\nturned = (c, -r)"},
           {"if a and b: f()", "if b: f()"},
           {"wall = -1", "wall = 0"},
           {"g = f()\ng[0][0] = 1\nh = g[:]", "g = f()\ng[0][0] = 1\nh = grid(g)"},
           {"for i in a:\n  if i:\n    f(i)\n", "for i in a:\n  if i:\n    f(i); break\n"},
           {"for i in a:\n  f(i)\n  g()\n", "for i in a:\n  f(i)\ng()\n"},
           {"if a:\n  f(1,\n    2)\n", "f(1,\n  2)\n"},
           {"n = 0\nfor i in a:\n  n += i\n", "n = 0\nfor i in a:\n  n = 0\n  n += i\n"},
           {"if a < 5: f()\nif b < 5: g()", "if a <= 5: f()\nif b <= 5: g()"}})
    EXPECT_TRUE(is_one_edit(kIndented, from, to)) << from;
}

TEST(Edits, LeaveTextsCommentsAndTypesAlone) {
  EXPECT_FALSE(is_one_edit(kIndented, "f('a < b')  # 1", "f('a <= b')  # 1"));
  EXPECT_FALSE(is_one_edit(kIndented, "f('a < b')  # 1", "f('a < b')  # 2"));
  EXPECT_FALSE(is_one_edit(kScript, "f(/a<b/)", "f(/a<=b/)"));
  const std::string_view typed = "void f() { int i = 0; long j = 0; g(vector<int>(), i); }";
  EXPECT_TRUE(is_one_edit(kTyped, typed, replaced(std::string(typed), "i = 0", "i = 1")));
  EXPECT_FALSE(is_one_edit(kTyped, typed, replaced(std::string(typed), "r<", "r<=")));
  EXPECT_FALSE(is_one_edit(kTyped, typed, replaced(std::string(typed), ", i)", ", j)")));
}

TEST(Edits, CallNoFunctionThatCMayLack) {
  const std::string_view source = "void f(int a, int b) { a = b; }";
  const std::string kept = replaced(std::string(source), "= b", "= max(a, b)");
  EXPECT_FALSE(is_one_edit(kTyped, source, kept));
  EXPECT_TRUE(
      is_one_edit(kTyped, concat("using namespace std;", source), "using namespace std;" + kept));
}

TEST(Edits, ADedentedLineIsOneHunk) {
  const std::string_view source = "for i in a:\n  f(i)\n  g()\nh()\n";
  for (const Edit& edit : small_edits(Outline(source, kIndented))) {
    if (spliced(source, edit.splices) != "for i in a:\n  f(i)\ng()\nh()\n") continue;
    const std::vector<Hunk> hunks = hunks_of(source, edit);
    EXPECT_EQ(concat(hunks.size(), hunks[0].line, hunks[0].before, hunks[0].after), "13  g()g()");
    return;
  }
  FAIL();
}

TEST(Outline, FindsFunctionsOfEveryForm) {
  const auto name_at = [](const Syntax& syntax, std::string_view source, int line) {
    const Outline outline(source, syntax);
    return outline.function_at(line) == nullptr ? "" : outline.function_at(line)->name;
  };
  EXPECT_EQ(name_at(kIndented, "def a():\n  def b():\n    f()\n  g()\nh()", 3), "b");
  EXPECT_EQ(name_at(kIndented, "def a():\n  def b():\n    f()\n  g()\nh()", 4), "a");
  EXPECT_EQ(name_at(kIndented, "def a():\n  def b():\n    f()\n  g()\nh()", 5), "");
  EXPECT_EQ(name_at(kScript, "const push = line => {\nf()\n}", 2), "push");
  EXPECT_EQ(name_at(kTyped, "class A { int f() throws E {\ng();\n} }", 2), "f");
  EXPECT_EQ(name_at(kTyped, "int main() { auto go = [&](int a) {\ng();\n}; }", 2), "go");
  EXPECT_EQ(name_at(kTyped, "#if A\nint f() {\n#else\nint f(int) {\n#endif\ng();\n}", 6), "f");
}

// Macros, and languages newer than the outline, give it code that it cannot follow.
TEST(Outline, DamagedSourcesKeepTheirLinesWhenProbed) {
  Random random(1);
  for (const auto& [name, syntax] : {std::pair("fit.py", kIndented),
                                     {"fit.js", kScript},
                                     {"fit.cpp", kTyped},
                                     {"Solution.java", kTyped}}) {
    const std::string whole = read_file(concat(TESSERA_TESTS "/judge/programs/", name), SIZE_MAX);
    const std::vector<Token> tokens = tokens_of(whole, syntax);
    for (int round = 0; round < 3; ++round) {
      std::vector<Splice> damage;
      for (const Token& token : tokens) {
        if (!token.is("( ) [ ] { }") && random.next() % 6 == 0)
          damage.push_back({{token.offset, token.end()}, random.next() % 2 == 0 ? "" : " for "});
      }
      const std::string source = spliced(whole, damage);
      const Outline outline(source, syntax);
      EXPECT_EQ(split(probed(outline).text, '\n').size(), split(source, '\n').size());
      for (const Edit& edit : small_edits(outline)) EXPECT_FALSE(hunks_of(source, edit).empty());
    }
  }
}

}  // namespace
}  // namespace tessera::judge
