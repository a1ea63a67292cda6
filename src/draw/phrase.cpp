#include "draw/phrase.hpp"

#include <algorithm>
#include <array>

namespace tessera::draw {

std::string fill(std::string_view pattern, std::initializer_list<std::string> arguments) {
  std::string text;
  for (std::size_t open = pattern.find('{'); open != std::string_view::npos;
       open = pattern.find('{')) {
    const std::string& argument = std::data(arguments)[pattern.at(open + 1) - '0'];
    text += pattern.substr(0, open);
    if (pattern.at(open + 2) != 's') {
      text += argument;
    } else if (argument != "1") {
      text += 's';
    }
    pattern.remove_prefix(pattern.find('}', open) + 1);
  }
  return text += pattern;
}

std::string direction_name(char move, Language language) {
  constexpr std::array<Phrase, 4> kNames = {
      {{"left", "왼쪽"}, {"right", "오른쪽"}, {"up", "위"}, {"down", "아래"}}};
  return say(language, kNames.at(std::string_view("LRUD").find(move)));
}

std::size_t display_width(std::string_view text) {
  std::size_t width = 0;
  while (!text.empty()) {
    const auto [value, bytes] = first_code_point(text);
    width += value >= 0x2E80 && value <= 0xD7A3 ? 2 : 1;  // Hangul and CJK.
    text.remove_prefix(std::max<std::size_t>(bytes, 1));
  }
  return width;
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
