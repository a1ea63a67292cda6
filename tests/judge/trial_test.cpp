// One run on an input of the user's, a problem that has only samples, and their reports as pages.
#include <gtest/gtest.h>

#include "judge/core/check.hpp"
#include "judge/memory_executor.hpp"
#include "judge/problems/folder/problem.hpp"
#include "judge/problems/problems.hpp"
#include "judge/report/report.hpp"

namespace tessera::judge {
namespace {

Problem of_one_sample(const std::optional<std::string>& answer) {
  static const std::atomic<bool> kIsCancelled = false;
  folder::Parts parts = {.terms = {.has_flags = false}, .cancel = &kIsCancelled};
  parts.fixed.push_back({"first", 4, [] { return "1 2\n"; }, nullptr, [answer] { return answer; }});
  return *folder::make_problem(std::move(parts));
}

MemoryExecutor always_printing(const std::string& output) {
  return MemoryExecutor([output](const Input& /*input*/) { return printing(output); });
}

TEST(Samples, StandInForAReference) {
  const Problem problem = of_one_sample("3\n");
  MemoryExecutor right = always_printing("3");
  MemoryExecutor wrong = always_printing("4");
  EXPECT_EQ(check(problem, right, {}).verdict, Verdict::kAccepted);
  const Report report = check(problem, wrong, {});
  EXPECT_EQ(report.failure.value_or(judge::Run{}).expected, "3");
  EXPECT_FALSE(contains(report_section(problem, report, Locale::kEnglish), "--"));
  EXPECT_TRUE(problem.oracle.why_illegal("2 2\n"));
  EXPECT_THROW(of_one_sample(std::nullopt), folder::SetterError);
}

TEST(Trial, SaysWhereALongAnswerDiffers) {
  MemoryExecutor program = always_printing("1 2 4");
  const Report report = trial(of_one_sample("1 2 3"), program, "1 2\n", true);
  EXPECT_TRUE(contains(Message::joined(report.evidence, " ").in(Locale::kEnglish), "Word 3"));
}

TEST(Trial, KeepsALongOutput) {
  const std::string output(5000, 'x');
  MemoryExecutor program = always_printing(output);
  const Report report = trial(problem_named("12100"), program, "1\n2\n", true);
  EXPECT_EQ(report.verdict, Verdict::kWrongAnswer);
  EXPECT_EQ(report.failure.value_or(judge::Run{}).got, output);
}

TEST(Trial, JudgesNoAnswerThatIsNotKnown) {
  const Problem problem = of_one_sample("3\n");
  MemoryExecutor program = always_printing("<b>");
  const std::string html =
      report_section(problem, trial(problem, program, "2 2\n", false), Locale::kEnglish);
  EXPECT_TRUE(contains(html, "It ran to its end") && contains(html, "&lt;b&gt;")) << html;
  EXPECT_FALSE(contains_any(html, {"Expected", "good", "<b>"})) << html;
}

TEST(Trial, DrawsAGridArgumentAsAGrid) {
  const Problem& problem = problem_named("84021");
  MemoryExecutor program = always_printing("0");
  const Report report = trial(problem, program, problem.statement.example, true);
  EXPECT_TRUE(contains(report_section(problem, report, Locale::kKorean),
                       R"(<tr><td>0</td><td>0</td><td class="on">1</td></tr>)"));
  EXPECT_TRUE(contains(report_text(problem, report, Locale::kEnglish, {}),
                       "game_board:\n  0 0 1\n  1 0 1\n"));
}

}  // namespace
}  // namespace tessera::judge
