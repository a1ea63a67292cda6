// Text for people, in both languages, side by side where it is used.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>

#include "grid/text.hpp"

namespace tessera::draw {

enum class Language : std::uint8_t { kEnglish, kKorean };

// {0} to {9} stand for arguments. In English, {0s} is an "s" unless that argument is 1.
struct Phrase {
  std::string_view english;
  std::string_view korean;
};

std::string fill(std::string_view pattern, std::initializer_list<std::string> arguments);

template <typename... Arguments>
std::string say(Language language, const Phrase& phrase, const Arguments&... arguments) {
  return fill(language == Language::kKorean ? phrase.korean : phrase.english,
              {concat(arguments)...});
}

// "left" for L, and so on.
std::string direction_name(char move, Language language);

// The columns that the text takes in a terminal.
std::size_t display_width(std::string_view text);

// For HTML and SVG, in an element or a quoted attribute.
std::string escaped(std::string_view text);

}  // namespace tessera::draw
