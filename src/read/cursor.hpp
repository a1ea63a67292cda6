// A moving window on decoded text that knows its line and column.
#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <string_view>

#include "base/message.hpp"
#include "read/decoder.hpp"

namespace tessera::read {

struct Place {
  std::size_t line = 0;
  std::size_t column = 0;
  std::string excerpt;
};

// Throws InputError. A place with no line stands for the whole text.
[[noreturn]] void fail(std::string_view name, const Place& place, const Message& cause);

class Cursor {
 public:
  // Only plain rows of 0 and 1, lists and code may be longer: they are read as they stream by.
  static constexpr std::size_t kMaxLineBytes = std::size_t{4} << 20U;
  static constexpr std::size_t kLookahead = std::size_t{16} << 10U;

  Cursor(ByteSource source, std::string_view name) : decoder_(std::move(source)), name_(name) {}

  // The text from here on: at least `bytes` of it, unless it ends sooner. Asking for more ends the
  // life of earlier views.
  std::string_view ahead(std::size_t bytes = kLookahead) {
    while (end_ - at_ < bytes && !decoder_.finished()) refill();
    return {buffer_.get() + at_, end_ - at_};
  }
  [[nodiscard]] bool sees_the_end() const { return decoder_.finished(); }

  [[nodiscard]] std::size_t line() const { return line_; }

  void skip_in_line(std::size_t bytes) { at_ += bytes; }
  void skip(std::size_t bytes);

  [[nodiscard]] const ByteSource& source() const { return decoder_.source(); }
  // Where the cursor is in the source, if decoding has changed nothing near it.
  [[nodiscard]] std::optional<std::uint64_t> source_offset() const {
    return decoder_.offset_of_last(end_ - at_);
  }
  // From the start of a line that has such an offset, to the start of a later one.
  void jump(std::uint64_t source_offset, std::size_t lines);

  // The place `offset` bytes further along this line.
  Place place(std::size_t offset = 0);
  [[nodiscard]] std::string_view name() const { return name_; }
  [[noreturn]] void fail(std::size_t offset, const Message& cause) {
    read::fail(name_, place(offset), cause);
  }

 private:
  void refill();
  void count_columns(std::size_t spot);

  Decoder decoder_;
  std::string_view name_;
  // NOLINTNEXTLINE(*-avoid-c-arrays): a vector would zero, and so touch, pages that stay unused.
  std::unique_ptr<char[]> buffer_;
  std::size_t capacity_ = 0;
  std::size_t at_ = 0;
  std::size_t end_ = 0;
  std::size_t line_ = 1;
  std::size_t column_ = 1;  // Of the byte at counted_.
  std::size_t counted_ = 0;
};

}  // namespace tessera::read
