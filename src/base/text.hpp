// Strings: joining, splitting, UTF-8, and making other people's text safe to show.
#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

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

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_ascii_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }

inline constexpr std::string_view kWhiteSpace = " \t\r\n";

inline bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}
bool contains_any(std::string_view text, std::initializer_list<std::string_view> parts);

std::string_view trimmed(std::string_view text, std::string_view set = " \t");
std::string lower_case(std::string_view text);  // Of ASCII.
std::string replaced(std::string text, std::string_view from, std::string_view to);

// A hash that stands in for a text too long to keep.
std::uint64_t fingerprint(std::string_view text);

// The parts between separators. A separator at the very end adds no empty part.
std::vector<std::string_view> split(std::string_view text, char separator);

// Nothing unless all of the text is one decimal integer.
std::optional<std::int64_t> integer_in(std::string_view text);

// Two lower-case digits.
std::string hex_byte(unsigned char byte);

inline constexpr char32_t kUnknownLetter = 0xFFFD;

struct CodePoint {
  char32_t value = 0;
  std::size_t bytes = 0;  // 0 if the text does not start with valid UTF-8.
};

CodePoint first_code_point(std::string_view text);
void append_utf8(std::string& text, char32_t code_point);
bool is_utf8(std::string_view text);

// The text on one line, as valid UTF-8 with nothing that a terminal would obey. It is cut with
// "..." after `max_characters`.
std::string printable(std::string_view text, std::size_t max_characters = SIZE_MAX);

// As printable, but keeps line breaks.
std::string printable_lines(std::string_view text, std::size_t max_characters = SIZE_MAX);

}  // namespace tessera
