// The kit of the ready problems. test_ready.py audits their whole suites.
#include <gtest/gtest.h>

#include "base/error.hpp"
#include "judge/core/check.hpp"
#include "judge/memory_executor.hpp"
#include "judge/problems/problems.hpp"
#include "judge/problems/ready/all.hpp"
#include "judge/problems/ready/solver.hpp"

namespace tessera::judge::ready {
namespace {

TEST(Ready, EveryProblemReadsSolvesDrawsAndShrinksItsInputs) {
  Random random(7);
  for (const BuiltIn& one : built_in_problems()) {
    const Problem& problem = problem_named(one.id);
    EXPECT_TRUE(problem.oracle.read_stored(problem.statement.example).was_in_judges_format)
        << one.id;
    const Models& models = problem.explainer.models;
    for (int i = 0; i < (one.is_puzzle ? 0 : 6); ++i) {
      const Input input = models.cheap_input(random);
      EXPECT_EQ(problem.oracle.read_stored(input).input, input);
      EXPECT_FALSE(problem.explainer.whole_proof(input, Locale::kKorean).panels.empty()) << input;
      Budget budget = 1;
      EXPECT_EQ(models.predict({}, input, budget), problem.oracle.answer(input));
      EXPECT_TRUE(models.predict(models.all_suspects(), input, budget))
          << "it ends whatever it misreads";
      for (const ShrinkStep& step : problem.shrinker.repeated) {
        for (const Input& simpler : step(input))
          EXPECT_TRUE(simpler != input && simpler.size() <= input.size()) << input;
      }
    }
  }
}

std::string read_as(std::string_view id, std::string_view text) {
  try {
    const StoredInput stored = problem_named(id).oracle.read_stored(text);
    return stored.input + stored.stated_answer.value_or("");
  } catch (const Error& error) {
    return error.what();
  }
}

TEST(Ready, ReadsWhatPeoplePaste) {
  for (const char* text : {"\xEF\xBB\xBF"
                           "2 3\r\n010 \r\n\r\n000",
                           "예제 입력 1\n```\n２\u00A03\n0 1 0\n0 0 0\n```\n", "2 3 010 000",
                           "> 2\n> 3\n> 010\n> 000\n"})
    EXPECT_EQ(read_as("2206", text), "2 3\n010\n000\n") << text;
  for (const char* answer : {"예제 출력 1\n4\n", "=> 4", "Answer: 4"})
    EXPECT_EQ(read_as("2206", concat("2 3\n010\n000\n", answer)), "2 3\n010\n000\n4") << answer;
  for (const char* text :
       {R"(2, 2, ["AB", "CD"])", "print(solution(2, 2, ['AB',\n 'CD']))",
        R"({"m": 2, "n": 2, "board": ["AB","CD"]})", R"(solution(2, 2, new String[]{"AB", "CD"});)",
        "m = 2\nn = 2\nboard = arrayOf(“AB”, “CD”)"})
    EXPECT_EQ(read_as("17679", text), "[2,2,[\"AB\",\"CD\"]]\n") << text;
  EXPECT_EQ(read_as("67259", "[[0,0,0],[0,0,0],[0,0,0]]\t900"), "[[[0,0,0],[0,0,0],[0,0,0]]]\n900");
}

TEST(Ready, NamesThePlaceAndTheCauseOfAFault) {
  for (const auto& [id, text, fault] : std::vector<std::array<const char*, 3>>{
           {"2206", "2 3\n01\n0000\n",
            "line 2, column 1: this row of map has 2 values, and should have 3"},
           {"2206", "2 3\n010\n0O0\n", "line 3, column 2: map takes one of 01"},
           {"2206", "2 3 1\n010\n000\n", "line 1, column 5: this line has too many values"},
           {"2206", "2 3\n010\n", "the input ends before all of map"},
           {"2206", "", "the input ends before all of N"},
           {"2206", "1 1\n0\n1 1\n0\n", "line 3, column 1: the input is complete"},
           {"2206", "1001 1\n", "N must be a whole number from 1 to 1000"},
           {"2206", "1 2\n01\n", "promise of the problem: The first cell and the last are open"},
           {"3190", "3\n1\n4 1\n1\n1 D\n",
            "line 3, column 1: row must be a whole number from 1 to 3"},
           {"67259", "[[0,0,0],[0,0],[0,0,0]]", "has 2 values, and should have 3"},
           {"67259", "[[0,0,0],[0,x,0],[0,0,0]]", "column 13: board must be"},
           {"60059", "[[0,0,0],[0,0,0],[0,0,1]]", "ends before all of lock"},
           {"17679", R"(2, 2, ["AB", "CD", "EF"])", "board should have 2 rows"}})
    EXPECT_PRED2(contains, read_as(id, text), fault);
}

TEST(Ready, ACutRowTakesItsPlacesWithIt) {
  const std::vector<Input> smaller =
      problem_named("3190").shrinker.repeated[0]("3\n2\n2 1\n3 3\n1\n5 D\n");
  EXPECT_NE(std::find(smaller.begin(), smaller.end(), "2\n1\n2 2\n1\n5 D\n"), smaller.end());
}

// A program that answers by `answer`, from the values and the right solver's findings.
Report checked_gears(const std::function<std::string(const Solver&, const Solved&)>& answer) {
  const Solver solver(gears_rules());
  MemoryExecutor program(
      [&](const Input& input) { return printing(answer(solver, solver.solve(input))); });
  return check(problem_named("14891"), program, {.jobs = 1, .trace = false, .further_tests = 20});
}

TEST(Ready, AProgramThatFailsInOneSituationIsToldWhich) {
  const Report report = checked_gears([](const Solver& solver, const Solved& solved) {
    return has(solved.situations, solver.facts("when_last_gear_is_driven")[0]) ? "99"
                                                                               : solved.answer;
  });
  ASSERT_EQ(report.findings.size(), 1U);
  const Situation situation = report.findings[0].situation.value_or(Situation{});
  EXPECT_EQ(situation.id, "last-gear-is-driven");
  EXPECT_EQ(std::pair(situation.failed, situation.with + situation.without),
            std::pair(situation.with, 240));
  EXPECT_EQ(report.diagnosis, std::nullopt);
}

TEST(Ready, AMisreadingIsNamedOnlyIfItGivesEveryAnswer) {
  const auto misread = [](const Solver& solver, const Solved& solved) {
    return solver.misread(solved.values, only(solver.facts("as_passes_a_still_gear")[0]));
  };
  EXPECT_EQ(checked_gears(misread).diagnosis, "passes-a-still-gear");
  const Report report = checked_gears([&](const Solver& solver, const Solved& solved) {
    return fingerprint(solved.input) % 40 == 0 ? "99" : misread(solver, solved);
  });
  EXPECT_EQ(report.diagnosis, std::nullopt);
  EXPECT_TRUE(report.findings.empty());
}

TEST(Ready, TwoMisreadingsAreNamedTogether) {
  const Report report = checked_gears([](const Solver& solver, const Solved& solved) {
    return solver.misread(solved.values,
                          only(solver.facts("as_passes")[0]) | only(solver.facts("as_scores")[0]));
  });
  EXPECT_EQ(report.diagnosis, "passes-a-still-gear");
  EXPECT_PRED2(contains, Message::joined(report.diagnosis_in_words, " ").in(Locale::kEnglish),
               "gives each gear one point");
}

TEST(Ready, ABiasIsToldOnlyIfEveryWrongAnswerHasIt) {
  for (const int other : {1, 2, -1}) {
    const Report report = checked_gears([&](const Solver&, const Solved& solved) {
      return concat(
          std::abs(std::stoi(solved.answer) + (fingerprint(solved.input) % 9 == 0 ? other : 1)));
    });
    const std::string evidence = Message::joined(report.evidence, " ").in(Locale::kEnglish);
    EXPECT_EQ(contains(evidence, "wrong answers are too large"), other > 0) << evidence;
    EXPECT_EQ(contains(evidence, "off by exactly 1"), other == 1) << evidence;
  }
}

TEST(Ready, ALadderMayBeRightWithOddCountsInItsGaps) {
  EXPECT_EQ(problem_named("15684").oracle.answer("3 6 6\n1 1\n2 2\n3 1\n4 2\n5 1\n6 2\n"), "0");
}

}  // namespace
}  // namespace tessera::judge::ready
