// Bytes in, clean UTF-8 out: one kind of line end, one kind of space, ASCII for its look-alikes,
// and no invisible characters.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "base/text.hpp"
#include "base/utf16.hpp"

namespace tessera::read {

struct ByteSource {
  // Fills the buffer from that offset as far as it can; less than its size means the end.
  std::function<std::size_t(std::uint64_t offset, char* buffer, std::size_t size)> read;
  // If above 0, the text has this size, and any threads may read any part. Else it is read in
  // order.
  std::uint64_t size = 0;
  int threads = 1;  // As in FitOptions.
};

class Decoder {
 public:
  explicit Decoder(ByteSource source) : source_(std::move(source)) {}

  // The room that decoding this many bytes may need.
  static constexpr std::size_t room_for(std::size_t bytes) { return 3 * (bytes + 8); }

  // Decodes about `bytes` more, and returns how many it wrote.
  std::size_t decode(char* out, std::size_t bytes);
  [[nodiscard]] bool finished() const { return finished_; }

  [[nodiscard]] const ByteSource& source() const { return source_; }
  // Where the last `bytes` that it wrote start in the source, if they stand there as they are.
  [[nodiscard]] std::optional<std::uint64_t> offset_of_last(std::size_t bytes) const {
    return bytes < unchanged_ ? std::optional(offset_ - bytes) : std::nullopt;
  }
  // Goes on from a later line of such a text.
  void seek(std::uint64_t offset) {
    offset_ = offset;
    unchanged_ = 0;
    finished_ = false;
  }

 private:
  [[nodiscard]] CodePoint next(std::string_view raw) const;
  std::size_t clean(char* out);

  ByteSource source_;
  std::uint64_t offset_ = 0;
  std::uint64_t unchanged_ = 0;  // How many of the last bytes needed no cleaning.
  std::optional<ByteOrder> utf16_;
  std::string raw_;  // Read but not yet decoded.
  bool after_carriage_return_ = false;
  bool finished_ = false;
};

}  // namespace tessera::read
