#include "read/plain_cells.hpp"

#include <bit>
#include <cstring>

#include "messages/library.hpp"

namespace tessera::read {
namespace {

constexpr std::uint64_t kEveryByte = 0x0101010101010101;

// Packs 64 characters that are each `zero` or `one`, eight with one multiplication.
bool pack_64(const char* text, char zero, char one, std::uint64_t& bits) {
  const auto difference = static_cast<unsigned char>(zero ^ one);  // Odd for both alphabets.
  std::uint64_t strays = 0;
  bits = 0;
  for (unsigned byte = 0; byte < 64; byte += 8) {
    std::uint64_t word = 0;
    std::memcpy(&word, text + byte, sizeof word);
    word ^= kEveryByte * static_cast<unsigned char>(zero);
    const std::uint64_t ones = word & kEveryByte;
    strays |= word ^ ones * difference;
    bits |= ones * 0x0102040810204080 >> 56U << byte;
  }
  return strays == 0;
}

template <char kZero, char kOne>
std::size_t take_packed_bits(std::string_view text, BitString& bits) {
  std::size_t at = 0;
  std::uint64_t word = 0;
  if constexpr (std::endian::native == std::endian::little) {
    for (; at + 64 <= text.size() && pack_64(&text[at], kZero, kOne, word); at += 64)
      bits.append(word, 64);
  }
  for (; at < text.size() && (text[at] == kZero || text[at] == kOne); ++at) {
    bits.append(text[at] == kOne ? 1 : 0, 1);
  }
  return at;
}

bool is_bit(char c) { return c == '0' || c == '1'; }

// What stands between the first two cells, if the row starts like "0 1" or "0, 1".
std::string separator_of(std::string_view text) {
  if (text.size() < 4 || !is_bit(text[0]) || !is_one_of(text[1], " ,;\t")) return {};
  return std::string(text.substr(1, text[2] == ' ' ? 2 : 1));
}

std::size_t take_separated_bits(std::string_view text, std::string_view separator,
                                BitString& bits) {
  const std::size_t stride = 1 + separator.size();
  const char first = separator.front();
  const char last = separator.back();
  std::size_t at = 0;
  for (int count = 64; count == 64;) {
    std::uint64_t word = 0;
    for (count = 0; count < 64 && at + stride <= text.size(); ++count, at += stride) {
      const unsigned bit = static_cast<unsigned char>(text[at]) ^ unsigned { '0' };
      if (bit > 1 || text[at + 1] != first || text[at + stride - 1] != last) break;
      word |= std::uint64_t{bit} << count;
    }
    bits.append(word, count);
  }
  return at;
}

}  // namespace

std::string_view take_plain_cells(std::string_view list, Text& into) {
  const std::string separator = separator_of(list);
  if (!into.alphabet.packs_rows || separator.empty() || separator[0] == ';') return {};
  return list.substr(0, take_separated_bits(list, separator, into.cells));
}

bool read_plain_row(Cursor& cursor, Text& into) {
  std::string_view text = cursor.ahead();
  if (!into.alphabet.is_packed_row(text.substr(0, 1))) return false;
  const bool drawn = !is_bit(text[0]);
  const std::string separator = separator_of(text);
  BitString& bits = into.cells;
  const std::uint64_t first = bits.size();
  const auto take = [&] {
    if (!separator.empty()) return take_separated_bits(text, separator, bits);
    return drawn ? take_packed_bits<'.', '#'>(text, bits) : take_packed_bits<'0', '1'>(text, bits);
  };

  bool committed = false;  // Part of the line has left the window, so there is no going back.
  std::size_t at = take();
  while (at + 64 > text.size() && !cursor.sees_the_end() &&
         text.find('\n', at) == std::string_view::npos) {
    const std::optional<Message> limit = into.alphabet.limit_passed(1, bits.size() - first);
    if (limit) cursor.fail(0, *limit);
    committed = committed || at > Cursor::kMaxLineBytes / 2;
    if (committed) {
      cursor.skip_in_line(at);
    } else {
      bits.truncate(first);
    }
    text = cursor.ahead(committed ? Cursor::kLookahead : 2 * text.size());
    at = take();
  }
  const bool has_last_cell = !separator.empty() && at < text.size() && is_bit(text[at]);
  if (has_last_cell) bits.append(text[at++] == '1' ? 1 : 0, 1);
  while (at < text.size() && text[at] == ' ') ++at;
  const bool ends_well = separator.empty() || has_last_cell || separator == " " || committed;
  if (!ends_well || (at < text.size() ? text[at] != '\n' : !cursor.sees_the_end())) {
    if (committed) cursor.fail(at, msg::long_row_uneven());
    bits.truncate(first);
    return false;
  }
  if (!into.writes_zeros && !separator.empty()) {
    into.writes_zeros = text.substr(0, at).find('0') != std::string_view::npos;
  }
  into.add_row({.width = bits.size() - first}, cursor,
               separator.empty() ? trimmed(text.substr(0, at)) : "");
  cursor.skip_in_line(at);
  cursor.skip(1);
  return true;
}

}  // namespace tessera::read
