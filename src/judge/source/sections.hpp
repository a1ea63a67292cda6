// The parts of a compiled program, which is 64-bit little-endian ELF or WebAssembly.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace tessera::judge {

// Reads little-endian numbers. Past its end it gives zeros, and never fails.
class Bytes {
 public:
  explicit Bytes(std::string_view bytes, std::uint64_t skipped = 0) : rest_(bytes) {
    take(skipped);
  }

  [[nodiscard]] std::string_view rest() const { return rest_; }

  std::string_view take(std::uint64_t count) {
    const std::string_view taken =
        rest_.substr(0, static_cast<std::size_t>(std::min<std::uint64_t>(count, rest_.size())));
    rest_.remove_prefix(taken.size());
    return taken;
  }

  // Up to a zero byte.
  std::string_view text() {
    const std::string_view taken = take(rest_.find('\0'));
    take(1);
    return taken;
  }

  std::uint64_t fixed(int bytes);
  std::uint64_t leb128(bool is_signed = false);

 private:
  std::string_view rest_;
};

// Empty if there is none. Of WebAssembly, it finds only the custom sections.
std::string_view section_of(std::string_view program, std::string_view name);

}  // namespace tessera::judge
