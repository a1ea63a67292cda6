#include <gtest/gtest.h>

#include "judge/models/mistakes.hpp"
#include "judge/run.hpp"
#include "judge/shrink.hpp"
#include "judge/suite/suite.hpp"
#include "judge/validate.hpp"

namespace tessera::judge {
namespace {

class ProblemTest : public testing::TestWithParam<const char*> {
 protected:
  static const Problem& problem() { return Problem::named(GetParam()); }

  static std::optional<std::uint64_t> predicted(const Case& one, const Rules& rules) {
    Budget budget = 5'000'000;
    return predict(problem(), one, rules, budget);
  }
};

// Answers as a model does, with no process.
class ModelRunner : public Runner {
 public:
  ModelRunner(const Problem& problem, const Rules& rules) : problem_(problem), rules_(rules) {}

  std::optional<judge::Run> run_until(const std::vector<Case>& inputs,
                                      const RunTest& stops) override {
    for (const Case& input : inputs) {
      EXPECT_EQ(why_illegal(problem_, input), std::nullopt);
      Budget budget = INT64_MAX;
      judge::Run& run = history_.emplace_back(judge::Run{input, problem_.answer(input)});
      judge_output(std::to_string(predict(problem_, input, rules_, budget).value_or(0)), run);
      if (stops(run)) return run;
    }
    return std::nullopt;
  }

  [[nodiscard]] const std::vector<judge::Run>& history() const override { return history_; }

 private:
  const Problem& problem_;
  Rules rules_;
  std::vector<judge::Run> history_;
};

TEST_P(ProblemTest, AimedTestsKillEveryVariant) {
  const std::vector<judge::Test> tests = aimed_tests(problem());
  std::vector<std::uint64_t> answers;
  answers.reserve(tests.size());
  for (const judge::Test& test : tests) answers.push_back(problem().answer(test.input));
  for (const auto [mistake, variant] : all_suspects(problem())) {
    std::size_t i = 0;
    while (i < tests.size() &&
           predicted(tests[i].input, variant->rules()).value_or(answers[i]) == answers[i])
      ++i;
    EXPECT_LT(i, tests.size()) << mistake->id << " survives; run ./dev aim";
  }
}

TEST_P(ProblemTest, TheUnbentModelIsRight) {
  Random random(1);
  for (int i = 0; i < 100; ++i) {
    const Case one = random_case(problem(), random.between(3, problem().is_fit() ? 12 : 4), random);
    ASSERT_EQ(predicted(one, {}), problem().answer(one)) << problem().text(one);
  }
}

TEST_P(ProblemTest, SuitesAreLegalAndReadBack) {
  for (std::uint64_t seed = 0; seed < 4; ++seed) {
    for (const judge::Test& test : make_suite(problem(), seed)) {
      ASSERT_EQ(why_illegal(problem(), test.input), std::nullopt);
      ASSERT_EQ(problem().parse(problem().text(test.input), test.name), std::vector{test.input});
    }
  }
}

TEST_P(ProblemTest, ShrinksALargeFailure) {
  Random random(2);
  ModelRunner runner(problem(), {{.no_merge = kAllDirections}, {.score = FitRules::Score::kOne}});
  const judge::Run large =
      runner.run((problem().is_fit() ? large_fit(random) : large_2048(random))[0].input);
  ASSERT_TRUE(large.failed());
  const judge::Run small = shrink(problem(), large, runner, [] { return true; });
  EXPECT_EQ(small.input.side(), problem().is_fit() ? 3 : 2);
  EXPECT_EQ(small.expected, problem().is_fit() ? 2U : 4U);
}

TEST(Suite, HasEveryLegalShape) {
  Random random(3);
  const Case one = large_fit(random)[0].input;
  // One-sided polyominoes of 1 to 6 cells number 1, 1, 2, 7, 18 and 60.
  EXPECT_EQ(Problem::named("84021").answer(one), 1U + 2 + 2 * 3 + 7 * 4 + 18 * 5 + 60 * 6);
}

INSTANTIATE_TEST_SUITE_P(Judge, ProblemTest, testing::Values("12100", "12094", "84021"),
                         [](const auto& id) { return std::string(id.param); });

TEST(Validator, RefusesWhatTheJudgesExclude) {
  for (const auto& [id, text] : {std::pair("12100", "2 2"),
                                 {"12100", "2\n0 0\n0 0"},
                                 {"12100", "1\n1"},
                                 {"12094", "1\n2048"},
                                 {"84021", "01\n11\n\n10\n00"},
                                 {"84021", "111\n111\n111\n\n100\n000\n000"},
                                 {"84021", "011\n111\n111\n\n000\n000\n000"},
                                 {"84021", "000\n000\n011\n\n100\n000\n000"},
                                 {"84021", "011\n111\n111\n\n1000\n0000\n0000\n0000"}}) {
    const Problem& problem = Problem::named(id);
    EXPECT_NE(why_illegal(problem, problem.parse(text, "case").at(0)), std::nullopt) << text;
  }
}

}  // namespace
}  // namespace tessera::judge
