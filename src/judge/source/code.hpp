// Reading and editing source in the languages that look like C. No edit moves a line.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/text.hpp"

namespace tessera::judge {

inline constexpr std::size_t kNowhere = std::string_view::npos;

// The rest of the line after `marker`; empty if there is no marker.
std::string_view line_after(std::string_view text, std::string_view marker);

enum class Literals : std::uint8_t { kQuoted, kAlsoTemplatesAndPatterns };

// The same length, with comments and the insides of strings blanked.
std::string code_only(std::string_view source, Literals literals = Literals::kQuoted);

// Where `word` stands as a whole word, at or after `from`.
std::size_t find_word(std::string_view code, std::string_view word, std::size_t from = 0);
inline bool has_word(std::string_view code, std::string_view word) {
  return find_word(code, word) != kNowhere;
}

// The name that starts at `at`, after any white space; empty if there is none.
std::string_view word_after(std::string_view code, std::size_t at);

// The name that the text ends with; empty if there is none.
std::string_view last_word(std::string_view text);

// The first of `stops` from `from` on that is outside any brackets opened since.
std::size_t find_outside_brackets(std::string_view code, std::string_view stops, std::size_t from);

struct Callee {
  std::string_view name;
  bool all_arguments = false;
};

// Passes the first argument of each such call, or all of them, through the function `wrapper`.
std::string with_arguments_wrapped(std::string source, const std::vector<Callee>& calls,
                                   std::string_view wrapper);

}  // namespace tessera::judge
