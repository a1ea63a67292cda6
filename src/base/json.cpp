#include "base/json.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace tessera {

void JsonWriter::value(std::string_view text) {
  constexpr std::string_view kEscaped = "\"\\\n\r\t\b\f";
  constexpr std::string_view kLetters = "\"\\nrtbf";
  separate();
  text_ += '"';
  while (!text.empty()) {
    const char c = text[0];
    std::size_t bytes = 1;
    if (c >= ' ' && c <= '~' && c != '"' && c != '\\') {
      text_ += c;
    } else if (const std::size_t at = kEscaped.find(c); at != std::string_view::npos) {
      text_ += {'\\', kLetters[at]};
    } else if (const auto byte = static_cast<unsigned char>(c); byte < 0x80) {
      text_ += "\\u00" + hex_byte(byte);
    } else {
      bytes = first_code_point(text).bytes;
      text_ += bytes == 0 ? "\uFFFD" : text.substr(0, bytes);
    }
    text.remove_prefix(std::max<std::size_t>(bytes, 1));
  }
  text_ += '"';
}

}  // namespace tessera
