#include "read/lists.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "messages/library.hpp"
#include "read/plain_cells.hpp"
#include "tessera/grid.hpp"

namespace tessera::read {
namespace {

using Part = Token::Kind;
constexpr std::size_t kLongestType = 256;

bool is_name_character(char c) { return is_ascii_letter(c) || is_digit(c) || c == '_'; }

// A list's bracket, unlike the one in `solution(` or `board[`.
bool opens_list(std::string_view before, char bracket) {
  if (bracket == '{' || before.empty() || !is_name_character(before.back()))
    return is_opener(bracket);
  return bracket == '(' &&
         (before.ends_with("Of") || before.ends_with(".of") || before.ends_with("asList"));
}

// Takes a list's bracket, and any type before it such as `new int[]`. Returns its closer, or 0.
char take_opener(Tokens& tokens) {
  tokens.skip_gap();
  const std::string_view text = tokens.rest().substr(0, kLongestType);
  std::size_t at = 0;
  while (at < text.size() && is_ascii_letter(text[0]) &&
         (is_name_character(text[at]) || is_one_of(text[at], " .<>:!") ||
          text.substr(at).starts_with("[]")))
    at += text[at] == '[' ? 2U : 1U;
  if (at == text.size() || !opens_list(text.substr(0, at), text[at])) return 0;
  const char opener = text[at];
  tokens.skip(at);
  tokens.next();
  return opener == '(' ? ')' : static_cast<char>(opener + 2);
}

// Takes a row such as "0110", if there is one.
std::string take_packed_row(Tokens& tokens, const Alphabet& alphabet) {
  Tokens ahead = tokens;
  if (!ahead.next_in_list().is(Part::kQuote)) return {};
  std::string row(ahead.next().text);
  if (!alphabet.is_packed_row(row) || !ahead.next().is(Part::kQuote)) return {};
  tokens = ahead;
  return row;
}

// Whether rows follow a list's bracket. Code that makes a grid, and a list of grids, are none.
bool rows_follow(Tokens tokens, const Alphabet& alphabet) {
  if (const std::string row = take_packed_row(tokens, alphabet); !row.empty())
    return row.size() > 1 && tokens.next_in_list().text != ":";
  if (take_opener(tokens) == 0) return false;
  if (Tokens deeper = tokens; take_packed_row(deeper, alphabet).size() > 1) return false;
  if (Tokens deeper = tokens; take_opener(deeper) != 0) return false;
  tokens.skip_gap();
  const std::string_view first = tokens.rest();
  if (first.starts_with("np.int") || first.starts_with("np.float")) return true;
  const bool starts_with_number = !first.empty() && is_digit(first[0]);
  bool has_cell = false;
  for (const std::size_t end = tokens.offset() + Cursor::kLookahead; tokens.offset() < end;) {
    const Token token = tokens.next_in_list();
    if (token.is(Part::kOpen) || token.text == ":" || token.text == "=") return starts_with_number;
    if (token.is(Part::kClose) || token.is(Part::kEnd)) {
      const std::string_view after = tokens.next_in_list().text;
      return has_cell && after != "*" && after != "for";
    }
    has_cell = has_cell || has_any(token.text, "0123456789.#") || kBits.cell(token.text);
  }
  return has_cell;
}

class ListReader {
 public:
  ListReader(Tokens& tokens, Cursor& cursor, Text& text)
      : tokens_(tokens), cursor_(cursor), text_(text), start_(cursor.place()) {}

  Block read_rows() {
    Block block = {.first = text_.cell_count()};
    const char closer = open();
    Place first_row;
    std::optional<std::pair<Place, std::uint64_t>> odd_second_row;
    while (next_element(closer, block.rows == 0)) {
      const Place place = cursor_.place();
      const std::uint64_t width = read_row();
      if (width == 0) text_.fail(place, msg::empty_row());
      if (block.rows++ == 0) std::tie(first_row, block.width) = std::pair(place, width);
      // When the first two rows differ, the third says which is wrong.
      if (odd_second_row && odd_second_row->second == width)
        text_.fail(first_row, msg::first_row_differs(block.width, width));
      if (odd_second_row) break;
      if (width != block.width) odd_second_row.emplace(place, width);
      if (width != block.width && block.rows > 2) break;
      check_limit(block.rows, width);
    }
    if (odd_second_row)
      text_.fail(odd_second_row->first, msg::cells_mismatch(odd_second_row->second, block.width));
    const std::string_view after = trimmed(tokens_.rest().substr(0, kLongestType));
    const std::string_view factor = after.starts_with('*') ? trimmed(after.substr(1)) : "";
    if (!factor.empty() && is_name_character(factor[0])) cursor_.fail(0, msg::repeated_list());
    return block;
  }

