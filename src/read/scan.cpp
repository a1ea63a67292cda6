// Walks the text line by line, and hands each part to the reader for its kind.
#include <algorithm>

#include "messages/library.hpp"
#include "read/document.hpp"
#include "read/labels.hpp"
#include "read/lines.hpp"
#include "read/lists.hpp"
#include "read/plain_cells.hpp"

namespace tessera::read {
namespace {

constexpr std::size_t kMaxNesting = 64;

class Scanner {
 public:
  Scanner(Cursor& cursor, Document& document)
      : cursor_(cursor), document_(document), lines_(cursor, document) {}

  void run() {
    while (!cursor_.ahead().empty()) {
      if (!document_.is_fit() || !read_plain_row(cursor_, document_)) read_line();
    }
    if (!open_brackets_.empty()) document_.fail(open_brackets_.back(), msg::bracket_never_closed());
  }

 private:
  struct Stop {
    enum class At : std::uint8_t { kLineEnd, kGrid, kHelper, kBlockComment } at;
    std::size_t offset;
  };

  // Finds where the code at the cursor ends, and follows its brackets.
  Stop find_stop() {
    bool quoted = false;
    std::string_view text = cursor_.ahead();
    for (std::size_t at = 0;; ++at) {
      if (at + Cursor::kLookahead > text.size()) text = cursor_.ahead(at + Cursor::kLookahead);
      if (at == text.size() || text[at] == '\n') return {Stop::At::kLineEnd, at};
      const char c = text[at];
      if (at > Cursor::kMaxLineBytes) cursor_.line();  // Throws.
      if (is_digit(c) || c == ' ') continue;
      const std::string_view rest = text.substr(at);
      quoted = quoted != (c == '"');
      if (!quoted && (rest.starts_with("/*") || rest.starts_with("<!--"))) {
        return {Stop::At::kBlockComment, at};
      }
      // "#1" numbers a case.
      const bool numbers = at > 0 && rest.size() > 1 && is_digit(rest[1]);
      if (!quoted && (rest.starts_with("//") || (c == '#' && !numbers))) {
        return {Stop::At::kLineEnd, cursor_.line().size()};
      }
      if (is_closer(c) && !open_brackets_.empty()) open_brackets_.pop_back();
      if (!is_opener(c)) continue;
      const bool assigned = trimmed(text.substr(0, at)).ends_with('=');
      if (assigned && assigns_a_helper(text.substr(0, at))) return {Stop::At::kHelper, at};
      if (starts_grid(text, at, document_.puzzle)) return {Stop::At::kGrid, at};
      if (open_brackets_.size() == kMaxNesting) cursor_.fail(at, msg::brackets_too_deep());
      open_brackets_.push_back(cursor_.place(at));
    }
  }

  void read_line() {
    if (skip_disabled_code()) return;
    const std::size_t depth = open_brackets_.size();
    bool after_list = false;
    while (true) {
      const Stop stop = find_stop();
      const std::string_view code = cursor_.ahead(0).substr(0, stop.offset);
      if (after_list || stop.at == Stop::At::kGrid || stop.at == Stop::At::kHelper) {
        read_code(code, after_list, stop.at == Stop::At::kGrid);
      } else if (stop.at == Stop::At::kLineEnd || !trimmed(code).empty()) {
        // Prose need not close its brackets; a line of nothing else opens a list of grids.
        if (!consists_of(code, " \t[]{}(),") && open_brackets_.size() > depth)
          open_brackets_.resize(depth);
        lines_.read(code);
      }
      cursor_.skip_in_line(stop.offset);
      if (stop.at == Stop::At::kLineEnd) return cursor_.skip(1);
      if (stop.at == Stop::At::kGrid) {
        read_grid(code);
        after_list = true;
      } else if (stop.at == Stop::At::kHelper) {
        skip_brackets();
        after_list = true;
      } else if (!skip_block_comment(after_list || trimmed(code).empty())) {
        return;
      }
    }
  }

  void skip_brackets() {
    const Place start = cursor_.place();
    for (std::size_t depth = 0, at = 0; at == 0 || depth > 0; ++at, cursor_.skip(1)) {
      const std::string_view text = cursor_.ahead(1);
      if (text.empty() || at > Cursor::kMaxLineBytes)
        document_.fail(start, msg::bracket_never_closed());
      if (is_opener(text[0])) ++depth;
      if (is_closer(text[0])) --depth;
    }
  }

  // `#if 0`, or Python's triple quotes around code. Around rows they are data.
  bool skip_disabled_code() {
    const std::string_view text = cursor_.ahead().substr(0, Cursor::kLookahead);
    const std::string_view line = trimmed(text.substr(0, text.find('\n')));
    if (line == "#if 0") return cursor_.skip_past("\n#e") && cursor_.skip_past("\n");
    for (const std::string_view quotes : {"'''", R"(""")"}) {
      const std::size_t at = line.find(quotes);
      if (at == kNowhere || at != line.rfind(quotes)) continue;
      in_text_block_ = !in_text_block_;
      const std::size_t start = text.find(quotes) + quotes.size();
      const std::size_t end = text.find(quotes, start);
      if (!in_text_block_ || at != 0 || end == kNowhere || text.find_first_of("=[", start) > end)
        continue;
      in_text_block_ = false;
      cursor_.skip(end + quotes.size());
      return true;
    }
    return false;
  }

  void read_grid(std::string_view code) {
    // In `int seen[9][9] = {{0}}`, the list only clears the array.
    const bool clears = cursor_.ahead(0).starts_with("{{0}}") && code.find("][") != kNowhere &&
                        code.find("[][]") == kNowhere;
    if (clears) return cursor_.skip_in_line(std::string_view("{{0}}").size());
    read_list(cursor_, document_);
  }

  // False if the line ends with the comment.
  bool skip_block_comment(bool data_may_follow) {
    const Place start = cursor_.place();
    if (!cursor_.skip_past(cursor_.ahead(0).starts_with("/*") ? "*/" : "-->")) {
      document_.fail(start, msg::comment_never_closed());
    }
    const std::string_view text = cursor_.ahead();
    const std::string_view rest = trimmed(text.substr(0, text.find('\n')));
    if (rest.empty()) {
      cursor_.skip_past("\n");
    } else if (!data_may_follow && (is_digit(rest[0]) || rest[0] == ',')) {
      document_.fail(start, msg::comment_splits_row());
    }
    return !rest.empty();
  }

  // The text before, between or after the lists on a line.
  void read_code(std::string_view code, bool follows_list, bool precedes_list) {
    if (const auto answer = answer_in_code(code, follows_list)) {
      document_.add(Item::Kind::kAnswer, cursor_.place()).value = answer;
    }
    if (follows_list && consists_of(code, "0123456789 ,[]{}") &&
        code.find_first_of("[{") < code.find_last_of(kDigits) &&
        code.find_first_of(kDigits) != kNowhere) {
      cursor_.fail(0, msg::row_outside_grid());
    }
    if (std::vector<Role> roles = roles_before_list(code); precedes_list && !roles.empty()) {
      document_.add(Item::Kind::kTitle, cursor_.place()).naming.roles = std::move(roles);
    }
  }

  Cursor& cursor_;
  Document& document_;
  LineReader lines_;
  std::vector<Place> open_brackets_;
  bool in_text_block_ = false;
};

}  // namespace

Document scan(Cursor& cursor, Puzzle puzzle) {
  Document document(puzzle, cursor.name());
  Scanner(cursor, document).run();
  return document;
}

}  // namespace tessera::read
