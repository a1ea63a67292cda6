// The fast way through the large fit grids that programs write.
#pragma once

#include <cstddef>
#include <string_view>

#include "read/document.hpp"

namespace tessera::read {

// Stores the 0s and 1s at the start of `text` that each have `separator` after them, which is one
// or two characters. Returns the bytes that they take.
std::size_t take_separated_bits(std::string_view text, std::string_view separator, BitString& bits);

// Reads the line if it is nothing but 0s and 1s, evenly separated, or a drawing.
bool read_plain_row(Cursor& cursor, Document& document);

}  // namespace tessera::read
