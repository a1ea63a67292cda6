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

void Outline::cover(const Outline& other) {
  lines_ = std::max(lines_, other.lines_);
  for (std::size_t line = 0; line < lengths_.size(); ++line)
    lengths_[line] = std::max(lengths_[line], other.lengths_[line]);
}

void Boards::reserve(std::ptrdiff_t slices) {
  if (slices <= capacity_) return;
  // Aligned by hand, because glibc does not reuse the blocks of an aligned new for the next.
  const std::size_t size = static_cast<std::size_t>(slices) * sizeof(Slice);
  std::size_t space = size + alignof(Slice);
  decltype(memory_) memory(new std::byte[space]);
  void* start = memory.get();
  const Slice* old =
      std::exchange(slices_, static_cast<Slice*>(std::align(alignof(Slice), size, start, space)));
  for (int index = 0; index < outline_.lines(); ++index)
    std::copy_n(old + index * pitch_, outline_.length(index), line(index));
  memory_ = std::move(memory);
  capacity_ = slices;
}

void Boards::reshape(const Outline& outline, int count, std::ptrdiff_t pitch) {
  outline_ = {};
  reserve(outline.lines() * pitch);
  pitch_ = pitch;
  outline_ = outline;
  count_ = count;
}

void Boards::extend(const Outline& outline, int count) {
  if (count_ == 0) return reshape(outline, count);
  Outline both = outline_;
  both.cover(outline);
  const std::ptrdiff_t pitch = std::max(pitch_, pitch_for(both));
  reserve(both.lines() * pitch);
  for (int index = outline_.lines() - 1; index > 0 && pitch != pitch_; --index) {
    const int length = outline_.length(index);
    std::copy_backward(line(index), line(index) + length, slices_ + index * pitch + length);
  }
  pitch_ = pitch;
  outline_ = both;
  count_ += count;
}

}  // namespace tessera::slide
