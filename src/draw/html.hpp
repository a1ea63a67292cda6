// Self-contained HTML files. They load nothing, and without scripts they show every step at once.
#pragma once

#include <string>
#include <string_view>

#include "draw/picture.hpp"

namespace tessera::draw {

// The picture with buttons that step through it.
std::string stepper_html(const Picture& picture, int panels_a_step = 1);

// `title` is plain text, and `body` is HTML.
std::string html_page(std::string_view title, std::string_view body, Locale locale);

std::string to_html(const Picture& picture);

}  // namespace tessera::draw
