#include <gtest/gtest.h>

#include <utility>

#include "slide/apply.hpp"
#include "slide/root.hpp"
#include "slide/twin.hpp"

namespace tessera::slide {
namespace {

using twin::Line;
using twin::Rows;

class KernelTest : public testing::TestWithParam<InstructionSet> {
 protected:
  static const Kernel& kernel() { return kernel_for(GetParam()); }

  static void expect_moves_match(const Rows& rows) {
    for (const char move : {'L', 'R', 'U', 'D'}) {
      ASSERT_EQ(apply_move(Board::from_rows(rows), move, kernel()),
                Board::from_rows(twin::moved(rows, move)))
          << move << ' ' << testing::PrintToString(rows);
    }
  }

  static std::vector<Row> pair_of(const Rows& rows, Layout& layout) {
    const Board board = Board::from_rows(rows);
    return to_rows(GridAccess::levels(board).data(), board.rows(), board.columns(), layout);
  }
};

std::vector<Line> every_line(std::size_t length) {
  std::vector<Line> lines(std::size_t{1} << (2 * length));
  for (std::size_t code = 0; code < lines.size(); ++code) {
    for (std::size_t i = 0; i < length; ++i)
      lines[code].push_back(tile_of(static_cast<int>(code >> (2 * i) & 3U)));
  }
  return lines;
}

TEST_P(KernelTest, MovesEveryShortLine) {
  for (std::size_t length = 1; length <= 7; ++length) {
    const std::vector<Line> lines = every_line(length);
    for (auto first = lines.begin(); first != lines.end();) {
      const auto last = first + std::min<std::ptrdiff_t>(64, lines.end() - first);
      expect_moves_match({std::exchange(first, last), last});
    }
  }
}

TEST_P(KernelTest, MovesRandomBoardsOfEverySize) {
  Random random(1);
  for (int side = 1; side <= Board::kMaxSide; ++side) {
    for (const int percent : {4, 60, 100}) {
      const int low = random.between(0, 37);
      expect_moves_match(twin::random_rows(side, side, percent, low, low + 2, random));
      expect_moves_match(
          twin::random_rows(side, random.between(1, Board::kMaxSide), percent, 1, 3, random));
    }
  }
}

TEST_P(KernelTest, FindsAnOddRunExactlyWhenOppositeMovesDiffer) {
  for (const Line& line : every_line(6)) {
    Layout layout;
    const std::vector<Row> rows = pair_of(twin::transposed({line}), layout);
    const bool differ = twin::pushed(line) != [&] {
      Line right = twin::moved({line}, 'R')[0];
      std::stable_partition(right.begin(), right.end(),
                            [](std::uint64_t tile) { return tile != 0; });
      return right;
    }();
    ASSERT_EQ(kernel().has_odd_run({{rows.data(), layout}, 0}), differ)
        << testing::PrintToString(line);
  }
}

TEST_P(KernelTest, FingerprintsEveryCellAsTheOtherSetsDo) {
  Rows rows(40, Line(40, 2));
  std::set<std::uint64_t> prints;
  for (Line& row : rows) {
    for (std::uint64_t& tile : row) {
      tile = 4;
      Layout layout;
      const std::vector<Row> pair = pair_of(rows, layout);
      const Fingerprint print = kernel().fingerprint({pair.data(), layout});
      ASSERT_EQ(print.high,
                kernel_for(best_instruction_set()).fingerprint({pair.data(), layout}).high);
      ASSERT_TRUE(prints.insert(print.low).second);
      tile = 2;
    }
  }
}

INSTANTIATE_TEST_SUITE_P(Runnable, KernelTest,
                         testing::ValuesIn(runnable_instruction_sets().begin(),
                                           runnable_instruction_sets().end()),
                         [](const auto& set) { return std::to_string(set.index); });

}  // namespace
}  // namespace tessera::slide
