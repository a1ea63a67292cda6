#include "read/lists.hpp"

#include <algorithm>

#include "messages/library.hpp"
#include "read/plain_cells.hpp"

namespace tessera::read {
namespace {

constexpr std::size_t kLongestToken = 256;

bool is_name_character(char c) { return is_ascii_letter(c) || is_digit(c) || c == '_'; }

// A list's bracket, unlike the one in `solution(` or `board[`.
bool opens_list(std::string_view text, std::size_t at) {
  if (at >= text.size() || !is_opener(text[at])) return false;
  const std::string_view before = text.substr(0, at);
  if (text[at] == '{' || before.empty() || !is_name_character(before.back())) return true;
  return text[at] == '(' &&
         (before.ends_with("Of") || before.ends_with(".of") || before.ends_with("asList"));
}

std::size_t past_space(std::string_view text, std::size_t at) {
  while (at < text.size()) {
    const std::string_view rest = text.substr(at);
    if (rest.starts_with("/*")) {
      at = std::min(text.find("*/", at), text.size()) + 2;
    } else if (rest.starts_with("//") || rest[0] == '#') {
      at = text.find('\n', at);
    } else if (is_one_of(rest[0], " \t\n\\")) {
      ++at;
    } else {
      break;
    }
  }
  return std::min(at, text.size());
}

// The bracket of the list at `at`, past any type such as `new int[]` or `intArrayOf`.
std::size_t find_list_bracket(std::string_view text, std::size_t at) {
  const bool typed = at < text.size() && is_ascii_letter(text[at]);
  for (const std::size_t end = std::min(text.size(), at + kLongestToken); typed && at < end; ++at) {
    if (text.substr(at).starts_with("[]")) {
      ++at;
    } else if (!is_name_character(text[at]) && !is_one_of(text[at], " .<>:!")) {
      break;
    }
  }
  return opens_list(text, at) ? at : kNowhere;
}

// The row in a string such as "0110", or nothing.
std::string_view quoted_row(std::string_view text) {
  if (text.empty() || !is_quote(text[0])) return {};
  const std::size_t end = text.find_first_not_of("01#.", 1);
  if (end == kNowhere || text[end] != text[0] || !is_packed_row(text.substr(1, end - 1))) return {};
  return text.substr(1, end - 1);
}

char closer_of(char opener) { return opener == '(' ? ')' : static_cast<char>(opener + 2); }

class ListReader {
 public:
  ListReader(Cursor& cursor, Document& document)
      : cursor_(cursor), document_(document), start_(cursor.place()) {}

  void read() {
    Block block = {.first = document_.cell_count()};
    const char closer = open(0);
    while (next_element(closer, block.rows == 0)) {
      const Place place = cursor_.place();
      const std::uint64_t width = read_row();
      if (width == 0) document_.fail(place, msg::empty_row());
      if (block.rows++ == 0) block.width = width;
      if (width != block.width) document_.fail(place, msg::cells_mismatch(width, block.width));
      check_limit(block.rows, width);
    }
    const std::string_view after = trimmed(cursor_.ahead().substr(0, kLongestToken));
    const std::string_view factor = after.starts_with('*') ? trimmed(after.substr(1)) : "";
    if (!factor.empty() && is_name_character(factor[0])) {
      cursor_.fail(0, msg::repeated_list());
    }
    document_.add(Item::Kind::kList, start_).block = block;
  }

 private:
  char open(std::size_t at) {
    const char closer = closer_of(cursor_.ahead()[at]);
    cursor_.skip_in_line(at + 1);
    return closer;
  }

  void check_limit(std::uint64_t rows, std::uint64_t width) {
    const std::optional<Message> limit = document_.limit_passed(rows, width);
    if (limit) cursor_.fail(0, *limit);
  }

  char skip_space() {
    while (true) {
      const std::string_view text = cursor_.ahead();
      if (text.empty()) document_.fail(start_, msg::bracket_never_closed());
      if (text.starts_with("/*")) {
        cursor_.skip_past("*/");
      } else if (text[0] == '#' || text.starts_with("//")) {
        cursor_.skip_past("\n");
      } else if (is_one_of(text[0], " \t\n\\")) {
        cursor_.skip(1);
      } else {
        return text[0];
      }
    }
  }

  // Moves to the next element, or past the closing bracket. numpy prints no commas.
  bool next_element(char closer, bool at_start) {
    char next = skip_space();
    if (next == ',' && !at_start) {
      cursor_.skip(1);
      next = skip_space();
    }
    if (next == ',') cursor_.fail(0, msg::comma_first());
    if (!is_closer(next)) return true;
    if (next != closer) cursor_.fail(0, msg::wrong_closing_bracket(next, closer));
    cursor_.skip(1);
    return false;
  }

