#pragma once

#include <cstddef>
#include <string>

#include "draw/picture.hpp"

namespace tessera::draw {

struct Terminal {
  std::size_t width = 80;
  bool colour = false;
};

// Colour only repeats what the characters say.
std::string to_terminal(const Picture& picture, const Terminal& terminal);

// The text as lines of at most `width` columns, broken at spaces. Later lines get `indent` spaces.
std::string wrapped(std::string_view text, std::size_t width, std::size_t indent = 0);

}  // namespace tessera::draw
