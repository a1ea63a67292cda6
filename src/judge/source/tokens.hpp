// A source as tokens, in any language that has indented blocks or braces.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

namespace tessera::judge {

// As much of a language as it takes to find its statements, and to edit them.
struct Syntax {
  enum class Blocks : std::uint8_t { kUnknown, kIndented, kBraces };

  Blocks blocks = Blocks::kUnknown;
  // Variables are declared with types, and a build is slow, so one must hold all the edits.
  bool is_typed = false;
  std::string_view math;                   // What comes before max and min.
  std::string_view probes;                 // And before the names that source/probes.hpp lists.
  std::array<std::string_view, 2> copies;  // Of a list and of a grid, for which @ stands.
  std::string_view deeper_calls;           // A statement that lets calls go deeper.

  [[nodiscard]] bool indents() const { return blocks == Blocks::kIndented; }
  // It has braces, and a line end may do for a semicolon.
  [[nodiscard]] bool is_script() const { return blocks == Blocks::kBraces && !is_typed; }
};

struct Token {
  enum class Kind : std::uint8_t { kSign, kName, kKeyword, kNumber, kText, kTypeBracket };

  std::string_view text;
  Kind kind = Kind::kSign;
  std::size_t offset = 0;
  int line = 0;
  bool starts_line = true;
  std::size_t partner = 0;  // The index of the matching bracket, or else its own.

  [[nodiscard]] std::size_t end() const { return offset + text.size(); }
  // `choices` has spaces between them.
  [[nodiscard]] bool is(std::string_view choices) const;
  [[nodiscard]] bool is_name() const { return kind == Kind::kName; }
  [[nodiscard]] bool ends_a_value() const {
    return is_name() || kind == Kind::kNumber || kind == Kind::kText || is(") ] } ++ --");
  }
};

// Less comments and directives. An empty token stands at each end, so that every other has two
// neighbours. If the brackets do not match, there are only those two.
std::vector<Token> tokens_of(std::string_view source, const Syntax& syntax);

}  // namespace tessera::judge
