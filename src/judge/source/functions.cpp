#include "judge/source/functions.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "judge/source/code.hpp"

namespace tessera::judge {
namespace {

bool is_control_word(std::string_view word) {
  return !word.empty() &&
         has_word("if for while switch catch try synchronized return with constexpr", word);
}

// The brace that opens a body after the parameters that end at `close`; kNowhere if none does.
std::size_t body_after(std::string_view code, std::size_t close) {
  const std::size_t open = code.find_first_of("{;)(}", close + 1);
  if (open == kNowhere || code[open] != '{') return kNowhere;
  const std::string_view between = trimmed(code.substr(close + 1, open - close - 1), kWhiteSpace);
  const std::string_view word = word_after(between, 0);
  const bool fits = between.empty() || between == "=>" || between.starts_with("->") ||
                    (!word.empty() && has_word("const noexcept override throws mutable", word));
  return fits ? open : kNowhere;
}

// Of a function whose parameters open at `at`. One that is a value takes its variable's name.
std::string_view name_before(std::string_view code, std::size_t at) {
  std::string_view before = trimmed(code.substr(0, at), kWhiteSpace);
  std::string_view name = last_word(before);
  if (!name.empty() && name != "function") return name;
  before = trimmed(before.substr(0, before.size() - name.size()), kWhiteSpace);
  if (!before.ends_with('=') && !before.ends_with(':')) return {};
  return last_word(trimmed(before.substr(0, before.size() - 1), kWhiteSpace));
}

void assign_returns(std::string_view code, std::vector<Function>& functions) {
  constexpr std::string_view kKeyword = "return";
  for (std::size_t at = find_word(code, kKeyword); at != kNowhere;
       at = find_word(code, kKeyword, at + 1)) {
    const std::size_t next = code.find_first_not_of(" \t", at + kKeyword.size());
    const auto inner = std::find_if(functions.rbegin(), functions.rend(), [&](const Function& one) {
      return one.open < at && at < one.close;
    });
    if (inner != functions.rend() && next != kNowhere && !contains(";}\n", code.substr(next, 1)))
      inner->returns.push_back(at + kKeyword.size());
  }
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
    const std::string_view name = name_before(code, at);
    const std::size_t start =
        name.empty() ? at : static_cast<std::size_t>(name.data() - code.data());
    const std::size_t statement = code.find_last_of(";{}(", start - 1) + 1;
    const std::string_view modifiers = code.substr(statement, start - std::min(start, statement));
    if (is_control_word(name) || has_word(modifiers, "new") || has_word(modifiers, "record"))
      continue;
    functions.push_back({name,
                         modifiers,
                         code.substr(at + 1, end - at - 1),
                         open,
                         close,
                         line_at(code, start),
                         line_at(code, close),
                         {}});
  }
  assign_returns(code, functions);
  return functions;
}

std::vector<std::string_view> names_in(std::string_view code) {
  std::vector<std::string_view> names;
  for (std::size_t at = 0; at < code.size(); ++at) {
    const std::string_view word =
        contains(kWhiteSpace, code.substr(at, 1)) ? "" : word_after(code, at);
    if (word.empty()) continue;
    const bool is_field = at > 0 && code[at - 1] == '.' && !code.substr(0, at).ends_with("...");
    if (!is_digit(word[0]) && !is_field &&
        std::find(names.begin(), names.end(), word) == names.end())
      names.push_back(word);
    at += word.size();
  }
  return names;
}

std::string Insertions::applied_to(std::string source) const {
  for (const auto& [offset, text] : texts_) source.insert(offset, text);
  return source;
}

}  // namespace tessera::judge
