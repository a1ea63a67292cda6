// Grids written as nested lists, in any language. Only a list of rows is parsed; the code around
// it is left to the scanner, as text.
#pragma once

#include <cstddef>
#include <string_view>

#include "read/document.hpp"

namespace tessera::read {

constexpr bool is_opener(char c) { return c == '[' || c == '{' || c == '('; }
constexpr bool is_closer(char c) { return c == ']' || c == '}' || c == ')'; }

// Whether the bracket at `at` opens a list of rows.
bool starts_grid(std::string_view text, std::size_t at, Puzzle puzzle);

// Reads the grid whose bracket is at the cursor.
void read_list(Cursor& cursor, Document& document);

}  // namespace tessera::read
