#pragma once

#include <string>

#include "draw/picture.hpp"

namespace tessera::draw {

// The whole picture, with its heading and legend, on its own background.
std::string to_svg(const Picture& picture);

// One panel alone. Placed cells have the class `pair` and their placement in `data-pair`.
std::string panel_to_svg(const Picture& picture, const Panel& panel);

}  // namespace tessera::draw
