// Bytes in, clean UTF-8 out: one kind of line end, one kind of space, ASCII for its look-alikes,
// and no invisible characters.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>

#include "base/text.hpp"
#include "base/utf16.hpp"

namespace tessera::read {

// Fills a buffer as far as it can; less than its size means the end.
using ByteSource = std::function<std::size_t(char* buffer, std::size_t size)>;

class Decoder {
 public:
  explicit Decoder(ByteSource source) : source_(std::move(source)) {}

  // The room that decoding this many bytes may need.
  static constexpr std::size_t room_for(std::size_t bytes) { return 3 * (bytes + 8); }

  // Decodes about `bytes` more, and returns how many it wrote.
  std::size_t decode(char* out, std::size_t bytes);
  [[nodiscard]] bool finished() const { return finished_; }

 private:
  [[nodiscard]] CodePoint next(std::string_view raw) const;
  std::size_t clean(char* out);

  ByteSource source_;
  bool started_ = false;
  std::optional<ByteOrder> utf16_;
  std::string raw_;  // Read but not yet decoded.
  bool after_carriage_return_ = false;
  bool finished_ = false;
};

}  // namespace tessera::read
