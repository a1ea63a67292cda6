#include "base/utf16.hpp"

#include <algorithm>
#include <array>

namespace tessera {

std::optional<ByteOrder> utf16_order(std::string_view start) {
  // Without a byte-order mark, UTF-16 shows in the zero half of each ASCII character.
  std::array<std::size_t, 2> zeros{};
  const std::size_t sample = std::min<std::size_t>(start.size(), 256);
  for (std::size_t i = 0; i < sample; ++i) zeros[i % 2] += start[i] == 0 ? 1U : 0U;
  const auto mostly = [&](std::size_t half) {
    return zeros[half] > sample / 4 + 4 * zeros[1 - half];
  };
  if (start.starts_with("\xFF\xFE") || mostly(1)) return ByteOrder::kLittle;
  if (start.starts_with("\xFE\xFF") || mostly(0)) return ByteOrder::kBig;
  return std::nullopt;
}

CodePoint first_utf16_code_point(std::string_view bytes, ByteOrder order) {
  const auto unit = [&](std::size_t at) -> char32_t {
    if (at + 1 >= bytes.size()) return 0;
    const auto first = static_cast<unsigned char>(bytes[at]);
    const auto second = static_cast<unsigned char>(bytes[at + 1]);
    return order == ByteOrder::kBig ? first * 256U + second : second * 256U + first;
  };
  if (bytes.size() < 2) return {kUnknownLetter, 1};
  if ((unit(0) & 0xF800U) != 0xD800) return {unit(0), 2};
  if (unit(0) >= 0xDC00 || (unit(2) & 0xFC00U) != 0xDC00) return {kUnknownLetter, 2};
  return {0x10000 + ((unit(0) & 0x3FFU) << 10U) + (unit(2) & 0x3FFU), 4};
}

std::string from_unicode(std::string_view bytes) {
  constexpr std::string_view kMark = "\uFEFF";
  std::string text;
  if (const std::optional<ByteOrder> order = utf16_order(bytes)) {
    while (!bytes.empty()) {
      const CodePoint letter = first_utf16_code_point(bytes, *order);
      append_utf8(text, letter.value);
      bytes.remove_prefix(letter.bytes);
    }
  } else {
    text = bytes;
  }
  return text.erase(0, text.starts_with(kMark) ? kMark.size() : 0);
}

}  // namespace tessera
