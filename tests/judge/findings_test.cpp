// A report names the fault and its place, and nothing that is not so. The programs are recorded
// ones, and record.py has their sources.
#include <gtest/gtest.h>

#include <fstream>

#include "judge/core/check.hpp"
#include "judge/memory_executor.hpp"
#include "judge/problems/problems.hpp"
#include "judge/problems/slide/board.hpp"
#include "judge/problems/slide/model.hpp"
#include "judge/recorded_program.hpp"
#include "judge/report/report.hpp"

namespace tessera::judge {
namespace {

constexpr std::string_view kSlide = "12100";
constexpr std::string_view kTenMoves = "12094";
constexpr std::string_view kFit = "84021";

// With no limit on time, so that a busy machine changes nothing.
Report diagnosed(Problem problem, const std::string& name) {
  constexpr double kForever = std::numeric_limits<double>::infinity();
  problem.shrinker.seconds = kForever;
  RecordedProgram program(problem.terms, name);
  return check(problem, program,
               {.jobs = 1, .seconds_to_edit = 0, .seconds_to_diagnose = kForever});
}

// Trying the models is most of a check's work, and no finding needs them.
Report explained(std::string_view id, const std::string& name) {
  Problem problem = problem_named(id);
  problem.explainer.models.mistakes.clear();
  return diagnosed(problem, name);
}

// Such as "wrong-move in push, extra-output".
std::string findings_in(const Report& report) {
  std::string text;
  for (const Finding& finding : report.findings) {
    text += concat(text.empty() ? "" : ", ", id_of(finding.kind));
    if (finding.place && !finding.place->function.empty()) text += " in " + finding.place->function;
  }
  return text;
}

std::string json_of(std::string_view id, const Report& report) {
  return report_json(problem_named(id), report, Locale::kEnglish);
}

struct Case {
  std::string_view problem;
  std::string program;
  std::string_view findings;
  std::string_view says;  // Somewhere in its report.
  std::string_view never_says;
};

std::ostream& operator<<(std::ostream& out, const Case& one) { return out << one.program; }

std::string name_of_case(const testing::TestParamInfo<Case>& info) {
  return replaced(replaced(info.param.program, "-", "_"), ".", "_");
}

void expect_as_in(const Case& wanted, const Report& report) {
  const std::string json = json_of(wanted.problem, report);
  EXPECT_EQ(report.verdict, Verdict::kWrongAnswer);
  EXPECT_EQ(findings_in(report), wanted.findings);
  EXPECT_TRUE(contains(json, wanted.says)) << json;
  EXPECT_TRUE(wanted.never_says.empty() || !contains(json, wanted.never_says)) << json;
}

class RecordedFault : public testing::TestWithParam<Case> {};

TEST_P(RecordedFault, IsFoundAndPlaced) {
  expect_as_in(GetParam(), explained(GetParam().problem, GetParam().program));
}

const std::vector<Case> kFaults = {
    // A wrong move, wherever the board lives.
    {kSlide, "move-in-a-global", "wrong-move in down"},
    {kSlide, "move-in-a-class", "wrong-move in push"},
    {kSlide, "move-of-a-line", "wrong-move in push"},
    {kSlide, "move-on-entering", "wrong-move in move"},
    {kSlide, "move-in-the-search", "wrong-move in search"},
    {kTenMoves, "move-of-ten", "wrong-move in move", R"("lines":[8,27])"},
    {kSlide, "wrong_queue_only_merges.py", "wrong-move in push"},
    {kSlide, "leaves-only-slide", "wrong-move in down"},
    // Its moves are right, however odd its boards.
    {kSlide, "leaves-never-reset", "stale-board in play"},
    // A program that never turns its board is not said to.
    {kSlide, "down-writes-first-column", "wrong-move in down", "", "turned"},
    {kSlide, "down-writes-last-column", "wrong-move in down", "", "turned"},
    {kSlide, "down-writes-row", "wrong-move in down", "", "turned"},
    {kSlide, "branch-writes-first-column", "wrong-move in move", "", "turned"},
    {kSlide, "branch-writes-last-column", "wrong-move in move", "", "turned"},
    {kSlide, "branch-writes-row", "wrong-move in move", "", "turned"},

    {kSlide, "shared-backup", "stale-board in search"},
    {kSlide, "shallow-copy", "stale-board in search"},
    {kSlide, "rows-not-cloned", "stale-board in search"},
    {kSlide, "depth-4", "wrong-depth in search", "counts only 4 of the 5 moves"},
    {kSlide, "depth-6", "wrong-depth in search", "searches more than 5 moves"},
    {kSlide, "scorer-skips-a-row", "best-not-scored in top"},
    {kSlide, "debug-print", "extra-output", R"("lines":[29,29])"},

    {kFit, "compares-sizes-itself", "other-shape-accepted in solution",
     "its helpers all give true shapes"},
    {kFit, "wrong_one_function.py", "other-shape-accepted in solution", "no other function"},
    {kFit, "two-turns", "turn-missed in fits"},
    {kFit, "comparer-gets-three-turns", "turn-missed in fits"},
    {kFit, "comparer-refuses-five", "never-matches in same"},
    {kFit, "comparer-gets-untidy", "turn-missed in fits"},
    // It makes every turn, so it is not said to stop early.
    {kFit, "compares-only-unturned", "turn-missed", "", "never made"},
    // No stock question shows these, and the counterexample does.
    {kFit, "gives-up-at-six", "neighbour-disturbs"},
    {kFit, "refuses-the-long-bar", "never-matches"},
    {kFit, "wrong_rotate.py", "wrong-shape in rotate, turn-missed, mirror-accepted"},
    {kFit, "wrong_last_column.py", "wrong-shape in shapes, position-matters"},

    // Each of these suggests a cause that it does not have.
    {kSlide, "traps_shared_board_in_levels.py", "move-not-tried in widen", "", "merged"},
    {kSlide, "traps_nearest_direction.py", "wrong-move in push_left", R"("line":11)", "nearest"},
    {kSlide, "traps_wall_pulled_in.py", "wrong-move in shove", "It has -1", "added up"},
    {kSlide, "traps_call_count.py", "stale-board in attempt", "", "calls of"},
    {kSlide, "traps_wrong_step.py", "move-not-tried", "", "as move 5"},
    {kSlide, "traps_bare_arrow.js", "wrong-move in push"},
    {kSlide, "traps_install_gcc.cpp", "", "", "install"},
    {kFit, "traps_table_says_yes.py", "never-matches", "", "Turns it"},
    {kFit, "traps_seen_set_as_shape.py", "piece-used-twice in solution", R"("line":39)"},
    {kFit, "traps_check_the_bounds.py", "position-matters", "", "check the bounds"},
    {kFit, "traps_never_places.py", "position-matters", "", "never places"},
    {kFit, "traps_close_by.py", "neighbour-disturbs", "even far away", "bounding box"},
    {kFit, "traps_right_turner.cpp", "turn-missed", "", "rot()"},
    // And these hide theirs.
    {kSlide, "traps_inline_queue.py", "stale-board in explore", R"("line":21)"},
    {kSlide, "traps_counterexample_unexplained.py", "best-not-scored in search, wrong-move in tilt",
     R"("line":20)"},
    {kFit, "traps_no_place_box.cpp", "wrong-shape in collect, neighbour-disturbs", R"("line":22)"},
};
INSTANTIATE_TEST_SUITE_P(Judge, RecordedFault, testing::ValuesIn(kFaults), name_of_case);

// The counterexample is checked against the models' plain solver, which the oracle does not use.
Report checked_report(const Case& one) {
  const Problem& problem = problem_named(one.problem);
  Report report = diagnosed(problem, one.program);
  const Run failure = report.failure.value_or(Run{});
  Budget budget = INT64_MAX;
  EXPECT_EQ(problem.explainer.models.predict({}, failure.input, budget), failure.expected);
  EXPECT_NE(failure.got, failure.expected);
  expect_as_in(one, report);
  return report;
}

class RecordedMistake : public testing::TestWithParam<Case> {};

TEST_P(RecordedMistake, IsNamedOnASmallInput) {
  const Report report = checked_report(GetParam());
  EXPECT_EQ(report.diagnosis, GetParam().program);
  EXPECT_LE(
      problem_named(GetParam().problem).oracle.size_of(report.failure.value_or(judge::Run{}).input),
      4);
}

const std::vector<Case> kMistakes = {
    {kSlide, "board-not-restored", "stale-board in search"},
    {kSlide, "no-slide-before", "wrong-move in move"},
    {kSlide, "no-slide-after", "wrong-move in move"},
    {kSlide, "stale-tile", "wrong-move in move"},
    {kSlide, "pending-forgotten", "wrong-move in push", "The same answers would come from"},
    {kSlide, "fixed-pairs", "wrong-move in move"},
    {kSlide, "too-few-moves", "wrong-depth in search"},
    {kSlide, "too-many-moves", "wrong-depth in search"},
    {kSlide, "max-only-on-merge", "best-not-scored in push"},
    {kSlide, "wrong-end", "wrong-move in move"},
    {kSlide, "one-merge-per-line", "wrong-move in push"},
    {kSlide, "merges-twice", "wrong-move in push"},
    {kSlide, "merge-through-tile", "wrong-move in push"},
    {kSlide, "no-merge", "wrong-move in move"},
    {kSlide, "missing-direction", "move-not-tried in search"},
    {kSlide, "never-repeats-direction", "move-not-tried in search"},
    {kSlide, "prunes-quiet-moves", "move-not-tried in search"},
    {kSlide, "only-full-depth", "best-not-scored in search"},
    {kSlide, "visited-ignores-depth", "move-not-tried in search"},

    {kFit, "box-includes-neighbour", "wrong-shape in shapes, neighbour-disturbs"},
    {kFit, "visited-late", "wrong-shape in shapes, turn-missed, wrong-count"},
    {kFit, "order-sensitive", "turn-missed in normal"},
    {kFit, "removes-while-iterating", "neighbour-disturbs"},
    {kFit, "allows-flip", "mirror-accepted in fits"},
    {kFit, "missing-rotation", "turn-missed"},
    {kFit, "not-renormalised", "turn-missed"},
    {kFit, "piece-reused", "piece-used-twice in solution"},
    {kFit, "hole-reused", "hole-used-twice in solution"},
    {kFit, "size-only", "other-shape-accepted in fits"},
    {kFit, "box-only", "other-shape-accepted in fits"},
    {kFit, "diagonal-neighbours", "wrong-shape in shapes, neighbour-disturbs"},
    {kFit, "counts-pieces", "wrong-count in solution"},
};
INSTANTIATE_TEST_SUITE_P(Judge, RecordedMistake, testing::ValuesIn(kMistakes), name_of_case);

TEST(Mistakes, EachHasAProgram) {
  for (const std::string_view id : {kSlide, kFit}) {
    for (const Mistake& mistake : problem_named(id).explainer.models.mistakes) {
      const auto makes_it = [&](const Case& one) { return one.program == mistake.id; };
      EXPECT_TRUE(std::any_of(kMistakes.begin(), kMistakes.end(), makes_it)) << mistake.id;
    }
  }
}

class RecordedOtherFault : public testing::TestWithParam<Case> {};

TEST_P(RecordedOtherFault, GetsNoName) { EXPECT_FALSE(checked_report(GetParam()).diagnosis); }

const std::vector<Case> kFaultsWithNoModel = {
    {kSlide, "wrong_discards_move.py", "stale-board in search"},
    {kSlide, "wrong_last_leaf.py", "best-not-scored in search"},
    {kSlide, "wrong_max_of_max.py", "best-not-scored in search"},
    {kSlide, "wrong_last_row.py", "best-not-scored in search"},
    {kSlide, "wrong_one_step.c", "move-not-tried in search"},
    {kSlide, "wrong_short_range.py", "wrong-move in push"},
    {kSlide, "down-skips-a-column", "wrong-move in move", "the nearest is down."},
    {kFit, "fit-skips-a-column", "wrong-shape in shapes, position-matters"},
    // Its answers are those of removing from a list in a loop, and its findings are not.
    {kFit, "no-break", "hole-used-twice in solution"},
    // Each of these makes two modelled mistakes.
    {kSlide, "merges-twice-too-few", "wrong-move in push"},
    {kSlide, "three-ways-wrong-end", "wrong-move in move"},
    {kFit, "flips-and-reuses", "mirror-accepted in fits, piece-used-twice in solution"},
};
INSTANTIATE_TEST_SUITE_P(Judge, RecordedOtherFault, testing::ValuesIn(kFaultsWithNoModel),
                         name_of_case);

TEST(Recorded, NineMovesAreTooFewOfTen) {
  EXPECT_EQ(
      checked_report({kTenMoves, "nine-moves", "wrong-depth in search", "It makes 9"}).diagnosis,
      "too-few-moves");
}

TEST(Recorded, AFailureOnlyAtFullSizeIsShrunk) {
  const judge::Run failure = checked_report({kSlide, "wrong-above-16", "best-not-scored in search"})
                                 .failure.value_or(judge::Run{});
  EXPECT_TRUE(failure.input.starts_with("17\n"));
  EXPECT_EQ(failure.expected, "2");
}

TEST(Recorded, EachFailedQuestionHasItsFinding) {
  const Report report = explained(kFit, "wrong_two_bugs.py");
  EXPECT_EQ(findings_in(report), "mirror-accepted, piece-used-twice in solution");
  std::string failed;
  for (const Question& question : report.questions) {
    if (question.right < question.asked) failed += question.text.in(Locale::kEnglish) + ';';
  }
  EXPECT_EQ(failed, "Refuses its mirror image;Uses a piece once;");
}

TEST(Recorded, AWrongBoardIsShownBesideAnother) {
  const std::vector<Exhibit> boards = explained(kTenMoves, "move-of-ten").findings.at(0).exhibits;
  EXPECT_NE(boards.at(1).rows, boards.at(2).rows);
}

std::vector<std::int64_t> sums_of(const Exhibit& board, bool rows) {
  std::vector<std::int64_t> sums(board.rows.size());
  for (std::size_t i = 0; i < sums.size(); ++i) {
    for (std::size_t j = 0; j < sums.size(); ++j) sums[rows ? i : j] += board.rows[i][j];
  }
  return sums;
}

TEST(Recorded, TheNearestMoveLiesAlongTheLinesThatTilesKeptTo) {
  const Report report = explained(kSlide, "wrong_nudges.py");
  ASSERT_TRUE(findings_in(report).starts_with("wrong-move in nudge"));
  const std::vector<Exhibit>& boards = report.findings[0].exhibits;
  const bool rows = sums_of(boards.at(1), true) == sums_of(boards.at(0), true);
  EXPECT_EQ(sums_of(boards.at(1), rows), sums_of(boards.at(0), rows));
  EXPECT_EQ(sums_of(boards.at(2), rows), sums_of(boards.at(0), rows));
  EXPECT_NE(sums_of(boards.at(1), !rows), sums_of(boards.at(0), !rows));
}

TEST(Recorded, ALongFunctionIsShownAtTheWrongDirection) {
  const std::string text =
      report_text(problem_named(kSlide), explained(kSlide, "long-move"), Locale::kEnglish, {});
  EXPECT_TRUE(contains(text, "\n\n      55 | if (way == 3) {")) << text;
  EXPECT_TRUE(contains(text, "> 61 |     for (int r = n; r >= 1; r--) board[r][c] |= line"))
      << text;
}

int first_changed_line(std::string_view mutant) {
  std::ifstream original(TESSERA_TESTS "/judge/programs/slide_global.cpp");
  int number = 1;
  std::string line;
  for (const std::string_view own : split(mutant, '\n')) {
    if (!std::getline(original, line) || line != own) break;
    ++number;
  }
  return number;
}

TEST(Recorded, AMutantIsBlamedOnlyOnItsFunctionOrOneThatCallsIt) {
  int placed = 0;
  for (int number = 0; number < 16; ++number) {
    const Report report = explained(kSlide, concat("mutant-", number));
    const int line = first_changed_line(report.source);
    for (const Finding& finding : report.findings) {
      if (!finding.place) continue;  // It blames nothing, and places nothing either.
      const bool is_placed = finding.place->first_line <= line && line <= finding.place->last_line;
      const bool is_in_squeeze = 10 <= line && line <= 22 && finding.place->function != "main";
      // A line that never moves looks like a move that is not tried, and a bad index may first do
      // harm elsewhere.
      EXPECT_TRUE(is_placed || is_in_squeeze ||
                  finding.is_one_of({FindingKind::kCrash, FindingKind::kMoveNotTried}))
          << "mutant " << number << ", line " << line << ": " << findings_in(report);
      placed += is_placed ? 1 : 0;
    }
  }
  EXPECT_GE(placed, 6);
}

Report checked_in_memory(std::string_view id,
                         const std::function<std::string(const Input&)>& answer) {
  MemoryExecutor executor([&](const Input& input) { return printing(answer(input)); });
  return check(problem_named(id), executor, {.jobs = 1});
}

TEST(Findings, TwoAnswersToOneInputGetNoName) {
  int runs = 0;
  const Report report = checked_in_memory(kSlide, [&](const Input& input) {
    return ++runs % 3 == 0 ? "1" : problem_named(kSlide).oracle.answer(input);
  });
  EXPECT_EQ(findings_in(report), "unsteady");
  EXPECT_FALSE(report.diagnosis);
}

TEST(Findings, WithNoTraceTheAnswersStillShowABrokenDirection) {
  Problem problem = problem_named(kSlide);
  problem.explainer.models.mistakes.clear();
  MemoryExecutor executor([](const Input& input) {
    Budget budget = INT64_MAX;
    const slide::Rules never_up = {.missing = 1U << 2U};
    return printing(concat(slide::predict(slide::parse(input), 5, never_up, budget).value_or(0)));
  });
  const std::string json = json_of(kSlide, check(problem, executor, {.jobs = 1}));
  EXPECT_TRUE(contains(json, "whose answer needs a move up,")) << json;
  EXPECT_TRUE(contains(json, "the true answer stays the same")) << json;
}

// A mistake that the answers point to is dropped if the trace shows a fault of another kind.
TEST(Recorded, ATraceRefutesAMistakeOfAnotherKind) {
  const Problem& problem = problem_named(kSlide);
  const auto refutes = [&](std::string_view mistake) {
    Problem asking = problem;
    asking.explainer.models.mistakes.clear();
    bool refuted = false;
    asking.explainer.explain = [&](Inquiry inquiry) {
      inquiry.diagnosis = mistake;
      Explanation explanation = problem.explainer.explain(inquiry);
      refuted = explanation.refutes_diagnosis;
      return explanation;
    };
    diagnosed(asking, "move-in-a-global");
    return refuted;
  };
  EXPECT_TRUE(refutes("too-few-moves"));
  EXPECT_FALSE(refutes("stale-tile"));
}

TEST(Findings, BothPuzzlesSayWhatIsWrongWithAnOutputThatIsNoNumber) {
  for (const std::string_view id : {kSlide, kFit}) {
    for (const auto& [output, sentence] :
         {std::pair("", "gave no answer"), {"x", "one whole number"}}) {
      const Report report = checked_in_memory(id, [text = output](const Input&) { return text; });
      EXPECT_TRUE(contains(json_of(id, report), sentence)) << json_of(id, report);
    }
  }
}

TEST(Findings, AConstantAnswerHasNoSymptoms) {
  const Report report = checked_in_memory(kFit, [](const Input&) { return "999"; });
  EXPECT_TRUE(contains(json_of(kFit, report), "It answered 999 on every input"));
  EXPECT_EQ(findings_in(report), "");
}

}  // namespace
}  // namespace tessera::judge
