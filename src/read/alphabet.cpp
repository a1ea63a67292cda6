#include "read/alphabet.hpp"

#include <algorithm>
#include <bit>

#include "base/text.hpp"
#include "grid/access.hpp"
#include "messages/library.hpp"

namespace tessera::read {
namespace {

struct Number {
  std::uint64_t value = 0;
  bool negative = false;
  bool whole = true;
};

std::string_view take_digits(std::string_view& text) {
  std::size_t count = 0;
  while (count < text.size() && is_digit(text[count])) ++count;
  const std::string_view digits = text.substr(0, count);
  text.remove_prefix(count);
  return digits;
}

bool take(std::string_view& text, std::string_view any_of) {
  if (text.empty() || !is_one_of(text[0], any_of)) return false;
  text.remove_prefix(1);
  return true;
}

void push_digits(std::uint64_t& value, std::string_view digits) {
  for (const char digit : digits) {
    value = value >= UINT64_MAX / 10 ? UINT64_MAX : value * 10 + static_cast<unsigned>(digit - '0');
  }
}

// ",024" continues a number; ",000" and ",0" are decimals, since no tile ends in 0.
bool take_thousands(std::string_view& text, std::string& digits) {
  if (!text.starts_with(',')) return false;
  std::string_view rest = text.substr(1);
  const std::string_view group = take_digits(rest);
  if (group.size() != 3 || group == "000") return false;
  digits += group;
  text = rest;
  return true;
}

std::optional<Number> parse_number(std::string_view text) {
  Number number;
  const bool minus = text.starts_with('-');
  if (minus || text.starts_with('+')) text.remove_prefix(1);
  const std::string_view leading = take_digits(text);
  if (leading.empty()) return std::nullopt;
  if (text.empty()) {
    push_digits(number.value, leading);
  } else {
    std::string digits(leading);
    while (take_thousands(text, digits)) continue;
    std::size_t point = digits.size();
    if (take(text, ".,")) digits += take_digits(text);
    if (take(text, "eE")) {
      const bool down = text.starts_with('-');
      take(text, "+-");
      const std::string_view exponent = take_digits(text);
      if (exponent.empty() || exponent.size() > 3) return std::nullopt;
      std::uint64_t places = 0;
      push_digits(places, exponent);
      const auto shift = static_cast<std::size_t>(places);
      point = down ? point - std::min(point, shift) : point + shift;
    }
    if (!text.empty()) return std::nullopt;
    digits.resize(std::max(point, digits.size()), '0');
    push_digits(number.value, std::string_view(digits).substr(0, point));
    number.whole = consists_of(std::string_view(digits).substr(point), "0");
  }
  number.negative = minus && (number.value != 0 || !number.whole);
  return number;
}

// Terminal games write an empty cell as - or _, and may pad every cell with underscores.
std::optional<std::uint8_t> tile_in(std::string_view text) {
  if (text.starts_with('_') || text.ends_with('_'))
    text = consists_of(text, "_") ? "." : trimmed(text, "_");
  if (text == "." || text == "-") return 0;
  const std::optional<std::uint64_t> tile = parse_count(text);
  if (!tile || *tile > Board::kMaxTile || std::popcount(*tile) > 1) return std::nullopt;
  return static_cast<std::uint8_t>(level_of(*tile));
}

Message why_no_tile(std::string_view text) {
  const std::string shown = printable(text, 24);
  const std::optional<Number> number = parse_number(text);
  if (text == "..." || text == "…") return msg::cells_left_out();
  if (!number) return msg::not_a_number(shown);
  if (number->negative) return msg::negative_tile(shown);
  if (!number->whole) return msg::not_whole(shown);
  if (number->value > Board::kMaxTile) return msg::tile_too_large(shown);
  return msg::not_a_power_of_two(shown);
}

std::optional<Message> board_limit(std::uint64_t rows, std::uint64_t width) {
  if (std::max(rows, width) <= Board::kMaxSide) return std::nullopt;
  return msg::board_too_large();
}

std::optional<std::uint8_t> bit_in(std::string_view text) {
  if (text == "." || text == "false" || text == "False") return 0;
  if (text == "#" || text == "true" || text == "True") return 1;
  const std::optional<std::uint64_t> bit = parse_count(text);
  // 01 among other cells is two cells with a separator lost.
  if (!bit || *bit > 1 || (text.size() > 1 && consists_of(text, "01"))) return std::nullopt;
  return static_cast<std::uint8_t>(*bit);
}

Message why_no_bit(std::string_view text) {
  return text == "..." || text == "…" ? msg::cells_left_out() : msg::not_a_bit(printable(text, 24));
}

std::optional<Message> grid_limit(std::uint64_t rows, std::uint64_t width) {
  if (std::max({rows, width, rows * width}) <= BitGrid::kMaxCells) return std::nullopt;
  return msg::grid_too_large();
}

}  // namespace

const Alphabet kTiles = {8, false, tile_in, why_no_tile, board_limit};
const Alphabet kBits = {1, true, bit_in, why_no_bit, grid_limit};

std::optional<std::uint64_t> parse_count(std::string_view text) {
  const std::optional<Number> number = parse_number(text);
  if (!number || !number->whole || number->negative) return std::nullopt;
  return number->value;
}

bool is_number(std::string_view text) { return parse_number(text).has_value(); }

}  // namespace tessera::read
