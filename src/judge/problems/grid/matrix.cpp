#include "judge/problems/grid/matrix.hpp"

#include <algorithm>
#include <numeric>

#include "fit/patch.hpp"
#include "messages/problems.hpp"

namespace tessera::judge {

Cells Matrix::positions() const {
  Cells all;
  all.reserve(cells_.size());
  for (int row = 0; row < rows_; ++row) {
    for (int column = 0; column < columns_; ++column) all.push_back({row, column});
  }
  return all;
}

Cells Matrix::positions_other_than(std::uint64_t value) const {
  return differences_from(Matrix(rows_, columns_, value));
}

Cells Matrix::differences_from(const Matrix& other) const {
  Cells cells = positions();
  std::erase_if(cells, [&](Cell cell) { return (*this)[cell] == other[cell]; });
  return cells;
}

std::uint64_t Matrix::count(std::uint64_t value) const {
  return static_cast<std::uint64_t>(std::count(cells_.begin(), cells_.end(), value));
}

std::uint64_t Matrix::sum() const {
  return std::accumulate(cells_.begin(), cells_.end(), std::uint64_t{0});
}

std::uint64_t Matrix::largest() const { return *std::max_element(cells_.begin(), cells_.end()); }

Matrix Matrix::image(unsigned symmetry) const {
  const auto orientation = tessera::fit::Orientation::from_index(symmetry);
  const bool transposes = orientation.transposes();
  Matrix result(transposes ? columns_ : rows_, transposes ? rows_ : columns_);
  for (const auto [row, column] : result.positions()) {
    const int down = orientation.reverses_rows() ? result.rows_ - 1 - row : row;
    const int across = orientation.reverses_columns() ? result.columns_ - 1 - column : column;
    result(row, column) = transposes ? (*this)(across, down) : (*this)(down, across);
  }
  return result;
}

std::vector<std::vector<std::int64_t>> Matrix::signed_rows() const {
  std::vector<std::vector<std::int64_t>> rows(static_cast<std::size_t>(rows_));
  for (const Cell cell : positions())
    rows[static_cast<std::size_t>(cell.row)].push_back(static_cast<std::int64_t>((*this)[cell]));
  return rows;
}

std::string Matrix::joined(char between_cells, std::string_view between_rows) const {
  std::string text;
  for (const auto [row, column] : positions()) {
    if (column > 0) text += between_cells;
    if (column == 0 && row > 0) text += between_rows;
    text += std::to_string((*this)(row, column));
  }
  return text;
}

std::optional<Message> why_bad_side(const Matrix& grid, int least, int most) {
  if (grid.rows() >= least && grid.rows() <= most && grid.columns() == grid.rows())
    return std::nullopt;
  return msg::bad_side(grid.rows(), grid.columns(), least, most);
}

}  // namespace tessera::judge
