// Words and brackets in the languages that look like C, for what needs no parser or has none to
// ask. No edit moves a line.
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

// The same length, with comments and the insides of strings blanked.
std::string code_only(std::string_view source);

// Where `word` stands as a whole word, at or after `from`.
std::size_t find_word(std::string_view code, std::string_view word, std::size_t from = 0);
std::vector<std::size_t> find_words(std::string_view code, std::string_view word);

inline bool has_word(std::string_view code, std::string_view word) {
  return find_word(code, word) != kNowhere;
}

// The name that starts at `at`, after any white space; empty if there is none.
std::string_view word_after(std::string_view code, std::size_t at);

// The name that the text ends with; empty if there is none.
std::string_view last_word(std::string_view text);

// The first of `stops` from `from` on that is outside any brackets opened since.
std::size_t find_outside_brackets(std::string_view code, std::string_view stops, std::size_t from);

// Passes arguments through the function `wrapper`, in each call of the `callees`, which have spaces
// between. `stops` is ",)" for the first argument, or ")" for all of them.
std::string with_arguments_wrapped(std::string source, std::string_view callees,
                                   std::string_view stops, std::string_view wrapper);

}  // namespace tessera::judge
