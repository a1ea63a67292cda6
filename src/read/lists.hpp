// Grids written as lists, in any language. Only the list is parsed, never the code around it.
#pragma once

#include <string_view>

#include "read/lines.hpp"
#include "read/tokens.hpp"

namespace tessera::read {

enum class ListForm : std::uint8_t {
  kNone,
  kRows,  // [[2, 2], [4, 8]]
  kFlat,  // a[2][2] = {2, 2, 4, 8}, or a list of numbers that is assigned to any other name.
};

// `tokens` stand before an opening bracket, and `code` is what leads up to it.
ListForm form_of_list(Tokens tokens, std::string_view code, const Alphabet& alphabet);

// Reads the list whose bracket is at the cursor.
void read_list(ListForm form, std::string_view code, Tokens& tokens, Cursor& cursor, Text& text);

}  // namespace tessera::read
