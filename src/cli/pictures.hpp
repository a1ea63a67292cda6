// --show, --svg and --html, for both solvers.
#pragma once

#include <cstddef>
#include <initializer_list>
#include <string>

#include "cli/commands.hpp"
#include "draw/picture.hpp"

namespace tessera::cli {

inline bool wants_picture(const PictureFlags& flags) {
  return flags.show || !flags.svg.empty() || !flags.html.empty();
}

// Throws, before any solving, if the files could not be made.
void check_picture_flags(const PictureFlags& flags, std::size_t cases,
                         std::initializer_list<std::string> inputs);

void put_picture(const PictureFlags& flags, const draw::Picture& picture);

}  // namespace tessera::cli
