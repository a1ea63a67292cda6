#include "read/scanner.hpp"

#include <algorithm>

#include "messages/library.hpp"
#include "read/lists.hpp"
#include "read/margins.hpp"

namespace tessera::read {
namespace {

constexpr std::size_t kMaxNesting = 64;
constexpr std::size_t kLongestString = 16 * Cursor::kMaxLineBytes;
constexpr std::size_t kMostHeldLines = 4096;
// A list's name stands this close before it. Looking no further keeps time linear.
constexpr std::size_t kLongestName = 256;

// Two opening brackets and then a digit.
bool holds_a_list(std::string_view text) {
  int openers = 0;
  for (const char c : text) {
    if (openers >= 2 && is_digit(c)) return true;
    if (!is_one_of(c, " \t\n")) openers = is_opener(c) ? openers + 1 : 0;
  }
  return false;
}

}  // namespace

Line& Scanner::operator[](std::size_t index) {
  while (index >= ready_.size() && !finished_) publish();
  return index < ready_.size() ? ready_[index] : end_;
}

// Lines that depend on a spreadsheet's margins are held back until enough of it has been seen.
void Scanner::publish() {
  std::vector<Line>& staged = text_.staged;
  bool held = false;
  const auto seen_enough = [&] {
    if (staged.size() < 2 || !held) return staged.size() >= 2;
    const Block& whole = staged.end()[-2].block;
    return text_.alphabet.limit_passed(whole.rows, whole.width) ||
           (staged.size() > kMostHeldLines &&
            (staged.back().after_blank || staged.back().is_title()));
  };
  for (std::size_t checked = 0; !finished_ && !seen_enough();) {
    finished_ = cursor_.ahead().empty();
    const bool may_be_plain = !after_list_ && !tokens_.in_text() && !classifier_.in_frame();
    if (!finished_ && !(may_be_plain && plain_rows_.read())) scan_line();
    for (checked -= std::min<std::size_t>(checked, 1); checked < staged.size(); ++checked)
      held = held || depends_on_margins(staged[checked]);
  }
  if (finished_ && !open_brackets_.empty())
    text_.fail(open_brackets_.back(), msg::bracket_never_closed());
  std::optional<Line> growing;
  if (!finished_) growing = std::move(staged.back()), staged.pop_back();
  if (held) settle_margins(text_);
  for (Line& line : staged) {
    // Of many titles in a row, only those beside data or with a name in them can matter.
    const auto is_spare = [](const Line& one) {
      return one.is_title() && one.naming.roles.empty();
    };
    if (ready_.size() > 4 && line.is_title() && is_spare(ready_.back()) &&
        is_spare(ready_.end()[-2]))
      ready_.pop_back();
    ready_.push_back(std::move(line));
  }
  staged.clear();
  if (growing) staged.push_back(std::move(*growing));
}

// Scans to the end of the line, or of the next list on it.
void Scanner::scan_line() {
  using Type = Token::Kind;
  brackets_before_line_ = open_brackets_.size();
  is_code_ = after_hidden_ = false;
  std::string comment;
  while (true) {
    const Tokens before = tokens_;
    const Token token = tokens_.next();
    if (token.is(Type::kLineEnd) || token.is(Type::kEnd)) break;
    if (token.is(Type::kComment)) {
      comment = token.text;
    } else if (token.is(Type::kHidden)) {
      scan_hidden(token);
    } else if (!token.is(Type::kOpen)) {
      segment_ += token.text;
      if (token.is(Type::kQuote) && before.in_string() != tokens_.in_string())
        scan_quote(before.in_text());
      const bool bare = !tokens_.in_string();
      is_code_ = is_code_ || (bare && (token.text == "=" || token.text == ":"));
      if (bare && token.is(Type::kClose) && !open_brackets_.empty()) open_brackets_.pop_back();
    } else {
      const char bracket = token.text[0];
      if (scan_opener(token, before)) return;
      segment_ += bracket;
    }
    if (tokens_.offset() <= Cursor::kMaxLineBytes) continue;
    // Minified JSON has lines of any length.
    if (segment_.size() > (is_code_ || after_list_ ? kLongestString : Cursor::kMaxLineBytes))
      cursor_.fail(0, msg::line_too_long());
    if ((is_code_ || after_list_) && token.is(Type::kMark) && !tokens_.in_string()) {
      after_list_ = true;
      segment_.clear();
      tokens_.commit();
    }
  }
  end_segment(comment, false);
  tokens_.commit();
  after_list_ = false;
}

// What a string says is no part of the code around it: it names no grid and states no answer.
void Scanner::scan_quote(bool was_text) {
  const std::size_t start = std::exchange(string_start_, segment_.size());
  if (tokens_.in_string() || !was_text || start >= segment_.size() || !(is_code_ || after_list_))
    return;
  std::replace_if(
      segment_.begin() + static_cast<std::ptrdiff_t>(start), segment_.end() - 1,
      [](char c) { return !is_letter(c); }, ' ');
}

void Scanner::scan_hidden(const Token& hidden) {
  // A comment is plainly no data. Of a docstring or a branch, the writer may be less sure.
  if (!is_one_of(hidden.text[0], "/<") && holds_a_list(hidden.text))
    text_.remark(cursor_.line(), msg::list_in_disabled_code());
  after_hidden_ = true;
  if (!has_any(hidden.text, "\n")) {
    segment_.append(hidden.text.size(), ' ');
    return;
  }
  const Place place = cursor_.place(hidden.offset);
  const bool cuts_row = !after_list_ && !trimmed(segment_).empty();
  end_segment({}, false);
  tokens_.commit();
  const std::string_view rest = trimmed(tokens_.rest().substr(0, kLongestName));
  if (cuts_row && !rest.empty() && (is_digit(rest[0]) || rest[0] == ','))
    text_.fail(place, msg::comment_splits_row());
}

// True if the bracket opened a list, which has then been read.
bool Scanner::scan_opener(const Token& bracket, const Tokens& before) {
  const std::string_view code =
      std::string_view(segment_).substr(segment_.size() - std::min(segment_.size(), kLongestName));
  const std::size_t offset = bracket.offset;
  const ListForm form = form_of_list(before, code, text_.alphabet);
  if (form == ListForm::kNone) {
    if (tokens_.in_string()) return false;
    if (open_brackets_.size() == kMaxNesting) cursor_.fail(offset, msg::brackets_too_deep());
    open_brackets_.push_back(cursor_.place(offset));
    is_code_ = true;
    return false;
  }
  const std::string name(code);
  if (tokens_.in_string() && tokens_.in_text())
    segment_.resize(std::min(string_start_, segment_.size()));
  end_segment({}, true);
  tokens_ = before;
  tokens_.commit();
  read_list(form, name, tokens_, cursor_, text_);
  after_list_ = true;
  return true;
}

void Scanner::end_segment(std::string_view comment, bool before_list) {
  if (after_list_ || before_list) {
    classifier_.read_code(segment_.append(comment), after_list_);
  } else if (!after_hidden_ || !trimmed(segment_).empty()) {
    // Prose need not close its brackets; a line of nothing else opens a list of grids.
    if (!consists_of(segment_, " \t[]{}(),") && open_brackets_.size() > brackets_before_line_)
      open_brackets_.resize(brackets_before_line_);
    classifier_.read_line(segment_, comment);
  }
  segment_.clear();
  string_start_ = 0;
}

}  // namespace tessera::read
