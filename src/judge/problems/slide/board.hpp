// An input of the 2048 problems, and the judges' limits on it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "judge/core/run.hpp"
#include "judge/problems/grid/matrix.hpp"

namespace tessera::judge::slide {

inline constexpr int kLargestSide = 20;
inline constexpr int kTopExponent = 10;
// The letter of each direction.
inline constexpr std::string_view kLetters = "LRUD";

Input text_of(const Matrix& board);
// Of a text that text_of made.
Matrix parse(const Input& input);
// Any form that the solvers read; the boards need not be legal.
std::vector<Matrix> read_any(std::string_view text);

// It shares no code with the generators, so that it can check them.
std::optional<Message> why_illegal(const Matrix& board);

Board to_board(const Matrix& matrix);
std::uint64_t best_tile(const Matrix& board, int moves);
// The fewest moves that make it.
std::string best_moves(const Matrix& board, int moves);

}  // namespace tessera::judge::slide
