// Reading puzzles from text, in any form that docs/input.md shows. Time is linear in the text,
// which is never held whole. `name` stands for the text in error messages.
#pragma once

#include <cstddef>
#include <cstdint>
#include <iosfwd>
#include <optional>
#include <string_view>
#include <vector>

#include "tessera/grid.hpp"

namespace tessera {

struct BoardCase {
  Board board;
  std::size_t line = 0;                        ///< Where the case starts, counting from 1.
  std::optional<std::uint64_t> stated_answer;  ///< What the text says the answer is.
};

struct FitCase {
  BitGrid board;
  BitGrid table;
  std::size_t line = 0;
  std::optional<std::uint64_t> stated_answer;
};

/// Every 2048 board in the text: at least one.
std::vector<BoardCase> read_boards(std::istream& text, std::string_view name = "input");
std::vector<BoardCase> read_boards(std::string_view text, std::string_view name = "input");

/// Every pair of board and table in the text: at least one.
std::vector<FitCase> read_fit_cases(std::istream& text, std::string_view name = "input");
std::vector<FitCase> read_fit_cases(std::string_view text, std::string_view name = "input");

/// The one grid in the text, for a board and a table that are kept apart.
BitGrid read_bit_grid(std::istream& text, std::string_view name = "input");
BitGrid read_bit_grid(std::string_view text, std::string_view name = "input");

}  // namespace tessera