  // Returns how many cells it stored. Only those of a row of a grid have its limit.
  std::uint64_t read_cells(bool is_row) {
    const char closer = open();
    const std::uint64_t first = text_.cell_count();
    // True at the start of the row and after a comma.
    for (bool separated = true; next_element(closer, separated);) {
      const std::string_view plain = take_plain_cells(tokens_.rest(), text_);
      separated = trimmed(plain).ends_with(',');
      tokens_.skip(plain.size());
      if (plain.empty()) read_cell();
      const std::uint64_t count = text_.cell_count() - first;
      if (is_row) check_limit(1, count);
      if (!is_row) check_limit(count / Board::kMaxSide, Board::kMaxSide);
    }
    return text_.cell_count() - first;
  }

  // After a fault. False if the list, or the string that it is in, does not end soon.
  bool skip_rest() {
    const bool quoted = tokens_.in_string();
    while (depth_ > 0 && quoted == tokens_.in_string()) {
      const Token token = tokens_.next_in_list();
      if (token.is(Part::kEnd) || tokens_.offset() > Cursor::kMaxLineBytes) return false;
      depth_ += (token.is(Part::kOpen) ? 1 : 0) - (token.is(Part::kClose) ? 1 : 0);
      while (!quoted && tokens_.in_string()) tokens_.next();
    }
    tokens_.commit();
    return true;
  }

 private:
  void check_limit(std::uint64_t rows, std::uint64_t width) {
    const std::optional<Message> limit = text_.alphabet.limit_passed(rows, width);
    if (limit) cursor_.fail(0, *limit);
  }

  char open() {
    const bool elided = tokens_.rest().starts_with("...");
    const char closer = take_opener(tokens_);
    if (closer == 0) cursor_.fail(0, elided ? msg::cells_left_out() : msg::row_expected());
    ++depth_;
    return closer;
  }

  // Moves the cursor to the next token, and returns its first character.
  char peek() {
    tokens_.skip_gap();
    tokens_.commit();
    if (tokens_.rest().empty()) text_.fail(start_, msg::bracket_never_closed());
    return tokens_.rest()[0];
  }

  // Moves to the next element, or past the closing bracket. numpy prints no commas.
  bool next_element(char closer, bool at_start) {
    if (peek() == ',' && !at_start) tokens_.next();
    const char next = peek();
    if (next == ',') cursor_.fail(0, msg::comma_first());
    if (!is_closer(next)) return true;
    if (next != closer) cursor_.fail(0, msg::wrong_closing_bracket(next, closer));
    tokens_.next();
    tokens_.commit();
    --depth_;
    return false;
  }

  std::uint64_t read_row() {
    const std::string packed = take_packed_row(tokens_, text_.alphabet);
    text_.add_packed_cells(packed);
    return packed.empty() ? read_cells(true) : packed.size();
  }

  void read_cell() {
    if (is_opener(peek())) cursor_.fail(0, msg::list_inside_row());
    const bool quoted = is_quote(peek());
    if (quoted) tokens_.next();
    in_quotes_ = in_quotes_ || quoted;
    const bool empty = quoted && tokens_.rest().starts_with(tokens_.previous());
    std::string value(empty ? "." : tokens_.next_in_list().text);
    if (value.starts_with("np.") && tokens_.rest().starts_with('(')) {  // np.int64(2)
      const char closer = open();
      read_cell();
      if (next_element(closer, false)) cursor_.fail(0, msg::bracket_never_closed());
      return;
    }
    if (is_digit(value[0])) value = trimmed(value, "LUlun");  // 2LL, 2n.
    const std::optional<std::uint8_t> cell = text_.alphabet.cell(value);
    if (!cell) cursor_.fail(0, text_.alphabet.why_no_cell(value));
    text_.add_cell(*cell);
    if (tokens_.rest().starts_with('\\')) tokens_.next();
    if (tokens_.rest().empty() || !is_quote(tokens_.rest()[0])) return;
    if (!std::exchange(in_quotes_, false))
      cursor_.fail(0, text_.alphabet.why_no_cell(value + tokens_.rest()[0]));
    tokens_.next();
  }

