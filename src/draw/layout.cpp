#include "draw/layout.hpp"

#include <algorithm>

#ifdef __EMSCRIPTEN__
#include <cwchar>
#else
#include <utf8proc.h>
#endif

#include "base/text.hpp"

namespace tessera::draw {
namespace {

int columns_of(char32_t letter) {
#ifdef __EMSCRIPTEN__  // Debian has no utf8proc for WebAssembly.
  return std::max(0, wcwidth(static_cast<wchar_t>(letter)));
#else
  // A decomposed Hangul syllable, as macOS writes it, is as wide as its first consonant.
  const bool joins_syllable = letter >= 0x1160 && letter <= 0x11FF;
  return joins_syllable ? 0 : utf8proc_charwidth(static_cast<utf8proc_int32_t>(letter));
#endif
}

}  // namespace

std::size_t display_width(std::string_view text) {
  std::size_t width = 0;
  while (!text.empty()) {
    const auto [value, bytes] = first_code_point(text);
    width += static_cast<std::size_t>(columns_of(bytes == 0 ? kUnknownLetter : value));
    text.remove_prefix(std::max<std::size_t>(bytes, 1));
  }
  return width;
}

std::string padded(std::string text, std::size_t width) {
  return text.append(width - std::min(width, display_width(text)), ' ');
}

std::string wrapped(std::string_view text, std::size_t width, std::size_t indent) {
  std::string lines;
  std::size_t used = 0;
  for (bool first = true; !text.empty(); first = false) {
    const std::string_view word = text.substr(0, text.find(' '));
    text.remove_prefix(std::min(text.size(), word.size() + 1));
    if (!first && used + 1 + display_width(word) > width) {
      lines += '\n' + std::string(indent, ' ');
      used = indent;
    } else if (!first) {
      lines += ' ';
      ++used;
    }
    lines += word;
    used += display_width(word);
  }
  return lines + '\n';
}

std::string escaped(std::string_view text) {
  std::string safe;
  for (const char c : printable_lines(text)) {
    switch (c) {
      case '&': safe += "&amp;"; break;
      case '<': safe += "&lt;"; break;
      case '>': safe += "&gt;"; break;
      case '"': safe += "&quot;"; break;
      case '\'': safe += "&#39;"; break;
      default: safe += c;
    }
  }
  return safe;
}

}  // namespace tessera::draw
