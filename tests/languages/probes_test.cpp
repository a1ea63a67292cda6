// Probed copies, in every language that has them: small edits are found, and lines are timed.
#include "judge/core/profile.hpp"
#include "judge/core/small_edit.hpp"
#include "judge/problems/problems.hpp"
#include "judge/source/functions.hpp"
#include "languages/built.hpp"

namespace tessera::judge {
namespace {

struct Sample {
  std::string name;
  std::string text;
  std::string slip;  // In place of the text.
};

std::ostream& operator<<(std::ostream& out, const Sample& one) { return out << one.name; }

std::unique_ptr<Executor> fit_program(const std::string& name, const std::string& source) {
  return built({.name = name,
                .source = source,
                .is_function = true,
                .parameters = problem_named("84021").terms.parameters});
}

std::string sample_source(const std::string& name) {
  return read_file(TESSERA_TESTS "/judge/programs/" + name, SIZE_MAX);
}

class OneSlip : public testing::TestWithParam<Sample> {};

TEST_P(OneSlip, IsMendedOnItsLine) {
  const auto& [name, right, wrong] = GetParam();
  const std::string source = replaced(sample_source(name), right, wrong);
  const std::unique_ptr<Executor> program = fit_program(name, source);
  Runner runner(problem_named("84021"), *program, {kAmple, 2});
  Prober prober(runner, true, true);
  const int line = line_at(source, source.find(wrong));
  // The finding is as from a trace, and shortens the search.
  const Report report = {
      .failure = runner.run_until(problem_named("84021").explainer.models.aimed, &Run::failed),
      .findings = {{.place = Place{"", line, line}, .line = line}}};
  const Finding found =
      find_small_edit(runner, prober, report, std::numeric_limits<double>::infinity())
          .value_or(Finding{});
  EXPECT_EQ(found.line, line);
  const SmallEdit edit = found.edit.value_or(SmallEdit{{{}}});
  EXPECT_TRUE(contains_any(edit.hunks[0].after, {right, "<= 3"})) << edit.hunks[0].after;
  EXPECT_EQ(edit.cured, edit.failing);
  EXPECT_GE(edit.failing + edit.passing, 100);
}

INSTANTIATE_TEST_SUITE_P(Edits, OneSlip,
                         testing::Values(Sample{"fit.py", "range(4)", "range(3)"},
                                         Sample{"fit.js", "sum + key", "sum - key"},
                                         Sample{"fit.c", "turn < 4", "turn < 3"},
                                         Sample{"Solution.java", "turn <= 4", "turn <= 3"}));

// The plain twin of one build that switches between edits is a build for each.
TEST(Edits, ASwitchDoesWhatItsEditDoes) {
  const std::string source = R"(#include <stdio.h>
int main(void) {
  int sum = 0, last = 1;
  for (int i = 0; i < 9; i++) {
    if (i % 3 == 1 && !(sum > 20)) continue;
    sum += i * last - 1;
    if (sum > 30) last = -1;
  }
  printf("%d\n", sum + last);
})";
  const std::unique_ptr<Executor> program = built({.name = "a.c", .source = source});
  Runner runner(problem_named("12100"), *program, {kAmple});
  Prober prober(runner, true, true);
  const judge::Run usual = runner.run("1\n2\n");
  ASSERT_TRUE(prober.count(usual, 1000));
  std::set<std::optional<std::string>> answers;
  for (std::size_t edit = 1; edit <= prober.edits().size(); edit += 7) {
    const ProbeResult switched = prober.run(usual, edit, 1000, true);
    if (!switched.run.answered()) continue;
    const std::string edited = spliced(source, prober.edits()[edit - 1].splices);
    EXPECT_EQ(built({.name = "a.c", .source = edited})->run("", kAmple, never).output,
              concat(switched.run.answer.value_or(""), '\n'))
        << edited;
    answers.insert(switched.run.answer);
  }
  EXPECT_GT(answers.size(), 5U);
}

Report profiled(const Sample& sample) {
  const std::unique_ptr<Executor> program = built({.name = sample.name, .source = sample.text});
  Limits limits = kAmple;
  limits.cpu_seconds = 1;
  Runner runner(problem_named("12100"), *program, {limits});
  Prober prober(runner, true, false);
  Report report = {.verdict = Verdict::kTimeLimit};
  add_profile(runner, prober, "1\n2\n", report);
  return report;
}

// The loop of line 4 never ends, and that of line 3 would.
class EndlessLoop : public testing::TestWithParam<Sample> {};

TEST_P(EndlessLoop, IsFoundAndHasTheTime) {
  const Report report = profiled(GetParam());
  ASSERT_EQ(report.findings.size(), 1U);
  EXPECT_EQ(report.findings[0].kind, FindingKind::kStuck);
  EXPECT_EQ(report.findings[0].line, 4);
  const Profile profile = report.profile.value_or(Profile{});
  ASSERT_FALSE(profile.lines.empty());
  EXPECT_EQ(concat(profile.lines[0].function, profile.lines[0].line), "spin4");
  EXPECT_TRUE(profile.advice.empty());
}

constexpr std::string_view kSpins =
    "\nint n = 0;\nfor (int i = 0; i < 2; i++)\nwhile (n < 5) n = (n + 1) % 3;\n}\n";

INSTANTIATE_TEST_SUITE_P(
    Profiles, EndlessLoop,
    testing::Values(
        Sample{"a.py",
               "def spin():\n n = 0\n for i in 1, 2:\n  while n < 5: n = (n + 1) % 3\nspin()"},
        Sample{"a.js", replaced(concat("function spin() {", kSpins, "spin()"), "int", "let")},
        Sample{"a.c", concat("void spin(void) {", kSpins, "int main(void) { spin(); }")},
        Sample{"Main.java", concat("class Main { static void spin() {", kSpins,
                                   "public static void main(String[] a) { spin(); } }")}));

// Each spends all but a thousandth of its time in the one call.
TEST(Profiles, AdviceIsOnlyForACostThatIsThere) {
  const auto advice = [](std::string_view value, std::string_view statement) {
    const Report report = profiled(
        {"a.py", concat("import copy\nitems = ", value, "\nfor _ in range(20):\n  ", statement)});
    EXPECT_TRUE(report.findings.empty() || report.findings[0].line == 3);
    return Message::joined(report.profile.value_or(Profile{}).advice, "").in(Locale::kEnglish);
  };
  EXPECT_TRUE(contains(advice("[[0] * 50] + [[i] for i in range(999)]", "copy.deepcopy(items)"),
                       "deepcopy"));
  EXPECT_TRUE(contains(advice("[0] * 500000", "found = 1 in items"), "set"));
  EXPECT_EQ(advice("{0}", "found = sum(range(500000)) in items"), "");
}

}  // namespace
}  // namespace tessera::judge
