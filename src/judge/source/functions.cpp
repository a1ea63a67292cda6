#include "judge/source/functions.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "judge/source/code.hpp"

namespace tessera::judge {
namespace {

bool is_control_word(std::string_view word) {
  return !word.empty() && has_word("if for while switch catch return constexpr", word);
}

// The brace that opens a body after the parameters that end at `close`; kNowhere if none does.
std::size_t body_after(std::string_view code, std::size_t close) {
  const std::size_t open = code.find_first_of("{;)(}", close + 1);
  if (open == kNowhere || code[open] != '{') return kNowhere;
  const std::string_view between = trimmed(code.substr(close + 1, open - close - 1), kWhiteSpace);
  const std::string_view word = word_after(between, 0);
  const bool fits = between.empty() || between.starts_with("->") ||
                    (!word.empty() && has_word("const noexcept override mutable", word));
  return fits ? open : kNowhere;
}

}  // namespace

int line_at(std::string_view code, std::size_t offset) {
  const std::string_view before = code.substr(0, offset);
  return 1 + static_cast<int>(std::count(before.begin(), before.end(), '\n'));
}

std::vector<Function> find_functions(std::string_view code) {
  std::vector<Function> functions;
  for (std::size_t at = code.find('('); at != kNowhere; at = code.find('(', at + 1)) {
    const std::size_t end = find_outside_brackets(code, ")", at + 1);
    const std::size_t open = end == kNowhere ? kNowhere : body_after(code, end);
    const std::size_t close =
        open == kNowhere ? kNowhere : find_outside_brackets(code, "}", open + 1);
    if (close == kNowhere) continue;
    const std::string_view name = last_word(trimmed(code.substr(0, at), kWhiteSpace));
    const std::size_t start =
        name.empty() ? at : static_cast<std::size_t>(name.data() - code.data());
    const std::size_t statement = code.find_last_of(";{}(", start - 1) + 1;
    const std::string_view modifiers = code.substr(statement, start - std::min(start, statement));
    if (is_control_word(name)) continue;
    functions.push_back({name, modifiers, code.substr(at + 1, end - at - 1), open, close,
                         line_at(code, start), line_at(code, close)});
  }
  return functions;
}

std::string Insertions::applied_to(std::string source) const {
  for (const auto& [offset, text] : texts_) source.insert(offset, text);
  return source;
}

}  // namespace tessera::judge
