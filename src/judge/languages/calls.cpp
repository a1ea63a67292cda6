#include "judge/languages/calls.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "judge/source/code.hpp"

namespace tessera::judge {

std::vector<std::string> arguments_in(const std::string& list) {
  std::vector<std::string> arguments;
  const std::string code = code_only(list);
  for (std::size_t start = 1, end = 0;
       (end = find_outside_brackets(code, ",]", start)) != kNowhere && end > start; start = end + 1)
    arguments.push_back(list.substr(start, end - start));
  return arguments;
}

std::vector<Signature> signatures_in(const std::string& source) {
  const std::string code = code_only(source);
  std::vector<Signature> signatures;
  for (const std::size_t at : find_words(code, "solution")) {
    const std::size_t open =
        code.find_first_not_of(kWhiteSpace, at + std::string_view("solution").size());
    const std::size_t close = open != kNowhere && code[open] == '('
                                  ? find_outside_brackets(code, ")", open + 1)
                                  : kNowhere;
    const std::string_view before = trimmed(std::string_view(code).substr(0, at), " \t\n&*");
    // In C++ a definition stands outside any braces, after its type.
    const bool is_outside = std::count(before.begin(), before.end(), '{') ==
                            std::count(before.begin(), before.end(), '}');
    const bool follows_type = before.ends_with('>') || !last_word(before).empty();
    const std::string_view head = before.substr(before.find_last_of(";{}") + 1);
    const bool is_member =
        last_word(before) == "fun" || (has_word(head, "public") && !contains(head, ":"));
    if (close == kNowhere || !(is_member || (is_outside && follows_type))) continue;
    if (has_word(head, "template") || has_word(code.substr(open, close - open), "auto")) continue;
    Signature& signature = signatures.emplace_back();
    for (std::size_t start = open + 1, end = open; end < close; start = end + 1) {
      // A comma between < and > is part of a type.
      for (int angles = 0; (end = find_outside_brackets(code, ",)<>", end + 1)) < close &&
                           (code[end] != ',' || angles > 0);)
        angles += code[end] == '<' ? 1 : code[end] == '>' ? -1 : 0;
      const std::string_view text =
          trimmed(std::string_view(code).substr(start, std::min(end, close) - start), kWhiteSpace);
      if (!text.empty() && text != "void") signature.emplace_back(text);
    }
  }
  return signatures;
}

bool takes_one_argument(std::string_view source, bool counts_defaults) {
  const std::string code = code_only(source);
  bool is_seen = false;
  for (const std::size_t at : find_words(code, "solution")) {
    std::string_view rest = std::string_view(code).substr(at + std::string_view("solution").size());
    const auto pass = [&](std::string_view sign) {
      rest.remove_prefix(std::min(rest.find_first_not_of(kWhiteSpace), rest.size()));
      const bool is_next = rest.starts_with(sign);
      if (is_next) rest.remove_prefix(sign.size());
      return is_next;
    };
    if (pass("=") && !pass("function") && !word_after(rest, 0).empty()) {  // As in `= list =>`.
      rest.remove_prefix(word_after(rest, 0).size());
      is_seen = is_seen || pass("=>");
    } else if (pass("(")) {
      const std::string list =
          concat('[', rest.substr(0, find_outside_brackets(rest, ")", 0)), ']');
      std::vector<std::string> parameters = arguments_in(list);
      std::erase_if(parameters, [&](const std::string& one) {  // A size_t is a length, in C.
        return has_word(one, "size_t") || trimmed(one, kWhiteSpace).empty() ||
               (!counts_defaults && contains(one, "="));
      });
      if (parameters.size() != 1)
        return is_seen && !counts_defaults;  // Its own call may pass more.
      is_seen = is_seen || !(pass("*") || pass("..."));
    }
  }
  return is_seen;
}

std::size_t required_of(const Signature& signature) {
  return static_cast<std::size_t>(
      std::count_if(signature.begin(), signature.end(),
                    [](const std::string& one) { return !contains(one, "="); }));
}

Signature parameters_for(const std::vector<Signature>& signatures, std::size_t arguments) {
  for (const Signature& signature : signatures) {
    if (required_of(signature) <= arguments && arguments <= signature.size()) return signature;
  }
  return {};
}

std::string with_braces(const std::string& json) {
  const std::string code = code_only(json);
  std::string text = json;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (code[at] == '[' || code[at] == ']') text[at] = code[at] == '[' ? '{' : '}';
  }
  return text;
}

std::string call_of(std::string_view callee, const std::vector<std::string>& arguments,
                    const std::function<std::string(const std::string&)>& written,
                    std::string_view separator) {
  std::string call = concat(callee, '(');
  for (const std::string& json : arguments)
    call += concat(&json == arguments.data() ? "" : separator, written ? written(json) : json);
  return call + ')';
}

}  // namespace tessera::judge
