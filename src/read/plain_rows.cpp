#include "read/plain_rows.hpp"

#include <bit>

#include "grid/access.hpp"
#include "messages/library.hpp"
#include "read/bulk.hpp"
#include "read/plain_cells.hpp"

namespace tessera::read {
namespace {

// A run of rows this long is likely to go on.
constexpr std::uint64_t kBytesBeforeBulk = std::uint64_t{64} << 10U;

}  // namespace

bool PlainRows::read_bits() {
  std::string_view text = cursor_.ahead();
  if (!text_.alphabet.is_packed_row(text.substr(0, 1))) return false;
  const CellStyle style(text);
  const std::string& separator = style.separator();
  BitString& bits = text_.cells;
  const std::uint64_t first = bits.size();

  bool committed = false;  // Part of the line has left the window, so there is no going back.
  std::size_t at = style.take(text, bits);
  while (at + 64 > text.size() && !cursor_.sees_the_end() &&
         text.find('\n', at) == std::string_view::npos) {
    const std::optional<Message> limit = text_.alphabet.limit_passed(1, bits.size() - first);
    if (limit) cursor_.fail(0, *limit);
    committed = committed || at > Cursor::kMaxLineBytes / 2;
    if (committed) {
      cursor_.skip_in_line(at);
    } else {
      bits.truncate(first);
    }
    text = cursor_.ahead(committed ? Cursor::kLookahead : 2 * text.size());
    at = style.take(text, bits);
  }
  const bool has_last_cell = style.take_last(text.substr(at), bits);
  if (has_last_cell) ++at;
  while (at < text.size() && text[at] == ' ') ++at;
  const bool ends_well = separator.empty() || has_last_cell || separator == " " || committed;
  if (!ends_well || (at < text.size() ? text[at] != '\n' : !cursor_.sees_the_end())) {
    if (committed) cursor_.fail(at, msg::long_row_uneven());
    bits.truncate(first);
    return false;
  }
  if (!text_.writes_zeros && !separator.empty()) {
    text_.writes_zeros = text.substr(0, at).find('0') != std::string_view::npos;
  }
  const std::uint64_t width = bits.size() - first;
  text_.add_row({.width = width}, cursor_, separator.empty() ? trimmed(text.substr(0, at)) : "");
  cursor_.skip_in_line(at);
  cursor_.skip(1);

  bytes_in_turn_ = (text_.staged.back().block.rows == 1 ? 0 : bytes_in_turn_) + at + 1;
  // Rows in bulk are not searched for the first 0.
  if (bytes_in_turn_ >= kBytesBeforeBulk && !committed &&
      (separator.empty() || text_.writes_zeros)) {
    read_in_bulk({style, width, at + 1}, cursor_, text_);
    bytes_in_turn_ = 0;
  }
  return true;
}

bool PlainRows::read_tiles() {
  const std::string_view text = cursor_.ahead();
  if (text.starts_with("0 1 2")) return false;  // It may be a data frame's header.
  const std::uint64_t first = text_.cell_count();
  const auto next_is = [&](std::size_t at, char c) { return at < text.size() && text[at] == c; };
  std::size_t at = 0;
  bool writes_zeros = false;
  while (at < text.size() && is_digit(text[at])) {
    std::uint64_t tile = static_cast<unsigned>(text[at++] - '0');
    while (tile != 0 && tile <= Board::kMaxTile && at < text.size() && is_digit(text[at]))
      tile = 10 * tile + static_cast<unsigned>(text[at++] - '0');
    if (tile > Board::kMaxTile || (tile & (tile - 1)) != 0 ||
        !(next_is(at, ' ') || next_is(at, '\n'))) {
      at = text.size();
      break;
    }
    text_.add_cell(static_cast<std::uint8_t>(level_of(tile)));
    writes_zeros = writes_zeros || tile == 0;
    if (text[at] == ' ') ++at;
  }
  const std::uint64_t width = text_.cell_count() - first;
  if (width < 2 || !next_is(at, '\n')) return text_.keep_cells(first), false;
  text_.writes_zeros = text_.writes_zeros || writes_zeros;
  text_.add_row({.width = width}, cursor_);
  cursor_.skip(at + 1);
  return true;
}

}  // namespace tessera::read
