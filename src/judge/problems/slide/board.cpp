#include "judge/problems/slide/board.hpp"

#include <bit>
#include <cstdlib>

#include "messages/problems.hpp"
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

int side_of(const Input& input) {
  return static_cast<int>(std::strtol(input.c_str(), nullptr, 10));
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

std::string evenly_spaced(std::string_view text) {
  std::string kept;
  for (const std::string_view line : split(text, '\n')) {
    const std::string spaced = replaced(replaced(std::string(line), "\t", " "), "\r", " ");
    for (const std::string_view word : split(spaced, ' ')) {
      if (!word.empty()) kept += concat(word, ' ');
    }
    kept += '\n';
  }
  return kept.erase(kept.find_last_not_of('\n') + 1);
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
