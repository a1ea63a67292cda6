#include <gtest/gtest.h>

#include <utility>

#include "grid/access.hpp"
#include "slide/solve.hpp"
#include "slide/twin.hpp"
#include "tessera/error.hpp"

namespace tessera::slide {
namespace {

using twin::Line;
using twin::Rows;

// Without beams, every answer has to come through the cuts.
constexpr Tuning without_beams(InstructionSet set) { return {.instructions = set, .beams = false}; }

void expect_agrees(const Rows& rows, const Line& answers, std::optional<int> moves,
                   const Tuning& tuning) {
  SCOPED_TRACE(testing::PrintToString(rows) + " in " + testing::PrintToString(moves));
  const std::size_t depth =
      std::min(answers.size() - 1, static_cast<std::size_t>(moves.value_or(1 << 20)));
  const SlideSolution solution =
      solve(Board::from_rows(rows), {.moves = moves, .shortest = true, .threads = 1}, tuning);
  ASSERT_EQ(solution.largest, answers[depth]);
  ASSERT_TRUE(solution.exact() && solution.shortest && solution.end == SlideEnd::kFinished);
  ASSERT_EQ(twin::replayed(rows, solution.moves), solution.largest);
  ASSERT_EQ(std::ssize(solution.moves),
            std::find(answers.begin(), answers.end(), solution.largest) - answers.begin());
}

void expect_agrees_at_every_depth(const Rows& rows) {
  const Line answers = twin::answers(rows, SIZE_MAX);
  for (const Tuning& tuning : {Tuning(), without_beams(best_instruction_set())}) {
    for (int moves = 0; moves <= std::min(static_cast<int>(answers.size()), 16); ++moves) {
      expect_agrees(rows, answers, moves, tuning);
    }
    for (const std::optional<int> moves : {std::optional(40), {1000}, {}})
      expect_agrees(rows, answers, moves, tuning);
  }
}

TEST(Search, MatchesTheTwinOnSmallBoardsAtEveryDepth) {
  Random random(2);
  for (int i = 0; i < 400 && !HasFailure(); ++i) {
    const int rows = random.between(1, 3);
    expect_agrees_at_every_depth(twin::random_rows(rows, random.between(1, 7 - rows),
                                                   random.between(40, 100), 0, random.between(1, 5),
                                                   random));
  }
}

TEST(Search, MatchesTheTwinOnLargeBoardsOnEveryInstructionSet) {
  Random random(3);
  for (const auto& [rows, columns] :
       {std::pair(6, 6), {16, 17}, {20, 20}, {33, 5}, {3, 50}, {35, 34}, {64, 64}}) {
    for (const int percent : {3, 30, 100}) {
      const Rows board = twin::random_rows(rows, columns, percent, 1, random.between(2, 7), random);
      const int depth = rows * columns > 400 ? 3 : 5;
      const Line answers = twin::answers(board, static_cast<std::size_t>(depth));
      for (const InstructionSet set : runnable_instruction_sets()) {
        for (int moves = 1; moves <= depth; ++moves)
          expect_agrees(board, answers, moves, without_beams(set));
      }
    }
  }
}

// Looking ahead starts only with full batches, and cuts only where few tiles can be spared.
TEST(Search, MatchesTheTwinWhereItLooksAhead) {
  Random random(9);
  for (int i = 0; i < 60 && !HasFailure(); ++i) {
    const Rows board =
        twin::random_rows(random.between(4, 6), random.between(4, 6), 100, 1, 4, random);
    const Line answers = twin::answers(board, 7);
    for (const int moves : {5, 6, 7})
      expect_agrees(board, answers, moves, without_beams(best_instruction_set()));
  }
}

TEST(Search, ResistsBoardsThatTemptItsCuts) {
  const std::vector<Rows> boards = {
      {{2, 2, 2, 4}},  // An odd run: only one of the opposite moves will do.
      {{4, 2, 2, 2}},
      {{2, 2, 2}, {0, 0, 4}, {8, 0, 0}},
      {{2, 2, 4, 8, 16}},                 // The same axis, again and again.
      {{2, 0, 0}, {0, 0, 2}},             // A move that merges nothing comes first.
      {{2, 4}, {4, 0}, {2, 0}},           // Already packed, so the first moves change nothing.
      {{2, 4, 8}, {4, 8, 0}, {2, 0, 0}},  // Quiet moves go round in a cycle.
      {{2, 4}, {4, 2}},                   // The sum promises more than any move gives.
      {{1, 1, 2, 4}, {8, 16, 32, 64}},    // No slack: every tile must merge on time.
      {{0, 0, 0}, {2, 0, 2}, {0, 0, 0}, {4, 0, 8}},  // Empty rows and columns.
      {{0}},
  };
  for (const Rows& rows : boards) expect_agrees_at_every_depth(rows);
}

TEST(Search, KeepsTheAnswerUnderSymmetryAndNeverLosesByAMove) {
  Random random(4);
  for (int i = 0; i < 12; ++i) {
    const Rows rows = twin::random_rows(random.between(4, 20), random.between(4, 20),
                                        random.between(10, 100), 1, 6, random);
    std::uint64_t before = 0;
    for (int moves = 0; moves <= 9; ++moves) {
      const SlideSolution solution = solve_2048(Board::from_rows(rows), {.moves = moves});
      ASSERT_LE(std::ssize(solution.moves), moves);
      ASSERT_EQ(twin::replayed(rows, solution.moves), solution.largest);
      ASSERT_GE(solution.largest, std::exchange(before, solution.largest));
      for (const Rows& image : {twin::mirrored(rows), twin::transposed(rows)}) {
        ASSERT_EQ(solve_2048(Board::from_rows(image), {.moves = moves}).largest, solution.largest);
      }
    }
  }
}

// Change this number only in a commit that means to change the search.
TEST(Search, HasItsNodeCountSignatureOnEveryInstructionSet) {
  for (const InstructionSet set : runnable_instruction_sets()) {
    Random random(5);
    std::uint64_t nodes = 0;
    for (const auto& [side, moves] : {std::pair(20, 11), {12, 13}, {8, 15}, {4, 30}, {5, 1000}}) {
      const Board board = Board::from_rows(twin::random_rows(side, side, 80, 1, 8, random));
      nodes += solve(board, {.moves = moves, .threads = 1}, {.instructions = set}).nodes;
    }
    EXPECT_EQ(nodes, 11200U);
  }
}

TEST(Search, MakesTilesAboveTheInputLimit) {
  const Board board = Board::from_rows(Rows(64, Line(64, Board::kMaxTile)));
  const SlideSolution solution = solve_2048(board, {.moves = SlideOptions::kUnlimited});
  EXPECT_EQ(solution.largest, std::uint64_t{1} << 52U);
  EXPECT_EQ(apply_moves(board, solution.moves).largest(), solution.largest);
}

TEST(Search, StopsAtTheTimeLimitWithAnHonestRange) {
  Random random(6);
  const Rows rows = twin::random_rows(64, 64, 100, 1, 10, random);
  const SlideSolution solution =
      solve_2048(Board::from_rows(rows), {.moves = 30, .time_limit_seconds = 0.05});
  EXPECT_EQ(solution.end, SlideEnd::kTimeLimit);
  EXPECT_LT(solution.largest, solution.upper_bound);
  EXPECT_FALSE(solution.shortest);
  EXPECT_EQ(twin::replayed(rows, solution.moves), solution.largest);
}

TEST(Search, ReportsTheBoundThatItProvedBeforeItStopped) {
  Random random(7);
  const Board board = Board::from_rows(twin::random_rows(20, 20, 100, 1, 10, random));
  constexpr int kMoves = 20;
  const std::uint64_t by_counting =
      tile_of(Root(board, kernel_for(best_instruction_set())).counting_bound(kMoves));
  std::atomic<bool> cancel = false;
  const auto on_progress = [&](const SlideSolution& so_far) {
    cancel = so_far.upper_bound < by_counting;
  };
  const SlideSolution stopped = solve_2048(
      board, {.moves = kMoves, .threads = 1, .on_progress = on_progress, .cancel = &cancel});
  EXPECT_EQ(stopped.end, SlideEnd::kCancelled);
  EXPECT_LT(stopped.upper_bound, by_counting);
  EXPECT_GT(stopped.upper_bound, stopped.largest);
}

TEST(Route, SpellsMoreMovesThanOneWordHolds) {
  Route route(true);
  std::string expected;
  for (int i = 0; i < 40; ++i) {
    // Each takes the far side and turns, which goes round the board.
    route = route.then({1, true});
    expected += "RDLU"[i % 4];
  }
  EXPECT_EQ(route.moves(), expected + "L");
}

TEST(Search, RefusesBadOptions) {
  const Board board(2, 2);
  EXPECT_THROW(solve_2048(board, {.moves = -1}), InputError);
  EXPECT_THROW(solve_2048(board, {.moves = 1001}), InputError);
  EXPECT_THROW(solve_2048(board, {.threads = -1}), InputError);
  EXPECT_THROW(solve_2048(board, {.time_limit_seconds = 0}), InputError);
  EXPECT_THROW(solve_2048(board, {.memory_mib = 0}), InputError);
  EXPECT_THROW(apply_moves(board, "LX"), InputError);
}

TEST(Table, RemembersMovesLeftThroughGrowthAndForgetsOldRounds) {
  Table table(1U << 20U);
  table.start_round();
  const auto print = [](std::uint64_t i) { return Fingerprint{scramble(i), scramble(~i)}; };
  EXPECT_TRUE(table.claim(print(1), 7));
  EXPECT_TRUE(table.claim({print(1).low, print(1).high + 1}, 7));
  table.note_claims(20'000);
  EXPECT_FALSE(table.claim(print(1), 7));
  EXPECT_FALSE(table.claim(print(1), 6));
  EXPECT_TRUE(table.claim(print(1), 8));
  EXPECT_FALSE(table.overrun());
  table.note_claims(1'000'000);
  EXPECT_TRUE(table.overrun());
  table.start_round();
  EXPECT_TRUE(table.claim(print(1), 1));
}

}  // namespace
}  // namespace tessera::slide
