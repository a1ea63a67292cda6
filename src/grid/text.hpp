// Building messages, and making other people's text safe to show.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <type_traits>

namespace tessera {

// Joins strings and integers.
template <typename... Parts>
std::string concat(const Parts&... parts) {
  std::string text;
  const auto add = [&text]<typename Part>(const Part& part) {
    if constexpr (std::is_integral_v<Part> && !std::is_same_v<Part, char>) {
      text += std::to_string(part);
    } else {
      text += part;
    }
  };
  (add(parts), ...);
  return text;
}

// "1 row", "2 rows".
template <typename Integer>
std::string counted(Integer count, std::string_view noun) {
  return concat(count, ' ', noun, count == 1 ? "" : "s");
}

struct CodePoint {
  char32_t value = 0;
  std::size_t bytes = 0;  // 0 if the text does not start with valid UTF-8.
};

CodePoint first_code_point(std::string_view text);
void append_utf8(std::string& text, char32_t code_point);

// The text on one line, as valid UTF-8 with nothing that a terminal would obey. It is cut with
// "..." after `max_characters`.
std::string printable(std::string_view text, std::size_t max_characters = SIZE_MAX);

// As printable, but keeps line breaks.
std::string printable_lines(std::string_view text, std::size_t max_characters = SIZE_MAX);

}  // namespace tessera
