#include "judge/source/tokens.hpp"

#include <algorithm>

#include "judge/source/code.hpp"

namespace tessera::judge {
namespace {

// The longest first.
constexpr std::string_view kLongSigns =
    ">>>= === !== >>> <<= >>= //= **= ... <= >= == != && || ++ -- += -= *= /= %= &= |= ^= << >> "
    "-> => :: // ** := ?. ??";
constexpr std::string_view kKeywords = "if else for while try finally class return break continue";
constexpr std::string_view kIndentedKeywords =
    "elif except with def lambda raise yield import from as global nonlocal pass del assert in is "
    "not and or";
constexpr std::string_view kBracedKeywords =
    "do switch case default catch throw goto struct union enum interface namespace using typedef "
    "import package instanceof and or";
constexpr std::string_view kScriptKeywords = "function let var const in of";

class Scanner {
 public:
  Scanner(std::string_view source, const Syntax& syntax) : source_(source), syntax_(syntax) {}

  std::vector<Token> scan() {
    std::vector<Token> tokens(1);
    bool starts_line = true;
    int line = 1;
    for (std::size_t at = 0, end = 0; at < source_.size(); at = end) {
      end = end_of_gap(at);
      if (end == at) {
        tokens.push_back(token_at(at, tokens.back()));
        tokens.back().line = line;
        tokens.back().starts_line = std::exchange(starts_line, false);
        end = tokens.back().end();
      }
      starts_line = starts_line || source_[at] == '\n';
      const std::string_view passed = source_.substr(at, end - at);
      line += static_cast<int>(std::count(passed.begin(), passed.end(), '\n'));
    }
    tokens.push_back({.offset = source_.size(), .line = line});
    return tokens;
  }

 private:
  [[nodiscard]] std::size_t up_to(std::string_view stop, std::size_t from) const {
    return std::min(source_.find(stop, from), source_.size());
  }

  // Just past `stop`, where no backslash escapes it.
  [[nodiscard]] std::size_t past(std::string_view stop, std::size_t at) const {
    while (at < source_.size() && !source_.substr(at).starts_with(stop))
      at += source_[at] == '\\' ? 2U : 1U;
    return std::min(at + stop.size(), source_.size());
  }

  // Of the white space, comment or directive that starts at `at`, if one does.
  [[nodiscard]] std::size_t end_of_gap(std::size_t at) const {
    const std::string_view rest = source_.substr(at);
    if (rest.starts_with("\\\n")) return at + 2;
    if (contains(kWhiteSpace, rest.substr(0, 1))) return at + 1;
    if (syntax_.indents()) return rest[0] == '#' ? up_to("\n", at) : at;
    if (rest.starts_with("//")) return up_to("\n", at);
    if (rest.starts_with("/*")) return std::min(up_to("*/", at + 2) + 2, source_.size());
    // Both branches of an #if may open the same block, so only the first is read.
    if (rest.starts_with("#el")) return up_to("#endif", at);
    return rest[0] == '#' && (syntax_.is_typed || at == 0) ? std::max(at + 1, past("\n", at) - 1)
                                                           : at;
  }

  [[nodiscard]] std::size_t end_of_number(std::size_t at) const {
    while (true) {
      at += word_after(source_, at).size();
      const std::string_view next = source_.substr(at, 2);
      const bool joins = next.size() == 2 && is_digit(next[1]) &&
                         (next[0] == '.' || next[0] == '\'' || source_[at - 1] == 'e');
      if (!joins) return at;
      ++at;
    }
  }

  [[nodiscard]] Token token_at(std::size_t at, const Token& last) const {
    const std::string_view rest = source_.substr(at);
    const auto ending = [&](std::size_t end, Token::Kind kind) {
      return Token{rest.substr(0, end - at), kind, at};
    };
    if (is_digit(rest[0])) return ending(end_of_number(at), Token::Kind::kNumber);
    if (Token word = {word_after(source_, at), Token::Kind::kName, at}; !word.text.empty()) {
      if (last.text != "." &&
          (word.is(kKeywords) || word.is(syntax_.indents() ? kIndentedKeywords : kBracedKeywords) ||
           (syntax_.is_script() && word.is(kScriptKeywords))))
        word.kind = Token::Kind::kKeyword;
      return word;
    }
    const bool is_long = rest.starts_with(R"(""")") || rest.starts_with("'''");
    const std::string_view quote = rest.substr(0, is_long ? 3 : 1);
    const bool is_pattern = syntax_.is_script() && quote == "/" && !last.ends_a_value();
    if (is_long || is_pattern || contains("\"'`", quote))
      return ending(past(quote, at + quote.size()), Token::Kind::kText);
    static const std::vector<std::string_view> kSigns = split(kLongSigns, ' ');
    const auto sign = std::find_if(kSigns.begin(), kSigns.end(),
                                   [&](std::string_view one) { return rest.starts_with(one); });
    return ending(at + (sign == kSigns.end() ? 1 : sign->size()), Token::Kind::kSign);
  }

  std::string_view source_;
  const Syntax& syntax_;
};

bool match_brackets(std::vector<Token>& tokens) {
  std::vector<std::size_t> open;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    tokens[at].partner = at;
    if (tokens[at].is("( [ {")) open.push_back(at);
    if (!tokens[at].is(") ] }")) continue;
    if (open.empty()) return false;
    std::swap(tokens[at].partner, tokens[open.back()].partner);
    open.pop_back();
  }
  return open.empty();
}

// `map<int, vector<int>>` has no comparison, since only what a type may hold comes before its end.
void match_type_brackets(std::vector<Token>& tokens, std::size_t first) {
  constexpr std::size_t kLongestType = 40;
  std::ptrdiff_t depth = 0;
  for (std::size_t at = first; at < first + kLongestType; ++at) {
    const Token& token = tokens[at];
    if (token.is("< > >> >>>")) {
      depth += token.text == "<" ? 1 : -std::ssize(token.text);
    } else if (!token.is_name() && token.kind != Token::Kind::kNumber &&
               !token.is(", :: . [ ] * & ? class")) {
      return;
    }
    if (depth > 0) continue;
    for (std::size_t inner = first; inner <= at; ++inner) {
      if (tokens[inner].is("< > >> >>>")) tokens[inner].kind = Token::Kind::kTypeBracket;
    }
    return std::swap(tokens[first].partner, tokens[at].partner);
  }
}

}  // namespace

bool Token::is(std::string_view choices) const {
  if (text.empty()) return false;
  for (std::size_t at = choices.find(text); at != kNowhere; at = choices.find(text, at + 1)) {
    const std::size_t after = at + text.size();
    if ((at == 0 || choices[at - 1] == ' ') && (after == choices.size() || choices[after] == ' '))
      return true;
  }
  return false;
}

std::vector<Token> tokens_of(std::string_view source, const Syntax& syntax) {
  std::vector<Token> tokens = Scanner(source, syntax).scan();
  if (syntax.blocks == Syntax::Blocks::kUnknown || !match_brackets(tokens))
    return {Token(), Token{.partner = 1}};
  for (std::size_t at = 1; at < tokens.size() && syntax.is_typed; ++at) {
    if (tokens[at].text == "<" && tokens[at].kind == Token::Kind::kSign && tokens[at - 1].is_name())
      match_type_brackets(tokens, at);
  }
  return tokens;
}

}  // namespace tessera::judge
