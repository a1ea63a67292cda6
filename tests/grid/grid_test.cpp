#include <gtest/gtest.h>

#include "base/text.hpp"
#include "tessera/tessera.hpp"

namespace tessera {
namespace {

TEST(Grid, RefusesWhatNoPuzzleHas) {
  EXPECT_THROW(Board(0, 1), InputError);
  EXPECT_THROW(Board(1, 65), InputError);
  EXPECT_THROW(Board::from_rows({}), InputError);
  EXPECT_THROW(Board::from_rows({{2, 2}, {2}}), InputError);
  EXPECT_THROW(Board::from_rows({{6}}), InputError);
  EXPECT_THROW(Board::from_rows({{2 * Board::kMaxTile}}), InputError);
  EXPECT_THROW(static_cast<void>(Board(2, 2).at(0, 2)), InputError);
  EXPECT_THROW(BitGrid(16385, 16384), InputError);
  EXPECT_THROW(BitGrid(-1, -1), InputError);
  EXPECT_THROW(BitGrid::from_rows({{2}}), InputError);
}

TEST(Grid, TakesRowsOfAnyIntegers) {
  const std::vector<std::vector<int>> rows = {{2, 0}, {4, 8}};
  EXPECT_EQ(Board::from_rows(rows), Board::from_rows({{2, 0}, {4, 8}}));
  EXPECT_THROW(Board::from_rows(std::vector<std::vector<long long>>{{2, -2}}), InputError);
}

TEST(Grid, KeepsItsCells) {
  const Board board = Board::from_rows({{0, 1}, {Board::kMaxTile, 8}});
  EXPECT_EQ(board.at(0, 1), 1U);
  EXPECT_EQ(board.largest(), Board::kMaxTile);
  BitGrid grid(3, 70);
  grid.set(2, 69, true);
  EXPECT_TRUE(grid.at(2, 69));
  grid.set(2, 69, false);
  EXPECT_EQ(grid, BitGrid(3, 70));
}

TEST(Text, IsMadeSafeForATerminal) {
  EXPECT_EQ(printable("한글\x1b[31m\xff\xc2\x9b\r\nx"), "한글?[31m?? x");
  EXPECT_EQ(printable_lines("a\r\nb\rc"), "a\nb?c");
  EXPECT_EQ(printable("가나다", 2), "가나...");
}

}  // namespace
}  // namespace tessera
