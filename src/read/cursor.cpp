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

void Cursor::count_columns() {
  column_ += characters_in({buffer_.get() + counted_, at_ - counted_});
  counted_ = at_;
}

void Cursor::refill() {
  count_columns();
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

std::string_view Cursor::line() {
  for (std::size_t searched = 0;;) {
    const std::string_view text = ahead(searched + 1);
    const std::size_t end = text.find('\n', searched);
    if (end != std::string_view::npos || sees_the_end()) return text.substr(0, end);
    searched = text.size();
    if (searched > kMaxLineBytes) fail(0, msg::line_too_long());
  }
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

bool Cursor::skip_past(std::string_view marker) {
  while (true) {
    const std::string_view text = ahead();
    const std::size_t found = text.find(marker);
    if (found != std::string_view::npos || sees_the_end()) {
      skip(std::min(found, text.size()) + marker.size());
      return found != std::string_view::npos;
    }
    skip(text.size() - marker.size());
  }
}

Place Cursor::place(std::size_t offset) {
  count_columns();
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
  Place place = {line_, column_ + characters_in(text.substr(at_, spot - at_)), {}};
  if (place.column > 1 + spot - first) place.excerpt = "...";
  place.excerpt += text.substr(first, last - first);
  if (last < end_ && text[last] != '\n') place.excerpt += "...";
  return place;
}

}  // namespace tessera::read
