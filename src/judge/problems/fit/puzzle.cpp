#include "judge/problems/fit/puzzle.hpp"

#include <algorithm>

#include "fit/census.hpp"
#include "messages/problems.hpp"
#include "tessera/read.hpp"

namespace tessera::judge::fit {

Input text_of(const Puzzle& puzzle) {
  return concat("[[[", puzzle.board.joined(',', "],["), "]],[[", puzzle.table.joined(',', "],["),
                "]]]\n");
}

int side_of(const Input& input) {
  const std::string_view first_row = std::string_view(input).substr(0, input.find(']'));
  return static_cast<int>(std::count_if(first_row.begin(), first_row.end(), is_digit));
}

Puzzle parse(const Input& input) {
  const int side = side_of(input);
  Puzzle puzzle = {Matrix(side, side), Matrix(side, side)};
  std::size_t at = 0;
  for (Matrix* grid : {&puzzle.board, &puzzle.table}) {
    for (std::uint64_t& cell : grid->cells()) {
      while (!is_digit(input.at(at))) ++at;
      cell = input[at++] == '1' ? 1 : 0;
    }
  }
  return puzzle;
}

std::vector<Puzzle> read_any(std::string_view text) {
  std::vector<Puzzle> puzzles;
  for (const FitCase& one : read_fit_cases(text, ""))
    puzzles.push_back({Matrix::of(one.board), Matrix::of(one.table)});
  return puzzles;
}

std::optional<Message> why_illegal(const Puzzle& puzzle) {
  if (auto cause = why_bad_side(puzzle.board, kSmallestSide, kLargestSide)) return cause;
  if (puzzle.table.rows() != puzzle.side() || puzzle.table.columns() != puzzle.side())
    return msg::sizes_differ();
  const tessera::fit::Census census = take_census(
      to_bit_grid(puzzle.board), to_bit_grid(puzzle.table), {}, tessera::fit::Listing::kCountsOnly);
  for (const auto& [cells, count] : census.classes) {
    if (cells > kMostCells) return msg::shape_too_large(cells);
  }
  if (puzzle.board.count(kHole) == 0) return msg::no_hole();
  if (puzzle.table.count(kPiece) == 0) return msg::no_piece();
  return std::nullopt;
}

std::string without_spaces(std::string_view text) {
  std::string kept(text);
  std::erase_if(kept, [](char c) { return kWhiteSpace.find(c) != std::string_view::npos; });
  return kept;
}

BitGrid to_bit_grid(const Matrix& matrix) {
  BitGrid grid(matrix.rows(), matrix.columns());
  for (const Cell cell : matrix.positions_other_than(0)) grid.set(cell.row, cell.column, true);
  return grid;
}

std::uint64_t most_filled(const Puzzle& puzzle) {
  return count_fit(to_bit_grid(puzzle.board), to_bit_grid(puzzle.table), {}).filled;
}

}  // namespace tessera::judge::fit
