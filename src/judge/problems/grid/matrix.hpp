// The grid that both puzzles' tests and models are made of.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/message.hpp"
#include "tessera/fit.hpp"
#include "tessera/grid.hpp"

namespace tessera::judge {

using Cells = std::vector<Cell>;

// Rows of cells, indexed by plain ints as in the programs that are judged.
class Matrix {
 public:
  static constexpr unsigned kSymmetries = 8;
  static constexpr unsigned kTurns = 4;
  static constexpr unsigned kTranspose = 7;

  Matrix() = default;
  Matrix(int rows, int columns, std::uint64_t value = 0)
      : rows_(rows), columns_(columns), cells_(index(rows, 0), value) {}

  // From a Board or a BitGrid.
  template <typename Grid>
  static Matrix of(const Grid& grid) {
    Matrix matrix(grid.rows(), grid.columns());
    for (const Cell cell : matrix.positions())
      matrix[cell] = static_cast<std::uint64_t>(grid.at(cell.row, cell.column));
    return matrix;
  }

  [[nodiscard]] int rows() const { return rows_; }
  [[nodiscard]] int columns() const { return columns_; }
  [[nodiscard]] bool contains(int row, int column) const {
    return row >= 0 && row < rows_ && column >= 0 && column < columns_;
  }
  // Whether that is a cell of the grid, and not 0.
  [[nodiscard]] bool has(int row, int column) const {
    return contains(row, column) && (*this)(row, column) != 0;
  }
  std::uint64_t& operator()(int row, int column) { return cells_[index(row, column)]; }
  std::uint64_t operator()(int row, int column) const { return cells_[index(row, column)]; }
  std::uint64_t& operator[](Cell cell) { return (*this)(cell.row, cell.column); }
  std::uint64_t operator[](Cell cell) const { return (*this)(cell.row, cell.column); }
  std::vector<std::uint64_t>& cells() { return cells_; }
  [[nodiscard]] const std::vector<std::uint64_t>& cells() const { return cells_; }

  // In reading order.
  [[nodiscard]] Cells positions() const;
  [[nodiscard]] Cells positions_other_than(std::uint64_t value) const;
  [[nodiscard]] Cells differences_from(const Matrix& other) const;
  [[nodiscard]] std::uint64_t count(std::uint64_t value) const;
  [[nodiscard]] std::uint64_t largest() const;
  [[nodiscard]] std::uint64_t sum() const;

  // One of the symmetries; 0 is none, and 1 to 3 are clockwise turns without a mirror.
  [[nodiscard]] Matrix image(unsigned symmetry) const;

  // A cell that was negative in a program shows as such.
  [[nodiscard]] std::vector<std::vector<std::int64_t>> signed_rows() const;
  [[nodiscard]] std::string joined(char between_cells, std::string_view between_rows) const;

  friend bool operator==(const Matrix&, const Matrix&) = default;

 private:
  [[nodiscard]] std::size_t index(int row, int column) const {
    return static_cast<std::size_t>(row) * static_cast<std::size_t>(columns_) +
           static_cast<std::size_t>(column);
  }

  int rows_ = 0;
  int columns_ = 0;
  std::vector<std::uint64_t> cells_;
};

// Unless the grid is a square with a side from `least` to `most`.
std::optional<Message> why_bad_side(const Matrix& grid, int least, int most);

}  // namespace tessera::judge
