#include "judge/problems/slide/board.hpp"

#include <bit>
#include <cstdlib>

#include "judge/problems/grid/square_problem.hpp"
#include "tessera/read.hpp"
#include "tessera/slide.hpp"

namespace tessera::judge::slide {

Input text_of(const Matrix& board) {
  return concat(board.rows(), '\n', board.joined(' ', "\n"), '\n');
}

Matrix parse(const Input& input) {
  char* at = nullptr;
  const auto side = static_cast<int>(std::strtol(input.c_str(), &at, 10));
  Matrix board(side, side);
  for (std::uint64_t& tile : board.cells()) tile = std::strtoull(at, &at, 10);
  return board;
}

std::vector<Matrix> read_any(std::string_view text) {
  std::vector<Matrix> boards;
  for (const BoardCase& one : read_boards(text, "")) boards.push_back(Matrix::of(one.board));
  return boards;
}

std::optional<Message> why_illegal(const Matrix& board) {
  if (std::optional<Message> cause = why_bad_side(board, 1, kLargestSide)) return cause;
  for (const std::uint64_t tile : board.cells()) {
    if (tile != 0 && (tile < 2 || tile > 1024 || !std::has_single_bit(tile)))
      return msg::illegal_tile(tile);
  }
  if (board.largest() == 0) return msg::no_tile();
  return std::nullopt;
}

Board to_board(const Matrix& matrix) {
  Board board(matrix.rows(), matrix.columns());
  for (const Cell cell : matrix.positions()) board.set(cell.row, cell.column, matrix[cell]);
  return board;
}

std::uint64_t best_tile(const Matrix& board, int moves) {
  return solve_2048(to_board(board), {.moves = moves, .threads = 1}).largest;
}

std::string best_moves(const Matrix& board, int moves) {
  return solve_2048(to_board(board), {.moves = moves, .shortest = true, .threads = 1}).moves;
}

}  // namespace tessera::judge::slide
