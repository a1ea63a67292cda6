// An input of the 2048 problems, and the judges' limits on it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "judge/core/run.hpp"
#include "judge/problems/grid/matrix.hpp"

namespace tessera::judge::slide {

inline constexpr int kLargestSide = 20;
inline constexpr int kTopExponent = 10;
// The letter of each direction.
inline constexpr std::string_view kLetters = "LRUD";
inline constexpr int kOtherDirections = 3;

// These make a Format<Matrix>.
Input text_of(const Matrix& board);
Matrix parse(const Input& input);
int side_of(const Input& input);
std::vector<Matrix> read_any(std::string_view text);
std::optional<Message> why_illegal(const Matrix& board);
std::string evenly_spaced(std::string_view text);

Board to_board(const Matrix& matrix);
std::uint64_t best_tile(const Matrix& board, int moves);
// The fewest moves that make it.
std::string best_moves(const Matrix& board, int moves);

}  // namespace tessera::judge::slide
