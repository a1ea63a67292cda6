// One cell as text, and what each puzzle makes of it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "base/message.hpp"

namespace tessera::read {

enum class Puzzle : std::uint8_t { kSlide, kFit };

inline constexpr std::size_t kNowhere = std::string_view::npos;
inline constexpr std::string_view kDigits = "0123456789";

constexpr bool is_ascii_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }
constexpr bool is_letter(char c) {
  return is_ascii_letter(c) || static_cast<unsigned char>(c) >= 0x80;
}
constexpr bool is_quote(char c) { return c == '"' || c == '\'' || c == '`'; }
constexpr bool is_one_of(char c, std::string_view set) {
  return set.find(c) != std::string_view::npos;
}
constexpr bool consists_of(std::string_view text, std::string_view set) {
  return text.find_first_not_of(set) == std::string_view::npos;
}

struct Number {
  std::uint64_t value = 0;  // UINT64_MAX if it is larger.
  bool negative = false;
  bool whole = true;

  [[nodiscard]] bool is_count() const { return whole && !negative; }
};

// Reads 2, +2, 2., 2.0, 2,0, 2.0e+00 and 1,024, with no rounding.
std::optional<Number> parse_number(std::string_view text);

// What is stored for the cell: a tile's level, or a bit.
std::optional<std::uint8_t> parse_cell(std::string_view text, Puzzle puzzle);
Message why_not_a_cell(std::string_view text, Puzzle puzzle);

// Whether it is a row of the fit puzzle with no separators, such as 0110 or .##.
inline bool is_packed_row(std::string_view text) {
  return !text.empty() && (consists_of(text, "01") || consists_of(text, "#."));
}

}  // namespace tessera::read
