#include <gtest/gtest.h>

#include <functional>

#include "fit/census.hpp"
#include "fit/twin.hpp"

namespace tessera {
namespace {

twin::Cells as_set(const std::vector<Cell>& cells) {
  twin::Cells set;
  for (const Cell cell : cells) set.emplace(cell.row, cell.column);
  return set;
}

void expect_replays(const BitGrid& board, const BitGrid& table, const FitOptions& options,
                    const FitSolution& solution) {
  const auto unused = [](const std::vector<twin::Cells>& all) {
    return std::set(all.begin(), all.end());
  };
  std::set<twin::Cells> holes = unused(twin::groups(board, false));
  std::set<twin::Cells> pieces = unused(twin::groups(table, true));
  std::uint64_t filled = 0;
  for (const Placement& placement : solution.placements) {
    ASSERT_EQ(holes.erase(as_set(placement.hole)), 1U);
    ASSERT_EQ(pieces.erase(as_set(placement.piece)), 1U);
    ASSERT_TRUE((options.rotate || placement.turns == 0) && (options.flip || !placement.flipped));
    ASSERT_TRUE(twin::fills(as_set(placement.piece), as_set(placement.hole), placement.turns,
                            placement.flipped));
    filled += placement.hole.size();
  }
  ASSERT_EQ(FitTotals(solution), (FitTotals{filled, holes.size(), pieces.size()}));
}

void expect_matches_twin(const BitGrid& board, const BitGrid& table) {
  for (const FitOptions options :
       {FitOptions{true, false}, {true, true}, {false, false}, {false, true}}) {
    const FitTotals expected = twin::Matcher(board, table, options).totals();
    for (const InstructionSet set : runnable_instruction_sets()) {
      ASSERT_EQ(fit::take_census(board, table, options, fit::Listing::kCountsOnly, set).totals(),
                expected);
    }
    const FitSolution solution = solve_fit(board, table, options);
    ASSERT_EQ(solution.filled, expected.filled);
    expect_replays(board, table, options, solution);
  }
}

TEST(Fit, MatchesTheTwinOnUnrelatedGrids) {
  Random random(1);
  for (int i = 0; i < 300 && !HasFailure(); ++i) {
    const BitGrid board = twin::random_grid(random.between(1, 12), random.between(1, 12),
                                            random.between(30, 80), random);
    expect_matches_twin(board, twin::random_grid(random.between(1, 12), random.between(1, 12),
                                                 random.between(20, 70), random));
  }
}

// Near the percolation threshold there are shapes for every size of window.
TEST(Fit, MatchesTheTwinOnTurnedCopiesWithDamage) {
  Random random(2);
  for (int i = 0; i < 24 && !HasFailure(); ++i) {
    const BitGrid table = twin::random_grid(random.between(8, 50), random.between(8, 80),
                                            random.between(50, 62), random);
    BitGrid board = twin::board_for(table, i % 4, i % 8 >= 4);
    board.set(random.between(0, board.rows() - 1), random.between(0, board.columns() - 1),
              random.percent(50));
    expect_matches_twin(board, table);
  }
}

TEST(Fit, FillsAwkwardShapesInEveryOrientation) {
  constexpr int kSide = 101;
  const auto ring = [](int r, int c) { return std::min({r, c, kSide - 1 - r, kSide - 1 - c}); };
  const std::vector<std::function<bool(int, int)>> patterns = {
      [](int, int) { return true; },
      [&](int r, int c) { return ring(r, c) % 2 == 0; },
      [&](int r, int c) {
        return (ring(r, c) % 2 == 0) != (r == c + 1 && c < kSide / 2);
      },                                                          // A spiral.
      [](int r, int c) { return r == kSide - 1 || c % 2 == 0; },  // A comb.
      [](int r, int c) { return (r + c) % 4 < 2; },               // Staircases.
      [](int r, int c) { return r % 2 == 0 && c <= r; },          // Bars of every length.
  };
  for (const auto& pattern : patterns) {
    const BitGrid table = twin::make_grid(kSide, kSide + 2, pattern);
    for (int i = 0; i < 8; ++i) {
      const BitGrid board = twin::board_for(table, i % 4, i >= 4);
      const FitSolution solution = solve_fit(board, table, {.flip = i >= 4});
      EXPECT_EQ(solution.empty_holes + solution.spare_pieces, 0U);
      expect_replays(board, table, {.flip = i >= 4}, solution);
    }
  }
}

TEST(Fit, MatchesTheTwinOnLongBarsInOneRowOrColumn) {
  const auto bars = [](int at) { return at != 70 && at != 199 && at != 270 && at != 273; };
  const auto in_first_row = [&](int row, int column) { return row == 0 && bars(column); };
  for (int turns = 0; turns < 4; ++turns) {
    const BitGrid board = twin::board_for(twin::make_grid(1, 400, in_first_row), turns, false);
    for (const int rows : {1, 3})
      expect_matches_twin(board, twin::make_grid(rows, 390, in_first_row));
  }
}

TEST(Fit, FindsShapesThatCrossParts) {
  Random random(3);
  const BitGrid table = twin::random_grid(140, 4200, 45, random);
  const FitTotals totals = count_fit(twin::board_for(table, 1, false), table);
  std::uint64_t cells = 0;
  for (int i = 0; i < table.rows() * table.columns(); ++i)
    cells += table.at(i / table.columns(), i % table.columns()) ? 1U : 0U;
  EXPECT_EQ(totals, (FitTotals{cells, 0, 0}));
}

}  // namespace
}  // namespace tessera
