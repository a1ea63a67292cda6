#include "judge/source/compile_error.hpp"

#include <cstdlib>

#include "judge/source/code.hpp"
#include "messages/host.hpp"

namespace tessera::judge {
namespace {

constexpr std::size_t kCompileErrorCharacters = 2500;

// Code copied from a blog has spaces that look like any other, and that compilers refuse.
std::optional<Message> odd_space_advice(std::string_view source, const std::vector<int>& lines) {
  const std::string code = code_only(source);
  const std::vector<std::string_view> texts = split(code, '\n');
  for (const int line : lines) {
    if (line < 1 || line > std::ssize(texts)) continue;
    for (const auto& [space, name] : {std::pair("\u00A0", "U+00A0"),
                                      {"\u3000", "U+3000"},
                                      {"\u200B", "U+200B"},
                                      {"\u2002", "U+2002"},
                                      {"\u2003", "U+2003"},
                                      {"\u202F", "U+202F"},
                                      {"\uFEFF", "U+FEFF"}}) {
      if (contains(texts[static_cast<std::size_t>(line - 1)], space))
        return msg::odd_space(line, name);
    }
  }
  return std::nullopt;
}

}  // namespace

std::vector<int> lines_named(const std::string& messages, const std::string& path) {
  std::vector<int> lines;
  for (std::size_t at = messages.find(path); at != std::string::npos && !path.empty();
       at = messages.find(path, at + 1)) {
    const std::size_t end = at + path.size();
    const std::size_t number = messages.find_first_not_of(":(\", line", end);
    if (number != std::string::npos && is_digit(messages[number]))
      lines.push_back(static_cast<int>(std::strtol(&messages[number], nullptr, 10)));
  }
  return lines;
}

void set_error(Build& build, const Message& error, const std::vector<int>& lines) {
  if (const auto advice = odd_space_advice(build.source, lines)) build.remarks.push_back(*advice);
  build.error = error.id().empty()
                    ? Message::of(printable_lines(trimmed(error.in(Locale::kEnglish), "\r\n"),
                                                  kCompileErrorCharacters))
                    : error;
}

}  // namespace tessera::judge
