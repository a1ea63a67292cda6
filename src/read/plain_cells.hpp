// The fast way through the large fit grids that programs write.
#pragma once

#include <cstddef>
#include <string_view>

#include "read/lines.hpp"

namespace tessera::read {

// Stores the 0s and 1s at the start of part of a list that each have the same separator after them.
// Returns the text that they take.
std::string_view take_plain_cells(std::string_view list, Text& into);

// Reads the line if it is nothing but 0s and 1s, evenly separated, or a drawing.
bool read_plain_row(Cursor& cursor, Text& into);

}  // namespace tessera::read
