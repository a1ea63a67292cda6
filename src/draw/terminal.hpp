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

}  // namespace tessera::draw
