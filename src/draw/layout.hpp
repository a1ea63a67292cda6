// Text as a terminal or a page needs it.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace tessera::draw {

// The columns that the text takes in a terminal.
std::size_t display_width(std::string_view text);

// The text with spaces after it, to at least `width` columns.
std::string padded(std::string text, std::size_t width);

// The text as lines of at most `width` columns, broken at spaces. Later lines get `indent` spaces.
std::string wrapped(std::string_view text, std::size_t width, std::size_t indent = 0);

// For HTML and SVG, in an element or a quoted attribute.
std::string escaped(std::string_view text);

}  // namespace tessera::draw
