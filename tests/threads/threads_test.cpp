// Everything that uses threads. These also run under ThreadSanitizer.
#include <gtest/gtest.h>

#include <thread>

#include "base/threads.hpp"
#include "fit/twin.hpp"
#include "slide/solve.hpp"
#include "slide/twin.hpp"

namespace tessera {
namespace {

Board hard_board() {
  Random random(1);
  return Board::from_rows(twin::random_rows(40, 40, 100, 1, 10, random));
}

TEST(Threads, NeverChangeA2048Answer) {
  Random random(2);
  for (int i = 0; i < 60; ++i) {
    const bool small = i % 2 == 0;
    const twin::Rows rows = twin::random_rows(small ? 3 : 6, small ? 4 : 6, 90, 1, 6, random);
    SlideOptions options = {.moves = small ? SlideOptions::kUnlimited : std::optional(13),
                            .shortest = true,
                            .threads = 1};
    const SlideSolution alone = solve_2048(Board::from_rows(rows), options);
    options.threads = 4;
    const SlideSolution together = slide::solve(
        Board::from_rows(rows), options,
        {.beams = i % 3 == 0, .nodes_before_threads = 0, .nodes_between_check_ins = 2});
    ASSERT_TRUE(together.exact() && together.shortest);
    ASSERT_EQ(together.largest, alone.largest);
    ASSERT_EQ(together.moves.size(), alone.moves.size());
    ASSERT_EQ(twin::replayed(rows, together.moves), together.largest);
  }
}

TEST(Threads, ReportProgressToTheCallerAndObeyCancel) {
  std::atomic<bool> cancel = false;
  const auto on_progress = [&, caller = std::this_thread::get_id()](const SlideSolution& so_far) {
    EXPECT_EQ(std::this_thread::get_id(), caller);
    EXPECT_EQ(apply_moves(hard_board(), so_far.moves).largest(), so_far.largest);
    if (so_far.nodes > 60'000) cancel = true;
  };
  const SlideSolution solution = solve_2048(
      hard_board(), {.moves = 30, .threads = 3, .on_progress = on_progress, .cancel = &cancel});
  EXPECT_EQ(solution.end, SlideEnd::kCancelled);
  EXPECT_FALSE(solution.exact());
}

TEST(Threads, PassOnAnExceptionFromProgress) {
  const auto on_progress = [](const SlideSolution& so_far) {
    if (so_far.nodes > 60'000) throw std::domain_error("stop");
  };
  EXPECT_THROW(solve_2048(hard_board(), {.moves = 30, .threads = 3, .on_progress = on_progress}),
               std::domain_error);
}

TEST(Threads, ShareAGrowingTableWithoutFalseHits) {
  slide::Table table(1U << 20U);
  table.start_round();
  run_jobs(4, 4, [&](std::size_t job, std::size_t /*worker*/) {
    for (std::uint64_t key = job; key < 80'000; key += 4) {
      ASSERT_TRUE(table.claim({scramble(key), scramble(~key)}, 9));
      table.note_claims(1);
    }
  });
}

TEST(Threads, NeverChangeAFitResult) {
  Random random(3);
  const BitGrid table = twin::random_grid(1100, 600, 40, random);
  const BitGrid board = twin::random_grid(600, 1100, 45, random);
  const FitSolution alone = solve_fit(board, table, {.threads = 1});
  const FitSolution together = solve_fit(board, table, {.threads = 4});
  EXPECT_EQ(FitTotals(together), FitTotals(alone));
  EXPECT_TRUE(std::equal(alone.placements.begin(), alone.placements.end(),
                         together.placements.begin(), together.placements.end(),
                         [](const Placement& a, const Placement& b) {
                           return a.piece == b.piece && a.hole == b.hole;
                         }));
}

TEST(Threads, MayCallTheLibraryAtOnce) {
  const Board board = hard_board();
  const std::uint64_t expected = solve_2048(board).largest;
  const BitGrid table = BitGrid::from_rows({{1, 1}, {1, 0}});
  run_jobs(16, 4, [&](std::size_t /*job*/, std::size_t /*worker*/) {
    EXPECT_EQ(solve_2048(board).largest, expected);
    EXPECT_EQ(solve_fit(twin::board_for(table, 1, false), table).filled, 3U);
  });
}

}  // namespace
}  // namespace tessera