  std::uint64_t read_row() {
    std::string_view text = cursor_.ahead();
    if (document_.is_fit() && is_quote(text[0])) text = cursor_.ahead(4 * Cursor::kLookahead);
    if (const std::string_view row = quoted_row(text); document_.is_fit() && !row.empty()) {
      for (const char cell : row) document_.add_cell(cell == '1' || cell == '#' ? 1 : 0);
      cursor_.skip_in_line(row.size() + 2);
      return row.size();
    }
    const std::size_t bracket = find_list_bracket(text, 0);
    if (bracket == kNowhere) {
      cursor_.fail(0, text.starts_with("...") ? why_not_a_cell("...", document_.puzzle)
                                              : msg::row_expected());
    }
    const char closer = open(bracket);
    const std::uint64_t first = document_.cell_count();
    // True at the start of the row and after a comma.
    for (bool separated = true; next_element(closer, separated);) {
      text = cursor_.ahead();
      std::size_t plain = 0;
      if (document_.is_fit() && text.size() > 2 && is_one_of(text[1], ", ")) {
        const std::string_view separator = text.substr(1, text[2] == ' ' ? 2 : 1);
        plain = take_separated_bits(text, separator, document_.cells);
        separated = plain > 0 && separator[0] == ',';
        cursor_.skip_in_line(plain);
      }
      if (plain == 0) {
        read_cell(text);
        separated = false;
      }
      check_limit(1, document_.cell_count() - first);
    }
    return document_.cell_count() - first;
  }

  void read_cell(std::string_view text) {
    if (is_opener(text[0])) cursor_.fail(0, msg::list_inside_row());
    text = text.substr(0, kLongestToken + 1);
    if (const std::size_t bracket = text.find('('); text.starts_with("np.") && bracket < 12 &&
                                                    bracket + 1 < text.size() &&
                                                    is_digit(text[bracket + 1])) {  // np.int64(2)
      const char closer = open(bracket);
      read_cell(cursor_.ahead());
      if (next_element(closer, false)) cursor_.fail(0, msg::bracket_never_closed());
      return;
    }
    const std::size_t length = std::min(text.find_first_of(" \t\n,[]{}()/", 1), text.size());
    std::string_view token = text.substr(0, length);
    // An unquoted # starts a comment.
    if (!is_quote(token[0])) token = token.substr(0, token.find('#'));
    std::string_view value = trimmed(token, "\"'");
    if (value.size() > 1 && is_digit(value[0])) value = trimmed(value, "LUlun");  // 2LL, 2n.
    if (document_.is_fit() && (value == "true" || value == "True")) value = "1";
    if (document_.is_fit() && (value == "false" || value == "False")) value = "0";
    const std::optional<std::uint8_t> cell =
        parse_cell(value.empty() ? "." : value, document_.puzzle);
    if (!cell || length > kLongestToken || (value.empty() && token.size() != 2)) {
      cursor_.fail(0, why_not_a_cell(value.empty() ? token : value, document_.puzzle));
    }
    document_.add_cell(*cell);
    cursor_.skip_in_line(token.size());
  }

  Cursor& cursor_;
  Document& document_;
  Place start_;
};

}  // namespace

bool starts_grid(std::string_view text, std::size_t at, Puzzle puzzle) {
  if (!opens_list(text, at)) return false;
  text = text.substr(0, at + Cursor::kLookahead);
  const std::size_t first = past_space(text, at + 1);
  if (const std::string_view row = quoted_row(text.substr(first));
      puzzle == Puzzle::kFit && !row.empty()) {
    return row.size() > 1 &&
           !text.substr(past_space(text, first + row.size() + 2)).starts_with(':');
  }
  const std::size_t bracket = find_list_bracket(text, first);
  if (bracket == kNowhere) return false;
  const std::size_t cell = past_space(text, bracket + 1);
  // One level deeper, this bracket holds grids, not rows.
  if (find_list_bracket(text, cell) != kNowhere) return false;
  if (puzzle == Puzzle::kFit && quoted_row(text.substr(cell)).size() > 1) return false;
  if (text.substr(cell).starts_with("np.int") || text.substr(cell).starts_with("np.float"))
    return true;
  const std::size_t end = std::min(text.find_first_of("]})[{(:=", cell), text.size());
  const std::string_view row = text.substr(cell, end - cell);
  const bool commented = row.find_first_of("#/") != kNowhere;
  if (!commented && end < text.size() && !is_closer(text[end]) && !is_digit(text[cell]))
    return false;
  const std::string_view after = text.substr(past_space(text, end + 1));
  if (after.starts_with('*') || after.starts_with("for ")) return false;  // Code that makes a grid.
  return row.find_first_of("0123456789.#") != kNowhere || row.find("rue") != kNowhere ||
         row.find("alse") != kNowhere;
}

void read_list(Cursor& cursor, Document& document) { ListReader(cursor, document).read(); }

}  // namespace tessera::read
