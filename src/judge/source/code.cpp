#include "judge/source/code.hpp"

#include <algorithm>
#include <cctype>

#include "base/text.hpp"

namespace tessera::judge {
namespace {

bool is_name_byte(char c) {
  const auto byte = static_cast<unsigned char>(c);
  return std::isalnum(byte) != 0 || c == '_' || c == '$' || byte >= 0x80;
}

// Just past the quote that closes the one at `at`. It ends with its line at the latest.
std::size_t end_of_quoted(std::string_view source, std::size_t at) {
  const char quote = source[at];
  std::size_t end = at + 1;
  while (end < source.size() && source[end] != quote && source[end] != '\n')
    end += source[end] == '\\' ? 2U : 1U;
  return std::min(end + 1, source.size());
}

// Where the comment or literal that starts at `at` ends; `at` itself if none starts there.
std::size_t end_of_prose(std::string_view source, std::size_t at) {
  const std::string_view rest = source.substr(at);
  if (rest.starts_with("//")) return std::min(source.find('\n', at), source.size());
  if (rest.starts_with("/*")) return std::min(source.find("*/", at + 2), source.size() - 2) + 2;
  const bool separates_digits = rest[0] == '\'' && at > 0 && is_digit(source[at - 1]);
  const bool quoted = rest[0] == '"' || (rest[0] == '\'' && !separates_digits);
  return quoted ? end_of_quoted(source, at) : at;
}

}  // namespace

std::string_view line_after(std::string_view text, std::string_view marker) {
  const std::size_t at = text.find(marker);
  if (at == kNowhere) return {};
  text.remove_prefix(at + marker.size());
  return text.substr(0, text.find('\n'));
}

std::string code_only(std::string_view source) {
  std::string code(source);
  for (std::size_t at = 0; at < source.size();) {
    const std::size_t end = end_of_prose(source, at);
    const bool is_comment = source.substr(at, 2) == "//" || source.substr(at, 2) == "/*";
    if (end == at) ++at;
    // A literal keeps its ends, so that it still stands for a value.
    for (const std::size_t start = at; at < end; ++at) {
      if (code[at] != '\n') code[at] = !is_comment && (at == start || at + 1 == end) ? '"' : ' ';
    }
  }
  return code;
}

std::size_t find_word(std::string_view code, std::string_view word, std::size_t from) {
  for (std::size_t at = code.find(word, from); at != kNowhere; at = code.find(word, at + 1)) {
    const std::size_t end = at + word.size();
    if ((at == 0 || !is_name_byte(code[at - 1])) &&
        (end == code.size() || !is_name_byte(code[end])))
      return at;
  }
  return kNowhere;
}

std::vector<std::size_t> find_words(std::string_view code, std::string_view word) {
  std::vector<std::size_t> places;
  for (std::size_t at = find_word(code, word); at != kNowhere; at = find_word(code, word, at + 1))
    places.push_back(at);
  return places;
}

std::string_view word_after(std::string_view code, std::size_t at) {
  const std::size_t start = std::min(code.find_first_not_of(kWhiteSpace, at), code.size());
  std::size_t end = start;
  while (end < code.size() && is_name_byte(code[end])) ++end;
  return code.substr(start, end - start);
}

std::string_view last_word(std::string_view text) {
  std::size_t start = text.size();
  while (start > 0 && is_name_byte(text[start - 1])) --start;
  return text.substr(start);
}

std::size_t find_outside_brackets(std::string_view code, std::string_view stops, std::size_t from) {
  int depth = 0;
  for (std::size_t at = from; at < code.size(); ++at) {
    const std::string_view c = code.substr(at, 1);
    if (depth == 0 && contains(stops, c)) return at;
    depth += (contains("([{", c) ? 1 : 0) - (contains(")]}", c) ? 1 : 0);
  }
  return kNowhere;
}

std::string with_arguments_wrapped(std::string source, std::string_view callees,
                                   std::string_view stops, std::string_view wrapper) {
  std::string code = code_only(source);
  for (const std::string_view name : split(callees, ' ')) {
    if (has_word(code, concat("class ", name))) continue;  // The user's own.
    for (std::size_t at = find_word(code, name); at != kNowhere;
         at = find_word(code, name, at + 1)) {
      const std::size_t open = code.find_first_not_of(' ', at + name.size());
      if (open == kNowhere || code[open] != '(') continue;
      const std::size_t end = find_outside_brackets(code, stops, open + 1);
      if (end == kNowhere || end == open + 1) continue;
      for (std::string* text : {&source, &code})
        text->insert(end, ")").insert(open + 1, concat(wrapper, '('));
    }
  }
  return source;
}

}  // namespace tessera::judge
