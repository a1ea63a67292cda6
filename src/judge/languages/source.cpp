#include "judge/languages/source.hpp"

#include <algorithm>
#include <array>
#include <cctype>

#include "base/text.hpp"

namespace tessera::judge {
namespace {

constexpr std::size_t kNowhere = std::string_view::npos;

bool is_name_byte(char c) {
  const auto byte = static_cast<unsigned char>(c);
  return std::isalnum(byte) != 0 || c == '_' || c == '$' || byte >= 0x80;
}

std::string_view word_after(std::string_view code, std::size_t at) {
  const std::size_t start = std::min(code.find_first_not_of(" \t\r\n", at), code.size());
  std::size_t end = start;
  while (end < code.size() && is_name_byte(code[end])) ++end;
  return code.substr(start, end - start);
}

std::size_t closing_bracket(std::string_view code, std::size_t open) {
  int depth = 0;
  for (std::size_t at = open; at < code.size(); ++at) {
    depth += (code[at] == '(' ? 1 : 0) - (code[at] == ')' ? 1 : 0);
    if (depth == 0) return at;
  }
  return kNowhere;
}

// Where the comment or string that starts at `at` ends; `at` itself if none starts there.
std::size_t end_of_prose(std::string_view source, std::size_t at) {
  const std::string_view rest = source.substr(at);
  if (rest.starts_with("//")) return std::min(source.find_first_of("\r\n", at), source.size());
  if (rest.starts_with("/*")) return std::min(source.find("*/", at + 2), source.size() - 2) + 2;
  if (rest[0] != '"' && rest[0] != '\'') return at;
  std::size_t end = at + 1;
  while (end < source.size() && source[end] != rest[0] && source[end] != '\n')
    end += source[end] == '\\' ? 2U : 1U;
  return std::min(end + 1, source.size());
}

}  // namespace

std::string code_only(std::string_view source) {
  std::string code(source);
  for (std::size_t at = 0; at < source.size();) {
    const std::size_t end = end_of_prose(source, at);
    if (end == at) ++at;
    for (; at < end; ++at) code[at] = code[at] == '\n' ? '\n' : ' ';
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

std::string java_public_class(std::string_view source) {
  const std::string code = code_only(source);
  for (std::size_t at = find_word(code, "public"); at != kNowhere;
       at = find_word(code, "public", at + 1)) {
    const std::string_view before = std::string_view(code).substr(0, at);
    if (std::count(before.begin(), before.end(), '{') !=
        std::count(before.begin(), before.end(), '}'))
      continue;
    for (std::string_view word = word_after(code, at); !word.empty();) {
      const bool declares =
          word == "class" || word == "interface" || word == "enum" || word == "record";
      word = word_after(code, static_cast<std::size_t>(word.data() - code.data()) + word.size());
      if (declares) return std::string(word);
    }
  }
  return {};
}

std::string java_without_public(std::string source, std::string_view class_name) {
  constexpr std::string_view kKeyword = "public";
  const std::string code = code_only(source);
  const std::size_t at = code.rfind(kKeyword, code.find(concat("class ", class_name)));
  return source.replace(at, kKeyword.size(), kKeyword.size(), ' ');
}

std::string java_with_files_redirected(std::string source) {
  constexpr auto kOpeners =
      std::to_array<std::pair<std::string_view, std::string_view>>({{"File", "input"},
                                                                    {"FileInputStream", "input"},
                                                                    {"FileReader", "input"},
                                                                    {"Paths.get", "input"},
                                                                    {"Path.of", "input"},
                                                                    {"FileOutputStream", "output"},
                                                                    {"FileWriter", "output"}});
  for (const auto& [opener, stand_in] : kOpeners) {
    std::string code = code_only(source);
    for (std::size_t at = find_word(code, opener); at != kNowhere;
         at = find_word(code, opener, at + 1)) {
      const std::size_t open = code.find_first_not_of(' ', at + opener.size());
      const std::size_t close =
          open != kNowhere && code[open] == '(' ? closing_bracket(code, open) : kNowhere;
      if (close == kNowhere || code.substr(open, close - open).find("FileDescriptor") != kNowhere)
        continue;
      for (std::string* text : {&source, &code}) {
        text->insert(close, ")").insert(open + 1, concat("tessera.Driver.", stand_in, '('));
      }
    }
  }
  return source;
}

std::string javascript_without_trial_calls(std::string source) {
  for (const std::string_view call : {"\nconsole.log(solution(", "\nsolution("}) {
    source = replaced(std::move(source), call, concat("\n;0&&", call.substr(1)));
  }
  return source;
}

bool is_javascript_module(std::string_view source) {
  const std::string code = '\n' + code_only(source);
  return code.find("\nimport ") != kNowhere || code.find("\nexport ") != kNowhere;
}

}  // namespace tessera::judge
