#include <gtest/gtest.h>

#include <sstream>

#include "draw/layout.hpp"
#include "draw/matching.hpp"
#include "draw/terminal.hpp"
#include "draw/travel.hpp"
#include "slide/twin.hpp"
#include "tessera/tessera.hpp"

namespace tessera::draw {
namespace {

TEST(Draw, StarsTheMerges) {
  EXPECT_EQ(to_terminal(picture_of_moves(Board::from_rows({{2, 2, 2}, {0, 4, 0}}), "R"), {}),
            "4 after 1 move\n\nstart    1. right\n2 2 2    . 2 4*\n. 4 .    . . 4\n\n* merged in "
            "that move\n");
}

TEST(Draw, FitsAnyWidth) {
  Random random(1);
  const Picture picture =
      picture_of_moves(Board::from_rows(twin::random_rows(3, 64, 80, 1, 40, random)), "LU");
  for (const std::size_t width : {20U, 41U, 80U, 300U}) {
    std::istringstream lines(to_terminal(picture, {width}));
    for (std::string line; std::getline(lines, line);)
      ASSERT_LE(display_width(line), width) << line;
  }
}

TEST(Draw, FollowsEveryTileToItsPlace) {
  Random random(2);
  for (int i = 0; i < 200; ++i) {
    const Board before = Board::from_rows(twin::random_rows(4, 5, 70, 1, 2, random));
    const char move = random.pick(std::string("LRUD"));
    const Board after = apply_moves(before, {&move, 1});
    Board rebuilt(4, 5);
    for (const auto& [from, to, merges] : travels(before, move, after)) {
      rebuilt.set(to.row, to.column,
                  rebuilt.at(to.row, to.column) + before.at(from.row, from.column));
      ASSERT_EQ(merges, before.at(from.row, from.column) != after.at(to.row, to.column));
    }
    ASSERT_EQ(rebuilt, after);
  }
}

TEST(Draw, SaysWhyAPieceHasNoHole) {
  const auto statuses = [](std::string_view text, const FitOptions& options) {
    const FitCase puzzle = read_fit_cases(text).at(0);
    std::vector<Status> all;
    for (const MatchedShape& piece : match(puzzle.board, puzzle.table, options).pieces)
      all.push_back(piece.status);
    return all;
  };
  EXPECT_EQ(statuses(".#\n##\n\n#.#.##", {}),
            (std::vector{Status::kPlaced, Status::kTaken, Status::kNoSuchShape}));
  EXPECT_EQ(statuses("..#\n#..\n\n.##\n##.", {}), std::vector{Status::kNeedsFlip});
  EXPECT_EQ(statuses("..\n\n#\n#", {.rotate = false}), std::vector{Status::kNeedsTurn});
  EXPECT_EQ(statuses("..#\n#..\n\n#.\n##\n.#", {.rotate = false}), std::vector{Status::kNeedsBoth});
}

TEST(Draw, LabelsPairsLikeSpreadsheetColumns) {
  EXPECT_EQ(pair_label(0) + pair_label(25) + ' ' + pair_label(26) + ' ' + pair_label(702),
            "AZ AA AAA");
}

}  // namespace
}  // namespace tessera::draw
