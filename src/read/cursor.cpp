#include "read/cursor.hpp"

#include <algorithm>
#include <cstring>

#include "base/error.hpp"
#include "messages/library.hpp"

namespace tessera::read {
namespace {

// A small text then stays in memory that the allocator already has.
constexpr std::size_t kFirstChunk = std::size_t{8} << 10U;
constexpr std::size_t kLaterChunks = std::size_t{96} << 10U;
constexpr std::size_t kExcerptBefore = 24;
constexpr std::size_t kExcerptBytes = 64;

bool starts_character(char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80; }

std::size_t characters_in(std::string_view text) {
  std::size_t count = 0;
  for (const char byte : text) count += starts_character(byte) ? 1U : 0U;
  return count;
}

}  // namespace

void fail(std::string_view name, const Place& place, const Message& cause) {
  Message located =
      place.line == 0 ? cause : msg::at_line_and_column(place.line, place.column, cause);
  if (!place.excerpt.empty()) located = msg::with_excerpt(located, printable(place.excerpt));
  if (!name.empty()) located = msg::in_text(printable(name), located);
  throw Error(located, cause, place.line, place.column);
}

// Counting on from the last spot keeps time linear in a line with many places.
void Cursor::count_columns(std::size_t spot) {
  const std::size_t from = std::min(spot, counted_);
  const std::size_t between =
      characters_in({buffer_.get() + from, std::max(spot, counted_) - from});
  column_ = spot < counted_ ? column_ - between : column_ + between;
  counted_ = spot;
}

void Cursor::refill() {
  count_columns(at_);
  const std::size_t dropped = at_ - std::min(at_, kExcerptBefore);
  const std::size_t kept = end_ - dropped;
  const std::size_t chunk = buffer_ ? kLaterChunks : kFirstChunk;
  if (kept + Decoder::room_for(chunk) > capacity_) {
    capacity_ = 2 * kept + 2 * kLookahead + Decoder::room_for(chunk);
    decltype(buffer_) larger(new char[capacity_]);
    std::copy_n(buffer_.get() + dropped, kept, larger.get());
    buffer_ = std::move(larger);
  } else if (dropped > 0) {
    std::memmove(buffer_.get(), buffer_.get() + dropped, kept);
  }
  counted_ = at_ -= dropped;
  end_ = kept + decoder_.decode(buffer_.get() + kept, chunk);
}

void Cursor::skip(std::size_t bytes) {
  const std::string_view text(buffer_.get() + at_, std::min(bytes, end_ - at_));
  for (std::size_t i = text.find('\n'); i != std::string_view::npos; i = text.find('\n', i + 1)) {
    ++line_;
    column_ = 1;
    counted_ = at_ + i + 1;
  }
  at_ += text.size();
}

void Cursor::jump(std::uint64_t source_offset, std::size_t lines) {
  decoder_.seek(source_offset);
  at_ = end_ = counted_ = 0;
  line_ += lines;
}

Place Cursor::place(std::size_t offset) {
  const std::string_view text(buffer_.get(), end_);
  const std::size_t spot = std::min(at_ + offset, end_);
  std::size_t first = spot;
  while (first > 0 && spot - first < kExcerptBefore && text[first - 1] != '\n') --first;
  while (first < spot && !starts_character(text[first])) ++first;
  std::size_t last = spot;
  while (last < end_ && text[last] != '\n' &&
         (last - first < kExcerptBytes || !starts_character(text[last]))) {
    ++last;
  }
  count_columns(spot);
  Place place = {line_, column_, {}};
  if (place.column > 1 + spot - first) place.excerpt = "...";
  place.excerpt += text.substr(first, last - first);
  if (last < end_ && text[last] != '\n') place.excerpt += "...";
  return place;
}

}  // namespace tessera::read
