#include <gtest/gtest.h>

#include <climits>
#include <utility>

#include "grid/access.hpp"
#include "slide/apply.hpp"
#include "slide/twin.hpp"

namespace tessera::slide {
namespace {

using twin::Line;
using twin::Rows;

// The twin's rows are the kernel's lines, so L is side 0. Each board has a lane.
Boards in_lanes(const std::vector<Rows>& boards) {
  Outline outline;
  for (const Rows& rows : boards)
    outline.extend(static_cast<int>(rows.size()) - 1, static_cast<int>(rows[0].size()));
  Boards lanes;
  lanes.reshape(outline, static_cast<int>(boards.size()));
  for (int line = 0; line < outline.lines(); ++line) {
    const auto row = static_cast<std::size_t>(line);
    for (std::size_t cell = 0; cell < static_cast<std::size_t>(outline.length(line)); ++cell) {
      Slice& slice = lanes.line(line)[cell];
      slice.fill(0xFF);  // Lanes past the count may hold anything.
      for (std::size_t lane = 0; lane < boards.size(); ++lane) {
        const Rows& rows = boards[lane];
        const bool inside = row < rows.size() && cell < rows[row].size();
        slice[lane] = static_cast<std::uint8_t>(level_of(inside ? rows[row][cell] : 0));
      }
    }
  }
  return lanes;
}

// Boards are compared at one size, since an outline is not part of a board.
Rows padded(Rows rows) {
  rows.resize(Board::kMaxSide);
  for (Line& row : rows) row.resize(Board::kMaxSide);
  return rows;
}

Rows board_in(const Boards& boards, std::size_t lane) {
  Rows rows(static_cast<std::size_t>(boards.outline().lines()));
  for (int line = 0; line < boards.outline().lines(); ++line) {
    for (int cell = 0; cell < boards.outline().length(line); ++cell)
      rows[static_cast<std::size_t>(line)].push_back(tile_of(boards.line(line)[cell][lane]));
  }
  return padded(rows);
}

Rows side_of(const Rows& rows, std::size_t side) {
  return twin::moved(side == 0 ? rows : twin::mirrored(rows), 'L');
}

int count_of(const Rows& rows, std::uint64_t tile) {
  std::ptrdiff_t count = 0;
  for (const Line& row : rows) count += std::count(row.begin(), row.end(), tile);
  return static_cast<int>(count);
}

// Batches of every fill, with boards of many sizes in each.
std::vector<std::vector<Rows>> random_batches() {
  Random random(7);
  std::vector<std::vector<Rows>> batches;
  for (const auto& [side, count] :
       {std::pair(1, 1), {3, 64}, {5, 33}, {9, 17}, {20, 32}, {21, 49}, {40, 5}, {64, 2}}) {
    std::vector<Rows>& boards = batches.emplace_back();
    boards.push_back(twin::random_rows(side, side, 100, 2, 2, random));
    while (std::ssize(boards) < count) {
      boards.push_back(twin::random_rows(random.between(1, side), random.between(1, side),
                                         random.between(5, 100), 1, 4, random));
    }
  }
  return batches;
}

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

  // Moves the boards, and checks each lane.
  template <typename Check>
  static void for_each_moved(const std::vector<Rows>& boards, Check check) {
    Boards lanes = in_lanes(boards);
    Moved moved;
    kernel().move(lanes, moved);
    for (std::size_t lane = 0; lane < boards.size() && !HasFailure(); ++lane) {
      SCOPED_TRACE(testing::PrintToString(boards[lane]));
      check(moved, boards[lane], lane);
    }
  }

  static PerLane<Fingerprint> prints_of(const std::vector<Rows>& boards, const Kernel& kernel) {
    Boards lanes = in_lanes(boards);
    Moved moved;
    kernel.move(lanes, moved);
    PerLane<Fingerprint> prints;
    kernel.fingerprint(moved, prints);
    return prints;
  }

  static void expect_both_sides(const Moved& moved, const Rows& rows, std::size_t lane) {
    const Rows left = side_of(rows, 0);
    ASSERT_EQ(board_in(moved.side(0), lane), padded(left));
    const Rows right = side_of(rows, 1);
    ASSERT_EQ(board_in(moved.side(1), lane), padded(right));
    EXPECT_EQ(tile_of(moved.top_levels[lane]), twin::largest(left));
    EXPECT_EQ(moved.changes[lane] != 0, left != rows);
    EXPECT_EQ(moved.tiles[lane], static_cast<std::uint8_t>(-count_of(padded(left), 0)));
    EXPECT_EQ(moved.odd_runs[lane] != 0, tiles_of(left) != tiles_of(twin::mirrored(right)));
  }

