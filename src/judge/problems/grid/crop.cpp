#include "judge/problems/grid/crop.hpp"

#include <algorithm>

namespace tessera::judge {
namespace {

std::vector<int> rows_to_keep(const Matrix& grid, std::uint64_t background) {
  std::vector<int> kept;
  bool gap = false;
  for (int row = 0; row < grid.rows(); ++row) {
    const bool empty = is_row_of(grid, row, background);
    if (!empty && gap && !kept.empty()) kept.push_back(row - 1);
    if (!empty) kept.push_back(row);
    gap = empty;
  }
  return kept;
}

}  // namespace

bool is_row_of(const Matrix& grid, int row, std::uint64_t value) {
  const auto first = grid.cells().begin() + std::ptrdiff_t{row} * grid.columns();
  return std::count(first, first + grid.columns(), value) == grid.columns();
}

Matrix without_lines(const Matrix& grid, Cell from, int count) {
  Matrix smaller(grid.rows() - count, grid.columns() - count);
  for (const auto [r, c] : smaller.positions())
    smaller(r, c) = grid(r < from.row ? r : r + count, c < from.column ? c : c + count);
  return smaller;
}

std::optional<Matrix> squeezed(const Matrix& grid, std::uint64_t background, int side) {
  const std::vector<int> rows = rows_to_keep(grid, background);
  const std::vector<int> columns = rows_to_keep(grid.image(Matrix::kTranspose), background);
  if (std::ssize(rows) > side || std::ssize(columns) > side) return std::nullopt;
  Matrix smaller(side, side, background);
  for (std::size_t r = 0; r < rows.size(); ++r) {
    for (std::size_t c = 0; c < columns.size(); ++c)
      smaller(static_cast<int>(r), static_cast<int>(c)) = grid(rows[r], columns[c]);
  }
  return smaller;
}

std::vector<Matrix> corners_of(const Matrix& grid) {
  std::vector<Matrix> corners;
  const int side = grid.rows();
  for (int cut = side / 2; cut > 0 && side > 4; cut /= 2) {
    for (int corner = 0; corner < 4; ++corner)
      corners.push_back(
          without_lines(grid, {corner / 2 * (side - cut), corner % 2 * (side - cut)}, cut));
  }
  return corners;
}

std::vector<Matrix> least_losses(const Matrix& grid, std::uint64_t background, std::size_t most) {
  std::vector<Matrix> all;
  const int stride = grid.rows() > 20 ? 7 : 1;  // A sample is enough where there are so many.
  for (int cell = 0; cell < grid.rows() * grid.rows() && grid.rows() > 1; cell += stride) {
    Matrix smaller = without_lines(grid, {cell / grid.rows(), cell % grid.rows()}, 1);
    if (std::find(all.begin(), all.end(), smaller) == all.end()) all.push_back(std::move(smaller));
  }
  std::stable_sort(all.begin(), all.end(), [&](const Matrix& a, const Matrix& b) {
    return a.count(background) < b.count(background);
  });
  all.resize(std::min(all.size(), most));
  return all;
}

std::vector<std::vector<Matrix>> with_groups_cleared(const Matrix& grid, std::uint64_t background,
                                                     const std::vector<Cells>& groups) {
  std::vector<std::vector<Matrix>> by_fineness;
  for (std::size_t step = groups.size(); step > 1;) {
    step = (step + 1) / 2;
    std::vector<Matrix>& grids = by_fineness.emplace_back();
    for (std::size_t first = 0; first < groups.size(); first += step) {
      Matrix& cleared = grids.emplace_back(grid);
      for (std::size_t i = first; i < std::min(first + step, groups.size()); ++i) {
        for (const Cell cell : groups[i]) cleared[cell] = background;
      }
    }
  }
  return by_fineness;
}

}  // namespace tessera::judge
