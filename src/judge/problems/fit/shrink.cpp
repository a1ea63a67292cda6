// Fewer shapes, then smaller grids, then smaller shapes. Shapes that match are seldom in the same
// corner, so cropping first would part them.
#include <algorithm>

#include "judge/problems/fit/model.hpp"
#include "judge/problems/fit/problem.hpp"
#include "judge/problems/grid/crop.hpp"

namespace tessera::judge::fit {
namespace {

using Puzzles = std::vector<Puzzle>;

constexpr std::uint64_t kWall = 1;
constexpr std::uint64_t kBare = 0;
constexpr std::size_t kMostCellPairs = 200;

Puzzles fewer_shapes(const Puzzle& puzzle) {
  const auto boards = with_groups_cleared(puzzle.board, kWall, find_shapes(puzzle.board, kHole));
  const auto tables = with_groups_cleared(puzzle.table, kBare, find_shapes(puzzle.table, kPiece));
  Puzzles puzzles;
  for (std::size_t level = 0; level < std::max(boards.size(), tables.size()); ++level) {
    for (std::size_t i = 0; level < boards.size() && i < boards[level].size(); ++i)
      puzzles.push_back({boards[level][i], puzzle.table});
    for (std::size_t i = 0; level < tables.size() && i < tables[level].size(); ++i)
      puzzles.push_back({puzzle.board, tables[level][i]});
  }
  return puzzles;
}

Puzzles smaller_grids(const Puzzle& puzzle) {
  Puzzles puzzles;
  for (int side = kSmallestSide; side < puzzle.side() && puzzles.empty(); ++side) {
    const std::optional<Matrix> board = squeezed(puzzle.board, kWall, side);
    const std::optional<Matrix> table = squeezed(puzzle.table, kBare, side);
    if (board && table) puzzles.push_back({*board, *table});
  }
  const std::vector<Matrix> boards = corners_of(puzzle.board);
  const std::vector<Matrix> tables = corners_of(puzzle.table);
  for (std::size_t i = 0; i < boards.size(); ++i) puzzles.push_back({boards[i], tables[i]});
  const std::vector<Matrix> smaller_tables = least_losses(puzzle.table, kBare, 3);
  for (const Matrix& board : least_losses(puzzle.board, kWall, 3)) {
    for (const Matrix& table : smaller_tables) puzzles.push_back({board, table});
  }
  return puzzles;
}

// A hole and a piece must usually shrink together, or they stop matching.
Puzzles smaller_shapes(const Puzzle& puzzle) {
  Puzzles puzzles;
  const Cells holes = puzzle.board.positions_other_than(kWall);
  const Cells pieces = puzzle.table.positions_other_than(kBare);
  const bool few = holes.size() * pieces.size() <= kMostCellPairs;
  const std::uint64_t filled = most_filled(puzzle);
  for (const Cell hole : holes) {
    Puzzle smaller = puzzle;
    smaller.board[hole] = kWall;
    puzzles.push_back(smaller);
    for (const Cell piece : few ? pieces : Cells()) {
      Puzzle both = smaller;
      both.table[piece] = kBare;
      if (most_filled(both) + 1 == filled) puzzles.push_back(std::move(both));
    }
  }
  for (const Cell piece : pieces) puzzles.emplace_back(puzzle).table[piece] = kBare;
  return puzzles;
}

}  // namespace

Shrinker make_shrinker(const Format<Puzzle>& format) {
  return {.repeated = {format.step(fewer_shapes), format.step(smaller_grids),
                       format.step(smaller_shapes)}};
}

}  // namespace tessera::judge::fit
