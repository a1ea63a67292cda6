// One cell as text, and what each puzzle makes of it. Before the assemblers, this table is all that
// the reader knows of a puzzle.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "base/message.hpp"
#include "base/text.hpp"

namespace tessera::read {

inline constexpr std::size_t kNowhere = std::string_view::npos;
inline constexpr std::string_view kDigits = "0123456789";

constexpr bool is_one_of(char c, std::string_view set) {
  // Sets are short and constant, so this beats a call to memchr.
  for (const char member : set) {
    if (c == member) return true;
  }
  return false;
}
constexpr bool is_letter(char c) {
  return is_ascii_letter(c) || static_cast<unsigned char>(c) >= 0x80;
}
constexpr bool is_quote(char c) { return c == '"' || c == '\'' || c == '`'; }
constexpr bool is_opener(char c) { return c == '[' || c == '{' || c == '('; }
constexpr bool is_closer(char c) { return c == ']' || c == '}' || c == ')'; }
constexpr bool has_any(std::string_view text, std::string_view set) {
  return text.find_first_of(set) != kNowhere;
}
constexpr bool consists_of(std::string_view text, std::string_view set) {
  return text.find_first_not_of(set) == kNowhere;
}
constexpr bool is_digits(std::string_view text) {
  return !text.empty() && consists_of(text, kDigits);
}

// Reads 2, +2, 2., 2.0, 2,0, 2.0e+00 and 1,024, with no rounding. What is too large is UINT64_MAX.
std::optional<std::uint64_t> parse_count(std::string_view text);
bool is_number(std::string_view text);

struct Alphabet {
  int cell_bits;
  bool packs_rows;  // A row may have no separators: 0110, or .##.
  // What is stored for a cell: a tile's level, or a bit.
  std::optional<std::uint8_t> (*cell)(std::string_view text);
  Message (*why_no_cell)(std::string_view text);
  // The limit that a grid of this size would pass.
  std::optional<Message> (*limit_passed)(std::uint64_t rows, std::uint64_t width);

  [[nodiscard]] bool is_packed_row(std::string_view text) const {
    return packs_rows && !text.empty() && (consists_of(text, "01") || consists_of(text, "#."));
  }
};

extern const Alphabet kTiles;
extern const Alphabet kBits;

}  // namespace tessera::read
