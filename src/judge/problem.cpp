#include "judge/problem.hpp"

#include <array>

#include "fit/patch.hpp"
#include "tessera/tessera.hpp"

namespace tessera::judge {
namespace {

constexpr std::array<Problem, 3> kProblems = {
    {{"12100", 5, 1}, {"12094", 10, 1}, {"84021", 0, 10}}};

template <typename Visit>
void for_each_cell(int rows, int columns, Visit visit) {
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) visit(row, column);
  }
}

template <typename Grid>
Matrix to_matrix(const Grid& grid) {
  Matrix matrix(grid.rows(), grid.columns());
  for_each_cell(grid.rows(), grid.columns(), [&](int row, int column) {
    matrix(row, column) = static_cast<std::uint64_t>(grid.at(row, column));
  });
  return matrix;
}

std::string joined(const Matrix& matrix, char between_cells, std::string_view between_rows) {
  std::string text;
  for_each_cell(matrix.rows(), matrix.columns(), [&](int row, int column) {
    if (column > 0) text += between_cells;
    if (column == 0 && row > 0) text += between_rows;
    text += std::to_string(matrix(row, column));
  });
  return text;
}

}  // namespace

Matrix Matrix::image(unsigned symmetry) const {
  const auto orientation = fit::Orientation::from_index(symmetry);
  const bool transposes = orientation.transposes();
  Matrix result(transposes ? columns_ : rows_, transposes ? rows_ : columns_);
  for_each_cell(result.rows_, result.columns_, [&](int row, int column) {
    const int down = orientation.reverses_rows() ? result.rows_ - 1 - row : row;
    const int across = orientation.reverses_columns() ? result.columns_ - 1 - column : column;
    result(row, column) = transposes ? (*this)(across, down) : (*this)(down, across);
  });
  return result;
}

Board to_board(const Matrix& matrix) {
  Board board(matrix.rows(), matrix.columns());
  for_each_cell(matrix.rows(), matrix.columns(),
                [&](int row, int column) { board.set(row, column, matrix(row, column)); });
  return board;
}

BitGrid to_bit_grid(const Matrix& matrix) {
  BitGrid grid(matrix.rows(), matrix.columns());
  for_each_cell(matrix.rows(), matrix.columns(),
                [&](int row, int column) { grid.set(row, column, matrix(row, column) != 0); });
  return grid;
}

const Problem& Problem::named(std::string_view id) {
  for (const Problem& problem : kProblems) {
    if (problem.id == id) return problem;
  }
  throw InputError(concat("the problem is 12100, 12094 or 84021, not \"", printable(id, 40), '"'));
}

std::uint64_t Problem::answer(const Case& one) const {
  if (is_fit()) return count_fit(to_bit_grid(one.board), to_bit_grid(one.table)).filled;
  return solve_2048(to_board(one.board), {.moves = moves, .threads = 1}).largest;
}

std::string Problem::text(const Case& one) const {
  if (is_fit())
    return concat("[[[", joined(one.board, ',', "],["), "]],[[", joined(one.table, ',', "],["),
                  "]]]\n");
  return concat(one.side(), '\n', joined(one.board, ' ', "\n"), '\n');
}

std::vector<Case> Problem::parse(std::string_view text, std::string_view name) const {
  std::vector<Case> cases;
  if (is_fit()) {
    for (const FitCase& one : read_fit_cases(text, name))
      cases.push_back({to_matrix(one.board), to_matrix(one.table)});
  } else {
    for (const BoardCase& one : read_boards(text, name))
      cases.push_back({to_matrix(one.board), {}});
  }
  return cases;
}

}  // namespace tessera::judge
