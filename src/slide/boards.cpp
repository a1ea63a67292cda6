#include "slide/boards.hpp"

#include <algorithm>
#include <utility>

namespace tessera::slide {

Outline::Outline(int lines, int length) { extend(lines - 1, length); }

Outline Outline::turned() const {
  Outline turned;
  turned.lines_ = length(0);
  for (int line = 0; line < lines_; ++line) {
    if (length(line) > 0)
      turned.lengths_[static_cast<std::size_t>(length(line) - 1)] =
          static_cast<std::uint8_t>(line + 1);
  }
  std::uint8_t longest = 0;
  for (auto line = static_cast<std::size_t>(turned.lines_); line-- > 0;)
    turned.lengths_[line] = longest = std::max(longest, turned.lengths_[line]);
  return turned;
}

void Outline::extend(int line, int length) {
  if (length == 0) return;
  lines_ = std::max(lines_, line + 1);
  for (; line >= 0 && this->length(line) < length; --line)
    lengths_[static_cast<std::size_t>(line)] = static_cast<std::uint8_t>(length);
}

void Boards::reshape(const Outline& outline, int count) {
  // An odd pitch spreads the cells of a turned line over the cache, and leaves room to grow.
  reshape(outline, count, outline.length(0) | 1);
}

void Boards::reshape(const Outline& outline, int count, std::ptrdiff_t pitch) {
  pitch_ = pitch;
  outline_ = outline;
  count_ = count;
  const auto size = static_cast<std::size_t>(outline.lines() * pitch_);
  if (size <= capacity_) return;
  capacity_ = 0;
  slices_.reset(new Slice[size]);
  capacity_ = size;
}

void Boards::extend(const Outline& outline, int count) {
  const Outline old = outline_;
  Outline both = old;
  for (int index = 0; index < outline.lines(); ++index) both.extend(index, outline.length(index));
  if (count_ == 0) {
    reshape(both, 0);
  } else if (both.length(0) > pitch_ ||
             static_cast<std::size_t>(both.lines() * pitch_) > capacity_) {
    Boards larger;
    larger.reshape(both, count_);
    for (int index = 0; index < old.lines(); ++index)
      std::copy_n(line(index), old.length(index), larger.line(index));
    *this = std::move(larger);
  }
  outline_ = both;
  count_ += count;
}

}  // namespace tessera::slide