  static Rows tiles_of(Rows rows) {
    for (Line& row : rows) std::erase(row, 0);
    return rows;
  }
};

// Those with no equal tile beside them in their row, gaps aside.
int lonely_in(const Rows& rows, std::uint64_t tile) {
  int lonely = 0;
  for (Line row : rows) {
    std::erase(row, 0);
    for (std::size_t at = 0; at < row.size(); ++at) {
      const bool has_partner =
          (at > 0 && row[at - 1] == tile) || (at + 1 < row.size() && row[at + 1] == tile);
      lonely += row[at] == tile && !has_partner ? 1 : 0;
    }
  }
  return lonely;
}

bool has_long_run(const Rows& rows) {
  return std::any_of(rows.begin(), rows.end(), [](Line row) {
    std::erase(row, 0);
    const auto is_run = [&](std::uint64_t tile) {
      return std::search_n(row.begin(), row.end(), 3, tile) != row.end();
    };
    return std::any_of(row.begin(), row.end(), is_run);
  });
}

// It is never above the truth. With no long run, and lines too short to share a bit, it is exact.
void expect_foreseen(const Rows& rows, std::uint64_t tile, int foreseen, bool lines_are_short) {
  int stranded = INT_MAX;
  int lonely = INT_MAX;
  for (const char first : {'L', 'R'}) {
    for (const Rows& next :
         {twin::moved(rows, first), twin::transposed(twin::moved(rows, first))}) {
      // Without the tiles below, none is made anew.
      Rows marked = next;
      for (Line& row : marked)
        std::replace(row.begin(), row.end(), tile / 2, std::uint64_t{1} << 40U);
      stranded = std::min(stranded, count_of(twin::moved(marked, 'L'), tile));
      lonely = std::min(lonely, lonely_in(next, tile));
    }
  }
  EXPECT_LE(foreseen, stranded) << testing::PrintToString(rows);
  if (lines_are_short && !has_long_run(rows)) {
    EXPECT_EQ(foreseen, lonely) << testing::PrintToString(rows);
  }
}

TEST_P(KernelTest, ForeseesTheTilesThatTwoMovesStrand) {
  Random random(8);
  std::vector<std::vector<Rows>> batches = random_batches();
  for (const int side : {4, 6, 12, 15, 19, 24}) {
    for (Rows& rows : batches.emplace_back(kLanes))
      rows = twin::random_rows(random.between(side / 2, side), side, random.between(40, 100), 1,
                               side / 2 + 1, random);
  }
  for (const std::vector<Rows>& boards : batches) {
    const Boards lanes = in_lanes(boards);
    const bool are_short = std::max(lanes.outline().lines(), lanes.outline().length(0)) < 16;
    for (const bool turned : {false, true}) {
      PerLane<std::uint16_t> least{};
      kernel().foresee_stranded(lanes, turned, level_of(8), least);
      for (std::size_t lane = 0; lane < boards.size() && !HasFailure(); ++lane)
        expect_foreseen(turned ? twin::transposed(boards[lane]) : boards[lane], 8, least[lane],
                        are_short);
    }
  }
}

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

TEST_P(KernelTest, MakesBothSidesOfEveryShortLine) {
  std::vector<Rows> boards;
  for (const Line& line : every_line(6)) {
    boards.push_back({line});
    if (boards.size() == kLanes) for_each_moved(std::exchange(boards, {}), expect_both_sides);
  }
}

TEST_P(KernelTest, MakesBothSidesOfUnlikeBoards) {
  for (const std::vector<Rows>& boards : random_batches())
    for_each_moved(boards, expect_both_sides);
}

TEST_P(KernelTest, MakesBothSidesOfLinesOfEveryLength) {
  Random random(8);
  for (int length = 1; length <= Board::kMaxSide; ++length) {
    for_each_moved({twin::random_rows(8, length, 100, 1, 2, random),
                    twin::random_rows(8, length, 50, 51, 52, random)},
                   expect_both_sides);
  }
}

TEST_P(KernelTest, CountsTheTilesThatTheNextMoveStrands) {
  constexpr int kLevel = 3;
  // Smaller tiles merge up to the level, so the stranded are known by what merges above it.
  const auto stranded_by = [](const Rows& rows, char move) {
    Rows marked = rows;
    std::uint64_t other = 1001;
    for (Line& row : marked) {
      for (std::uint64_t& tile : row)
        tile = tile == 0 || tile == tile_of(kLevel) ? tile : other += 2;
    }
    return count_of(twin::moved(marked, move), tile_of(kLevel));
  };
  for (const std::vector<Rows>& boards : random_batches()) {
    for_each_moved(boards, [&](const Moved& moved, const Rows& rows, std::size_t lane) {
      std::array<Stranded, 2> stranded{};
      kernel().count_stranded(moved, kLevel, stranded);
      for (std::size_t side = 0; side < 2; ++side) {
        EXPECT_EQ(stranded[side].along[lane], stranded_by(side_of(rows, side), 'L'));
        EXPECT_EQ(stranded[side].across[lane], stranded_by(side_of(rows, side), 'U'));
      }
    });
  }
}

TEST_P(KernelTest, FindsEqualNeighboursExactlyWhereAnotherMoveMerges) {
  for (const std::vector<Rows>& boards : random_batches()) {
    for_each_moved(boards, [](const Moved& moved, const Rows& rows, std::size_t lane) {
      EXPECT_EQ((kernel().with_equal_neighbours(moved.side(0)) & only_lane(lane)) != 0,
                side_of(side_of(rows, 0), 0) != side_of(rows, 0));
    });
  }
}

TEST_P(KernelTest, WeighsEveryTile) {
  const Weights weights = {.floor = level_of(2), .of_level = {0, 255, 7, 100, 1}};
  for (const std::vector<Rows>& boards : random_batches()) {
    PerLane<std::uint32_t> totals{};
    kernel().weigh(in_lanes(boards), weights, totals);
    for (std::size_t lane = 0; lane < boards.size(); ++lane) {
      const Rows& rows = boards[lane];
      ASSERT_EQ(totals[lane],
                255 * count_of(rows, 4) + 7 * count_of(rows, 8) + 100 * count_of(rows, 16));
    }
  }
}

TEST_P(KernelTest, AppendsTheSelectedBoardsAndKeepsThoseBefore) {
  Random random(9);
  Boards gathered;
  std::vector<Rows> expected;
  for (int round = 0; round < 4; ++round) {
    for (const std::vector<Rows>& boards : random_batches()) {
      Boards lanes = in_lanes(boards);
      Moved moved;
      kernel().move(lanes, moved);
      const bool turned = random.percent(50);
      std::array<LaneSet, 2> chosen{};
      for (std::size_t i = 0; i < 2 * boards.size() && expected.size() < kLanes; ++i) {
        const std::size_t side = i / boards.size();
        if (!random.percent(10 + 20 * round)) continue;
        chosen[side] |= only_lane(i % boards.size());
        const Rows rows = side_of(boards[i % boards.size()], side);
        expected.push_back(padded(turned ? twin::transposed(rows) : rows));
      }
      const Outline upright = kernel().outline(moved, chosen[0] | chosen[1]);
      kernel().append(
          {{&moved.side(0), &moved.side(1)}, chosen, turned ? upright.turned() : upright, turned},
          gathered);
      ASSERT_EQ(gathered.count(), std::ssize(expected));
      for (std::size_t lane = 0; lane < expected.size(); ++lane)
        ASSERT_EQ(board_in(gathered, lane), expected[lane]);
      if (expected.size() < kLanes) continue;
      expected.clear();
      gathered.clear();
    }
  }
}

TEST_P(KernelTest, FingerprintsAPairOfMovesAlikeInAnyLaneOutlineOrderAndSet) {
  for (const std::vector<Rows>& boards : random_batches()) {
    const PerLane<Fingerprint> together = prints_of(boards, kernel());
    for (std::size_t lane = 0; lane < boards.size(); ++lane) {
      const Fingerprint alone =
          prints_of({twin::mirrored(boards[lane])}, kernel_for(best_instruction_set()))[0];
      ASSERT_EQ(std::pair(together[lane].low, together[lane].high),
                std::pair(alone.low, alone.high));
    }
  }
}

TEST_P(KernelTest, FingerprintsEveryCell) {
  constexpr std::size_t kSide = 22;
  Rows still(kSide, Line(kSide));
  for (std::size_t cell = 0; cell < kSide * kSide; ++cell)
    still[cell / kSide][cell % kSide] = std::uint64_t{2} << (cell % kSide);
  std::set<std::uint64_t> prints;
  for (std::size_t row = 0; row < kSide; ++row) {
    std::vector<Rows> boards(kSide, still);
    for (std::size_t column = 0; column < kSide; ++column)
      boards[column][row][column] = Board::kMaxTile;
    const PerLane<Fingerprint> of_row = prints_of(boards, kernel());
    for (std::size_t lane = 0; lane < kSide; ++lane) prints.insert(of_row[lane].low);
  }
  EXPECT_EQ(prints.size(), kSide * kSide);
}

INSTANTIATE_TEST_SUITE_P(Runnable, KernelTest,
                         testing::ValuesIn(runnable_instruction_sets().begin(),
                                           runnable_instruction_sets().end()),
                         [](const auto& set) { return std::to_string(set.index); });

}  // namespace
}  // namespace tessera::slide
