#include "judge/shrink.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "judge/models/rules.hpp"
#include "judge/validate.hpp"

namespace tessera::judge {
namespace {

using Cases = std::vector<Case>;
using Group = std::vector<Cell>;
// Few enough that `keep_going` is asked often.
constexpr std::size_t kBatch = 8;

// Without `count` rows from `row` on, and as many columns from `column` on.
Matrix without(const Matrix& grid, int row, int column, int count) {
  Matrix smaller(grid.rows() - count, grid.columns() - count);
  for (int r = 0; r < smaller.rows(); ++r) {
    for (int c = 0; c < smaller.columns(); ++c)
      smaller(r, c) = grid(r < row ? r : r + count, c < column ? c : c + count);
  }
  return smaller;
}

// The grid less a row and a column, those that lose the fewest cells first.
std::vector<Matrix> least_losses(const Matrix& grid, std::uint64_t background, std::size_t most) {
  std::vector<Matrix> all;
  for (int cell = 0; cell < grid.rows() * grid.rows(); ++cell) {
    const bool sampled_out = grid.rows() > 20 && cell % 7 != 0;
    Matrix smaller = without(grid, cell / grid.rows(), cell % grid.rows(), 1);
    if (!sampled_out && std::find(all.begin(), all.end(), smaller) == all.end())
      all.push_back(std::move(smaller));
  }
  const auto empties = [&](const Matrix& m) {
    return std::count(m.cells().begin(), m.cells().end(), background);
  };
  std::stable_sort(all.begin(), all.end(),
                   [&](const Matrix& a, const Matrix& b) { return empties(a) < empties(b); });
  all.resize(std::min(all.size(), most));
  return all;
}

// Only the rows and columns that have cells, with one empty line where there were any, in the
// corner of a grid of this side. Nothing if they do not fit.
std::optional<Matrix> squeezed(const Matrix& grid, std::uint64_t background, int side) {
  const auto kept_lines = [&](const Matrix& lines) {
    std::vector<int> kept;
    bool gap = false;
    for (int line = 0; line < lines.rows(); ++line) {
      const auto first = lines.cells().begin() + std::ptrdiff_t{line} * lines.columns();
      const bool empty = std::count(first, first + lines.columns(), background) == lines.columns();
      if (!empty && gap && !kept.empty()) kept.push_back(line - 1);
      if (!empty) kept.push_back(line);
      gap = empty;
    }
    return kept;
  };
  const std::vector<int> rows = kept_lines(grid);
  const std::vector<int> columns = kept_lines(grid.image(Matrix::kTranspose));
  if (std::ssize(rows) > side || std::ssize(columns) > side) return std::nullopt;
  Matrix smaller(side, side, background);
  for (std::size_t r = 0; r < rows.size(); ++r) {
    for (std::size_t c = 0; c < columns.size(); ++c)
      smaller(static_cast<int>(r), static_cast<int>(c)) = grid(rows[r], columns[c]);
  }
  return smaller;
}

Cases smaller_grids(const Problem& problem, const Case& one) {
  Cases cases;
  const int side = one.side();
  for (int least = problem.is_fit() ? 3 : 1; least < side && cases.empty(); ++least) {
    const auto board = squeezed(one.board, problem.is_fit() ? 1 : 0, least);
    const auto table = problem.is_fit() ? squeezed(one.table, 0, least) : Matrix();
    if (board && table) cases.push_back({*board, *table});
  }
  for (int count = side / 2; count > 0 && side > 4; count /= 2) {
    for (int corner = 0; corner < 4; ++corner) {
      const auto crop = [&](const Matrix& grid) {
        return without(grid, corner / 2 * (side - count), corner % 2 * (side - count), count);
      };
      cases.push_back({crop(one.board), problem.is_fit() ? crop(one.table) : Matrix()});
    }
  }
  if (side == 1) return cases;
  for (const Matrix& board :
       problem.is_fit() ? least_losses(one.board, 1, 3) : least_losses(one.board, 0, 9)) {
    for (const Matrix& table :
         problem.is_fit() ? least_losses(one.table, 0, 3) : std::vector{Matrix()}) {
      cases.push_back({board, table});
    }
  }
  return cases;
}

Group cells_other_than(const Matrix& grid, std::uint64_t background) {
  Group cells;
  for (int cell = 0; cell < grid.rows() * grid.columns(); ++cell) {
    if (grid(cell / grid.columns(), cell % grid.columns()) != background)
      cells.push_back({cell / grid.columns(), cell % grid.columns()});
  }
  return cells;
}

// Clears half of the groups, then a quarter, and so on down to each alone.
void clear_groups(const Case& one, Matrix Case::* grid, std::uint64_t background,
                  const std::vector<Group>& groups, std::vector<Cases>& by_fineness) {
  std::size_t fineness = 0;
  for (std::size_t step = groups.size(); step > 1; ++fineness) {
    step = (step + 1) / 2;
    by_fineness.resize(std::max(by_fineness.size(), fineness + 1));
    for (std::size_t first = 0; first < groups.size(); first += step) {
      Matrix& cleared = by_fineness[fineness].emplace_back(one).*grid;
      for (std::size_t i = first; i < std::min(first + step, groups.size()); ++i) {
        for (const Cell cell : groups[i]) cleared(cell.row, cell.column) = background;
      }
    }
  }
}

Cases fewer_things(const Problem& problem, const Case& one) {
  std::vector<Cases> by_fineness;
  if (problem.is_fit()) {
    clear_groups(one, &Case::board, 1, find_shapes(one.board, 0), by_fineness);
    clear_groups(one, &Case::table, 0, find_shapes(one.table, 1), by_fineness);
  } else {
    std::vector<Group> tiles;
    for (const Cell cell : cells_other_than(one.board, 0)) tiles.push_back({cell});
    clear_groups(one, &Case::board, 0, tiles, by_fineness);
  }
  Cases cases;
  for (const Cases& level : by_fineness) cases.insert(cases.end(), level.begin(), level.end());
  return cases;
}

// A hole and a piece must usually shrink together, or they stop matching.
Cases smaller_shapes(const Problem& problem, const Case& one) {
  Cases cases;
  const Group holes = cells_other_than(one.board, 1);
  const Group pieces = cells_other_than(one.table, 0);
  const bool few = holes.size() * pieces.size() <= 200;
  const bool matched = problem.answer(one) > 0;
  for (const Cell hole : holes) {
    Case smaller = one;
    smaller.board(hole.row, hole.column) = 1;
    cases.push_back(smaller);
    for (const Cell piece : few ? pieces : Group()) {
      Case both = smaller;
      both.table(piece.row, piece.column) = 0;
      if (matched && problem.answer(both) + 1 == problem.answer(one))
        cases.push_back(std::move(both));
    }
  }
  for (const Cell piece : pieces) cases.emplace_back(one).table(piece.row, piece.column) = 0;
  return cases;
}

// The same 2048 board with 2 as its least tile.
Case scaled_down(Case one) {
  std::uint64_t least = UINT64_MAX;
  for (const std::uint64_t tile : one.board.cells())
    least = tile == 0 ? least : std::min(least, tile);
  for (std::uint64_t& tile : one.board.cells()) tile /= least / 2;
  return one;
}

Cases smaller_values(const Problem& problem, const Case& one) {
  if (problem.is_fit()) return smaller_shapes(problem, one);
  Cases cases;
  const std::vector<std::uint64_t>& tiles = one.board.cells();
  // Halves every tile from some size up, which keeps equal tiles equal.
  for (std::uint64_t from = 4; from <= *std::max_element(tiles.begin(), tiles.end()); from *= 2) {
    for (std::uint64_t& tile : cases.emplace_back(one).board.cells()) tile /= tile >= from ? 2 : 1;
  }
  for (std::size_t i = 0; i < tiles.size(); ++i) {
    if (tiles[i] > 2) cases.emplace_back(one).board.cells()[i] /= 2;
  }
  // Makes one merge in advance.
  for (std::size_t i = 0; one.side() <= 6 && i < tiles.size(); ++i) {
    for (const std::size_t j : {i + 1, i + static_cast<std::size_t>(one.side())}) {
      if (j >= tiles.size() || tiles[i] == 0 || tiles[i] != tiles[j]) continue;
      std::vector<std::uint64_t>& merged = cases.emplace_back(one).board.cells();
      merged[i] += std::exchange(merged[j], 0);
    }
  }
  return cases;
}

}  // namespace

Run shrink(const Problem& problem, Run failure, Runner& runner,
           const std::function<bool()>& keep_going) {
  // Shapes that match are seldom in the same corner, so fit drops shapes before it crops.
  const std::array steps = {problem.is_fit() ? fewer_things : smaller_grids,
                            problem.is_fit() ? smaller_grids : fewer_things, smaller_values};
  // Takes the first candidate that still fails, if there is one.
  const auto improve = [&](Cases candidates) {
    std::erase_if(candidates, [&](const Case& one) {
      return one == failure.input || why_illegal(problem, one);
    });
    for (auto first = candidates.begin(); first != candidates.end() && keep_going();) {
      const auto last = first + std::min<std::ptrdiff_t>(kBatch, candidates.end() - first);
      if (auto smaller = runner.run_until(
              {first, last}, [&](const Run& run) { return run.fails_like(failure); })) {
        failure = std::move(*smaller);
        return true;
      }
      first = last;
    }
    return false;
  };
  if (!problem.is_fit()) improve({scaled_down(failure.input)});
  for (bool improved = true; improved;) {
    improved = false;
    for (const auto step : steps) {
      while (keep_going() && improve(step(problem, failure.input))) improved = true;
    }
  }
  return failure;
}

}  // namespace tessera::judge
