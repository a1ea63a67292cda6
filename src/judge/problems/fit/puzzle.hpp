// An input of the fit problem, and the judge's limits on it.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "judge/core/run.hpp"
#include "judge/problems/grid/matrix.hpp"

namespace tessera::judge::fit {

inline constexpr int kSmallestSide = 3;
inline constexpr int kLargestSide = 50;
inline constexpr int kMostCells = 6;
// The cells of a shape: holes are 0s on the board, and pieces 1s on the table.
inline constexpr std::uint64_t kHole = 0;
inline constexpr std::uint64_t kPiece = 1;

struct Puzzle {
  Matrix board;
  Matrix table;

  [[nodiscard]] int side() const { return board.rows(); }
  [[nodiscard]] Puzzle image(unsigned symmetry) const {
    return {board.image(symmetry), table.image(symmetry)};
  }
};

// These make a Format<Puzzle>.
Input text_of(const Puzzle& puzzle);
Puzzle parse(const Input& input);
int side_of(const Input& input);
std::vector<Puzzle> read_any(std::string_view text);
std::optional<Message> why_illegal(const Puzzle& puzzle);
std::string without_spaces(std::string_view text);

BitGrid to_bit_grid(const Matrix& matrix);
std::uint64_t most_filled(const Puzzle& puzzle);

}  // namespace tessera::judge::fit
