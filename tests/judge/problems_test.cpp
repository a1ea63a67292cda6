#include "judge/problems/problems.hpp"

#include <gtest/gtest.h>

#include "judge/core/check.hpp"
#include "judge/core/stages.hpp"
#include "judge/memory_executor.hpp"
#include "judge/problems/fit/generate.hpp"
#include "judge/problems/slide/board.hpp"
#include "judge/problems/slide/coverage.hpp"
#include "judge/problems/slide/generate.hpp"
#include "tessera/error.hpp"

namespace tessera::judge {
namespace {

class ProblemTest : public testing::TestWithParam<std::string_view> {
 protected:
  static const Problem& problem() { return problem_named(GetParam()); }
  static const Models& models() { return problem().explainer.models; }
  static bool is_fit() { return GetParam() == "84021"; }

  static std::optional<std::string> predicted(const Input& input, const Model& model) {
    Budget budget = 5'000'000;
    return models().predict(model, input, budget);
  }

  // Answers as the plainest variant of the mistake does.
  static MemoryExecutor::Program making(std::string_view id) {
    std::size_t mistake = 0;
    while (models().mistakes.at(mistake).id != id) ++mistake;
    return [mistake](const Input& input) {
      EXPECT_FALSE(problem().oracle.why_illegal(input));
      Budget budget = INT64_MAX;
      return printing(models().predict({{mistake, 0}}, input, budget).value_or(""));
    };
  }
};

TEST_P(ProblemTest, AimedTestsKillEveryVariant) {
  const std::vector<Input> inputs = models().aimed;
  std::vector<std::string> answers;
  answers.reserve(inputs.size());
  for (const Input& input : inputs) answers.push_back(problem().oracle.answer(input));
  for (const Suspect suspect : models().all_suspects()) {
    std::size_t i = 0;
    while (i < inputs.size() && predicted(inputs[i], {suspect}).value_or(answers[i]) == answers[i])
      ++i;
    EXPECT_LT(i, inputs.size()) << models().mistakes[suspect.mistake].id
                                << " survives; run ./dev aim";
  }
}

TEST_P(ProblemTest, TheSuiteMeetsEveryCoverageGoal) {
  ASSERT_EQ(problem().tests.unmet_goals == nullptr, is_fit());
  if (is_fit()) return;
  EXPECT_FALSE(problem().tests.unmet_goals({"1\n2\n"}).empty());
  for (const Message& goal : problem().tests.unmet_goals(inputs_of(problem().suite(1))))
    ADD_FAILURE() << goal.in(Locale::kEnglish) << "; run ./dev aim";
}

TEST_P(ProblemTest, FurtherInputsAreLegal) {
  const TestStream stream = problem().tests.stream(4);
  for (const Input& input : inputs_of(stream.take(stream.suite + 500, 1)))
    ASSERT_FALSE(problem().oracle.why_illegal(input)) << input;
  const std::vector<Input> small = problem().shrinker.small_inputs(4, 500);
  ASSERT_EQ(small.size(), models().aimed.size() + 500);
  for (auto input = small.end() - 500; input != small.end(); ++input)
    ASSERT_TRUE(!problem().oracle.why_illegal(*input) && problem().oracle.size_of(*input) <= 4)
        << *input;
}

TEST_P(ProblemTest, TheUnmutatedModelIsRight) {
  Random random(1);
  for (int i = 0; i < 100; ++i) {
    const Input input =
        is_fit() ? text_of(fit::random_puzzle(3 + i % 10, random)) : models().cheap_input(random);
    ASSERT_EQ(predicted(input, {}), problem().oracle.answer(input)) << input;
  }
}

// Reading goes through the solvers' reader and the validator, which the generators do not use.
TEST_P(ProblemTest, SuitesAreLegalAndReadBack) {
  for (std::uint64_t seed = 0; seed < 4; ++seed) {
    for (const Input& input : inputs_of(problem().suite(seed))) {
      const StoredInput stored = problem().oracle.read_stored(input);
      ASSERT_EQ(stored.input, input);
      ASSERT_TRUE(stored.was_in_judges_format);
    }
  }
  EXPECT_NE(inputs_of(problem().suite(0)), inputs_of(problem().suite(1)));
}

TEST_P(ProblemTest, ShrinksALargeFailure) {
  Random random(2);
  MemoryExecutor executor(making(is_fit() ? "counts-pieces" : "no-merge"));
  Problem by_steps_alone = problem();
  by_steps_alone.shrinker.small_inputs = nullptr;
  Runner runner(by_steps_alone, executor, {});
  const judge::Run large =
      runner.run((is_fit() ? fit::large_tests(random) : slide::large_tests(5, random))[0].input);
  ASSERT_TRUE(large.failed());
  const judge::Run small = shrink(runner, large, 1).failure;
  EXPECT_EQ(problem().oracle.size_of(small.input), is_fit() ? 3 : 2);
  EXPECT_EQ(small.expected, is_fit() ? "2" : "4");
}

TEST_P(ProblemTest, NamesTheMistakeOfAModel) {
  const std::string_view id = is_fit() ? "allows-flip" : "no-slide-before";
  MemoryExecutor executor(making(id));
  EXPECT_EQ(check(problem(), executor, {}).diagnosis, id);
}

INSTANTIATE_TEST_SUITE_P(Judge, ProblemTest, testing::Values("12100", "12094", "84021"),
                         [](const auto& id) { return std::string(id.param); });

TEST(Suite, StretchingChangesNoAnswer) {
  Random random(5);
  for (int i = 0; i < 200; ++i) {
    const Matrix board = slide::random_board(4, random);
    const Matrix larger = slide::stretched(board, 5 + i % 16, {i % 5, i / 5 % 5});
    ASSERT_EQ(slide::best_tile(larger, 5), slide::best_tile(board, 5)) << slide::text_of(board);
  }
}

TEST(Suite, SearchesSmallBoardsWhenShrinkingStalls) {
  const Problem& problem = problem_named("12100");
  // Wrong on the largest board, from which no step leads down, and on rare small ones.
  MemoryExecutor executor([&](const Input& input) {
    const bool slips = input.starts_with("20\n") || input.starts_with("4\n64 0 ");
    return printing(slips ? "1" : problem.oracle.answer(input));
  });
  const Report report = check(problem, executor, {});
  EXPECT_TRUE(report.failure.value_or(judge::Run{}).input.starts_with("4\n64 0 "));
}

TEST(Suite, HasEveryLegalShape) {
  Random random(3);
  // One-sided polyominoes of 1 to 6 cells number 1, 1, 2, 7, 18 and 60.
  EXPECT_EQ(problem_named("84021").oracle.answer(fit::large_tests(random)[0].input),
            std::to_string(1 + 2 + 2 * 3 + 7 * 4 + 18 * 5 + 60 * 6));
}

TEST(Validator, RefusesWhatTheJudgesExclude) {
  for (const auto& [id, text, cause] :
       {std::tuple("12100", "2 2", "must be square"),
        {"12100", "2\n0 0\n0 0", "no tile"},
        {"12100", "1\n1", "from 2 to 1024"},
        {"12094", "1\n2048", "from 2 to 1024"},
        {"12094", "1\n2\n1\n4", "2 cases"},
        {"84021", "01\n11\n\n10\n00", "from 3x3"},
        {"84021", "111\n111\n111\n\n100\n000\n000", "no hole"},
        {"84021", "011\n111\n111\n\n000\n000\n000", "no piece"},
        {"84021", "000\n000\n011\n\n100\n000\n000", "7 cells"},
        {"84021", "011\n111\n111\n\n1000\n0000\n0000\n0000", "differ in size"}}) {
    try {
      ADD_FAILURE() << "accepted " << problem_named(id).oracle.read_stored(text).input;
    } catch (const InputError& error) {
      EXPECT_NE(std::string_view(error.what()).find(cause), std::string_view::npos) << error.what();
    }
  }
}

}  // namespace
}  // namespace tessera::judge
