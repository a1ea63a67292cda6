#include "read/tokens.hpp"

#include <algorithm>

#include "messages/library.hpp"
#include "read/damage.hpp"

namespace tessera::read {
namespace {

using Type = Token::Kind;

// A comment is held whole, so an endless one must be refused.
constexpr std::size_t kLongestComment = std::size_t{256} << 20U;

bool has_words(std::string_view text) {
  const bool is_mistyped_cell = text.size() <= 4 && has_any(text, kDigits);
  return !is_mistyped_cell && std::any_of(text.begin(), text.end(), is_letter);
}

// A directive's line, without its comment.
std::string_view directive_in(std::string_view line) {
  return trimmed(line.substr(0, line.find('/')));
}

}  // namespace

// The distance from the next token to `marker`, searching from `from`.
std::size_t Tokens::find(std::string_view marker, std::size_t from) const {
  while (from < kLongestComment) {
    const std::string_view text = cursor_->ahead(offset_ + from + Cursor::kLookahead);
    const std::size_t found = text.find(marker, offset_ + from);
    if (found != kNowhere || cursor_->sees_the_end())
      return found == kNowhere ? found : found - offset_;
    from = text.size() - offset_ - marker.size();
  }
  cursor_->skip(offset_);
  cursor_->fail(0, msg::comment_never_closed());
}

std::string_view Tokens::line_from(std::size_t from) const {
  const std::size_t end = find("\n", from);
  return rest().substr(0, end).substr(from);
}

void Tokens::skip(std::size_t bytes) {
  if (bytes > 0) previous_ = cursor_->ahead(0)[offset_ + bytes - 1];
  offset_ += bytes;
}

void Tokens::commit() {
  cursor_->skip(offset_);
  offset_ = 0;
}

Token Tokens::take(Type kind, std::size_t bytes) {
  const Token token = {kind, rest().substr(0, bytes), offset_};
  skip(token.text.size());
  return token;
}

// `#if 0`, or the `#else` of an `#if 1`: the length up to where the text counts again.
std::size_t Tokens::dropped_branch() {
  const std::string_view first = directive_in(line_from(0));
  const bool is_false = first == "#if 0" || first == "#if (0)" || first == "#if false";
  const bool is_else = first.starts_with("#el") && (true_ifs_ & 1U) != 0;
  if (first.starts_with("#if")) true_ifs_ = true_ifs_ << 1U | (first == "#if 1" ? 1U : 0U);
  if (first == "#endif") true_ifs_ >>= 1U;
  if (!is_false && !is_else) return 0;
  std::size_t end = line_from(0).size();
  for (int depth = 1; depth > 0 && end < rest().size();) {
    const std::string_view line = line_from(end + 1);
    const std::string_view directive = directive_in(line);
    end += 1 + line.size();
    depth += (directive.starts_with("#if") ? 1 : 0) - (directive.starts_with("#endif") ? 1 : 0);
    if (is_false && depth == 1 && directive.starts_with("#el")) return end;
  }
  true_ifs_ >>= 1U;
  return end;
}

// A # may also be a cell, number a case, or start a spreadsheet's #REF!.
bool Tokens::hash_starts_comment() {
  if (!line_is_drawing_) {
    const std::string_view text = cursor_->ahead(0);
    const std::size_t start = text.rfind('\n', offset_) + 1;
    const std::size_t length = offset_ - start + line_from(0).size();
    line_is_drawing_ = is_drawing(cursor_->ahead(0).substr(start, length), *alphabet_);
  }
  const std::string_view text = rest().substr(0, rest().substr(0, 64).find('\n')).substr(0, 64);
  if (*line_is_drawing_ || is_missing_value(text.substr(0, text.find_first_of(" \t,;|\""))))
    return false;
  if (seen_ == Seen::kNothing || (previous_ == ' ' && text.starts_with("# "))) return true;
  const bool is_number = text.size() > 1 && is_digit(text[1]);
  return seen_ == Seen::kCode && !is_number && !is_letter(previous_) && !is_digit(previous_) &&
         !alphabet_->is_packed_row(trimmed(text));
}

std::optional<Token> Tokens::take_comment() {
  const std::string_view text = rest();
  if (text.starts_with("/*") || text.starts_with("<!--")) {
    const std::string_view closer = text[0] == '/' ? "*/" : "-->";
    const std::size_t end = find(closer, 2);
    if (end != kNowhere) return take(Type::kHidden, end + closer.size());
    cursor_->skip(offset_);
    cursor_->fail(0, msg::comment_never_closed());
  }
  const bool hash = text[0] == '#';
  if (hash ? !hash_starts_comment() : !text.starts_with("//")) return std::nullopt;
  const std::size_t dropped = hash && seen_ == Seen::kNothing ? dropped_branch() : 0;
  return dropped > 0 ? take(Type::kHidden, dropped) : take(Type::kComment, find("\n", 0));
}

// A quote opens a string only if it starts a word and its line closes it, so prose needs no
// escapes.
Token Tokens::take_quote() {
  const std::string_view text = rest().substr(0, Cursor::kLookahead);
  if (in_string()) {
    const bool closes = previous_ != '\\' && text.starts_with(closing_quote_);
    return take(Type::kQuote, closes ? std::exchange(closing_quote_, {}).size() : 1);
  }
  std::string_view quote;
  for (const std::string_view kind : {R"(""")", "'''", "\"", "'"})
    quote = quote.empty() && text.starts_with(kind) ? kind : quote;
  const bool in_word = is_digit(previous_) || (is_letter(previous_) && quote == "'");
  if (quote.empty() || previous_ == '\\' || (in_word && quote.size() == 1))
    return take(Type::kQuote, 1);
  if (in_block_ && quote.size() == 3) {
    in_block_ = block_has_words_ = false;
    return take(Type::kQuote, 3);
  }
  std::size_t end = quote.size();
  while (end < text.size() && text[end] != '\n' && !text.substr(end).starts_with(quote))
    end += text.substr(end).starts_with('\\') ? 2U : 1U;
  if (end >= Cursor::kLookahead || (end < text.size() && text[end] != '\n')) {
    closing_quote_ = quote;
    string_has_words_ = has_words(text.substr(0, end).substr(quote.size()));
  } else if (quote.size() == 3 && find(quote, 3) != kNowhere) {
    end = find(quote, 3);
    // A docstring holds code. Triple quotes around rows hold data.
    const std::string_view block = rest().substr(0, end);
    if (seen_ == Seen::kNothing && has_any(block, "=[")) return take(Type::kHidden, end + 3);
    in_block_ = true;
    block_has_words_ = has_words(block);
  }
  return take(Type::kQuote, quote.size());
}

Token Tokens::take_word() {
  const std::string_view ends =
      in_string() ? " \t\n\\,;:=*[]{}()\"'`" : " \t\n\\,;:=*[]{}()\"'`#/<";
  std::size_t length = 1;
  for (std::string_view text = rest(); length < text.size(); text = rest()) {
    while (length < text.size() && (is_digit(text[length]) || !is_one_of(text[length], ends)))
      ++length;
    if (length < text.size() || length > Cursor::kMaxLineBytes) break;
    cursor_->ahead(offset_ + length + 1);
  }
  return take(Type::kWord, length);
}

Token Tokens::next() {
  const std::string_view text = rest();
  if (text.empty() || text[0] == '\n') {
    seen_ = Seen::kNothing;
    line_is_drawing_.reset();
    closing_quote_ = {};
    return take(text.empty() ? Type::kEnd : Type::kLineEnd, 1);
  }
  const char c = text[0];
  if (c == ' ' || c == '\t') return take(Type::kSpace, 1);
  if (c == '\\') {
    const Token backslash = take(Type::kSpace, text.starts_with("\\\\") ? 2 : 1);
    if (backslash.text.size() == 2) previous_ = ' ';  // It escapes itself, not what follows.
    return backslash;
  }
  if (!in_string() && (c == '#' || c == '/' || c == '<')) {
    if (const std::optional<Token> comment = take_comment()) return *comment;
  }
  const Token token = is_quote(c)             ? take_quote()
                      : is_opener(c)          ? take(Type::kOpen, 1)
                      : is_closer(c)          ? take(Type::kClose, 1)
                      : is_one_of(c, ",;:=*") ? take(Type::kMark, 1)
                                              : take_word();
  const bool is_code = is_letter(c) || is_opener(c) || is_closer(c) || c == '=';
  const bool quotes_markdown = c == '>' && token.text.size() == 1;
  if (!token.is(Type::kHidden) && !quotes_markdown)
    seen_ = std::max(seen_, is_code ? Seen::kCode : Seen::kCells);
  return token;
}

void Tokens::skip_gap() {
  for (std::string_view text = rest(); !text.empty(); text = rest()) {
    if (text[0] == '#' && !in_string()) {
      const std::size_t dropped = seen_ == Seen::kNothing ? dropped_branch() : 0;
      take(Type::kComment, dropped > 0 ? dropped : find("\n", 0));
    } else if (is_one_of(text[0], " \t\n\\")) {
      next();
    } else if (text[0] != '/' || in_string() || !take_comment()) {
      return;
    }
    if (offset_ > kLongestComment) return;
  }
}

}  // namespace tessera::read
