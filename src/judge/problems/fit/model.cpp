#include "judge/problems/fit/model.hpp"

#include <algorithm>
#include <deque>
#include <utility>

#include "fit/region.hpp"
#include "judge/problems/fit/shapes.hpp"

namespace tessera::judge::fit {
namespace {

using Compare = Rules::Compare;

// A shape's `value` is 0 on the board and 1 on the table, which is also that side's bit.
bool affects(Rules::Sides sides, std::uint64_t value) { return (sides >> value & 1U) != 0; }

Cells neighbours(Cell cell, const Rules& rules, bool diagonal) {
  constexpr std::array<Cell, 4> kNeighbours = {{{0, -1}, {0, 1}, {-1, 0}, {1, 0}}};
  Cells cells;
  for (const unsigned direction : rules.order) {
    cells.push_back(
        {cell.row + kNeighbours[direction].row, cell.column + kNeighbours[direction].column});
  }
  for (int corner = 0; diagonal && corner < 4; ++corner) {
    cells.push_back({cell.row + corner / 2 * 2 - 1, cell.column + corner % 2 * 2 - 1});
  }
  return cells;
}

// Erases the shape from `unseen`, where its cells are 1.
Cells walk(Matrix& unseen, Cell start, std::uint64_t value, const Rules& rules) {
  const bool recursive = rules.walk == Rules::Walk::kRecursion;
  // Diagonal shapes can be large, and late marks would then repeat cells exponentially often.
  const bool late =
      recursive || (affects(rules.marks_late, value) && !affects(rules.diagonal, value));
  Cells cells;
  for (std::deque<Cell> waiting = {start}; !waiting.empty();) {
    const Cell cell = rules.walk == Rules::Walk::kQueue ? waiting.front() : waiting.back();
    rules.walk == Rules::Walk::kQueue ? waiting.pop_front() : waiting.pop_back();
    if (std::exchange(unseen(cell.row, cell.column), 0) == 0 && recursive) continue;
    cells.push_back(cell);
    Cells around = neighbours(cell, rules, affects(rules.diagonal, value));
    if (recursive) std::reverse(around.begin(), around.end());
    for (const Cell next : around) {
      if (!unseen.has(next.row, next.column)) continue;
      if (!late) unseen(next.row, next.column) = 0;
      waiting.push_back(next);
    }
  }
  return cells;
}

Cells shifted(Cells cells, Cell origin) {
  for (Cell& cell : cells) cell = {cell.row - origin.row, cell.column - origin.column};
  return cells;
}

Cells at_origin(const Cells& cells) { return shifted(cells, box_of(cells).first); }

// What the program compares.
Cells signature(Cells cells, Compare compare) {
  const auto size = static_cast<int>(cells.size());
  const Cell corner = box_of(at_origin(cells)).last;
  if (compare == Compare::kLists) return cells;
  if (compare == Compare::kSize) return {{size, 0}};
  if (compare == Compare::kBox || compare == Compare::kUnturnedBox) return {{size, 0}, corner};
  std::sort(cells.begin(), cells.end(), tessera::fit::reads_before);
  if (compare == Compare::kSets) cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
  return cells;
}

Cells turned(Cells cells, Rules::Turn turn, int side) {
  for (Cell& cell : cells) {
    cell = turn == Rules::Turn::kAboutOriginBackwards
               ? Cell{-cell.column, cell.row}
               : Cell{cell.column, (turn == Rules::Turn::kAboutGrid ? side - 1 : 0) - cell.row};
  }
  return turn == Rules::Turn::kRight ? at_origin(cells) : cells;
}

struct CutShape {
  std::size_t cells = 0;
  std::size_t cells_in_box = 0;
  std::vector<Cells> forms;  // A hole has one; a piece, one for each orientation tried.
  bool used = false;
};

Cells with_neighbours(const std::vector<Cells>& all, std::size_t own, Rules::Neighbours picked_up) {
  const Box box = box_of(all[own]);
  Cells cells = all[own];
  for (std::size_t other = 0; other < all.size(); ++other) {
    if (other == own ||
        picked_up == (other < own ? Rules::Neighbours::kLater : Rules::Neighbours::kEarlier))
      continue;
    std::copy_if(all[other].begin(), all[other].end(), std::back_inserter(cells), [&](Cell cell) {
      return cell.row >= box.first.row && cell.row <= box.last.row &&
             cell.column >= box.first.column && cell.column <= box.last.column;
    });
  }
  return cells;
}

std::vector<CutShape> shapes_of(const Matrix& grid, std::uint64_t value, const Rules& rules) {
  const std::vector<Cells> all = find_shapes(grid, value, rules);
  const bool stays = value == 0 || rules.compare == Compare::kUnturnedBox;
  std::vector<CutShape> shapes;
  for (std::size_t i = 0; i < all.size(); ++i) {
    Cells cells =
        affects(rules.cuts_boxes, value) ? with_neighbours(all, i, rules.picked_up) : all[i];
    cells =
        rules.turn == Rules::Turn::kAboutFirstCell ? shifted(cells, cells[0]) : at_origin(cells);
    CutShape& shape = shapes.emplace_back(CutShape{all[i].size(), cells.size()});
    for (unsigned index = 0; index < (stays ? 1U : rules.flips ? 8U : 4U); ++index) {
      if (index == 4) {
        for (Cell& cell : cells) std::swap(cell.row, cell.column);
      }
      if (stays || (rules.turns >> index % 4 & 1U) != 0)
        shape.forms.push_back(signature(cells, rules.compare));
      cells = turned(cells, rules.turn, grid.rows());
    }
  }
  return shapes;
}

std::size_t score_of(const CutShape& hole, const CutShape& piece, Rules::Score score) {
  switch (score) {
    case Rules::Score::kHoleCells: return hole.cells;
    case Rules::Score::kPieceCells: return piece.cells;
    case Rules::Score::kWholeBox: return hole.cells_in_box;
    default: return 1;
  }
}

}  // namespace

std::vector<Cells> find_shapes(const Matrix& grid, std::uint64_t value, const Rules& rules) {
  Matrix unseen = grid;
  for (std::uint64_t& cell : unseen.cells()) cell = cell == value ? 1 : 0;
  std::vector<Cells> shapes;
  for (int row = 0; row < grid.rows(); ++row) {
    for (int column = 0; column < grid.columns(); ++column) {
      if (unseen(row, column) != 0) shapes.push_back(walk(unseen, {row, column}, value, rules));
    }
  }
  return shapes;
}

std::uint64_t predict(const Puzzle& puzzle, const Rules& rules, Budget& budget) {
  std::vector<CutShape> holes = shapes_of(puzzle.board, 0, rules);
  std::vector<CutShape> pieces = shapes_of(puzzle.table, 1, rules);
  budget -= static_cast<Budget>(holes.size() * pieces.size() + 40 * puzzle.board.cells().size());
  std::vector<CutShape>& outer = rules.from_pieces ? pieces : holes;
  std::vector<CutShape>& inner = rules.from_pieces ? holes : pieces;
  std::uint64_t total = 0;
  for (std::size_t i = 0; i < outer.size(); ++i) {
    bool matched = false;
    bool skip = false;
    for (CutShape& other : inner) {
      if (other.used || std::exchange(skip, false)) continue;
      CutShape& hole = rules.from_pieces ? other : outer[i];
      CutShape& piece = rules.from_pieces ? outer[i] : other;
      if (std::find(piece.forms.begin(), piece.forms.end(), hole.forms[0]) == piece.forms.end())
        continue;
      total += score_of(hole, piece, rules.score);
      hole.used = !rules.reuses_holes;
      piece.used = !rules.reuses_pieces;
      matched = true;
      skip = rules.skips_inner;
      if (outer[i].used && !rules.skips_inner) break;
    }
    if (matched && rules.skips_outer) ++i;
  }
  return total;
}

}  // namespace tessera::judge::fit