  Tokens& tokens_;
  Cursor& cursor_;
  Text& text_;
  Place start_;
  int depth_ = 0;
  bool in_quotes_ = false;
};

// The shape that `a[2][3] =`, `a[][3] =` or `a[N][N] =` gives to so many cells, if they fill it.
std::optional<Block> declared_shape(const Sizes& sizes, std::uint64_t cells) {
  std::uint64_t side = 1;
  while (side * side < cells) ++side;
  const std::uint64_t width =
      parse_count(sizes.width).value_or(sizes.rows == sizes.width ? side : 0);
  if (width < 1 || cells < 2 || cells % width != 0) return std::nullopt;
  const std::uint64_t rows = cells / width;
  if (!sizes.rows.empty() && parse_count(sizes.rows).value_or(width) != rows) return std::nullopt;
  return Block{.rows = rows, .width = width};
}

}  // namespace

ListForm form_of_list(Tokens tokens, std::string_view code, const Alphabet& alphabet) {
  if (!opens_list(code, tokens.next().text[0])) return ListForm::kNone;
  if (rows_follow(tokens, alphabet)) return ListForm::kRows;
  if (!is_one_of(trimmed(concat('_', code)).back(), "=:") || tokens.in_string())
    return ListForm::kNone;
  // Numbers on lines of their own are rows, unless the code says what else they are.
  const bool on_its_line = !trimmed(tokens.rest().substr(0, kLongestType)).starts_with('\n');
  const Standing standing = naming_before_list(code).standing;
  const bool is_code = trimmed(code).ends_with('=') || trimmed(code).ends_with("\":");
  const bool is_key = !trimmed(code).ends_with('=') && standing == Standing::kOtherName;
  const bool is_known = sizes_declared_in(code) || standing == Standing::kHelper || is_key;
  return is_code && (on_its_line || is_known) && is_number(tokens.next_in_list().text)
             ? ListForm::kFlat
             : ListForm::kNone;
}

void read_list(ListForm form, std::string_view code, Tokens& tokens, Cursor& cursor, Text& text) {
  const Place start = cursor.place();
  const std::uint64_t first = text.cell_count();
  const std::optional<Sizes> sizes = sizes_declared_in(code);
  Naming naming = naming_before_list(code);
  if (tokens.in_text()) naming.standing = std::max(naming.standing, Standing::kInText);
  // In `int seen[9][9] = {{0}}`, the list only clears the array.
  const bool clears = sizes && !sizes->width.empty() && tokens.rest().starts_with("{{0}}");
  ListReader reader(tokens, cursor, text);
  std::optional<Block> block;
  std::exception_ptr defect;
  try {
    if (form == ListForm::kRows) block = reader.read_rows();
    const std::uint64_t cells = form == ListForm::kFlat ? reader.read_cells(false) : 0;
    if (sizes && cells > 0) block = declared_shape(*sizes, cells);
    if (!block && cells >= (sizes ? 2 : 4) && naming.standing != Standing::kHelper)
      text.remark(start.line, msg::flat_list_left_out());
  } catch (const Error&) {
    const bool must_be_grid =
        naming.standing <= Standing::kUnnamed && (form == ListForm::kRows || sizes);
    if (naming.standing == Standing::kOtherName && cursor.ahead().starts_with("-1"))
      naming.standing = Standing::kSteps;
    if (must_be_grid || !reader.skip_rest()) throw;
    if (form == ListForm::kRows || sizes) defect = std::current_exception();
    // A flat list may be anything, so it is at fault only where nothing else is a grid.
    if (form == ListForm::kFlat) naming.standing = std::max(naming.standing, Standing::kInText);
  }
  const bool is_helper = naming.standing == Standing::kHelper;
  if (block && is_helper && !clears) text.remark(start.line, msg::list_has_other_name());
  if (!block || clears || is_helper) text.keep_cells(first);
  if (clears || is_helper || (!block && !defect)) return;
  Line& line = text.add(Line::Kind::kList, start);
  line.block = block.value_or(Block{});
  line.block.first = first;
  line.naming = std::move(naming);
  line.defect = defect;
}

}  // namespace tessera::read
