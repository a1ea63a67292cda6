#include "read/lines.hpp"

#include <algorithm>

#include "messages/library.hpp"
#include "read/damage.hpp"
#include "read/labels.hpp"
#include "read/lists.hpp"
#include "tessera/grid.hpp"

namespace tessera::read {
namespace {

using Kind = Item::Kind;
constexpr std::size_t kMostNumbersOnALine = 1 + std::size_t{Board::kMaxSide} * Board::kMaxSide;

// "[4, 0, 2, 2]," is a row.
std::string_view without_brackets(std::string_view line) {
  const std::string_view bare = trimmed(line, " \t,;");
  if (bare.size() < 2 || !is_opener(bare.front()) || !is_closer(bare.back())) return line;
  const std::string_view inner = trimmed(bare.substr(1, bare.size() - 2), " ,");
  return inner.find_first_of(" ,") != kNowhere ? inner : line;
}

// Markdown's "> ", which may also be the arrow before an answer.
std::string_view without_quote_marks(std::string_view line) {
  const std::size_t start = std::min(line.find_first_not_of("> "), line.size());
  return line.starts_with('>') ? line.substr(start) : line;
}

bool is_digits(std::string_view text) { return !text.empty() && consists_of(text, kDigits); }

}  // namespace

std::size_t LineReader::offset_of(std::string_view part) const {
  return static_cast<std::size_t>(part.data() - line_start_);
}

void LineReader::fail_at(std::string_view value) {
  std::size_t bad = 0;
  if (document_.is_fit() && fields_.values.size() == 1 && !is_packed_row(value)) {
    bad = value.find_first_not_of(is_one_of(value[0], "#.") ? "#." : "01");
    value = value.substr(bad, std::max<std::size_t>(1, first_code_point(value.substr(bad)).bytes));
    if (is_one_of(value[0], "01#.")) cursor_.fail(offset_of(value), msg::mixed_cell_styles());
  }
  cursor_.fail(offset_of(value), why_not_a_cell(value, document_.puzzle));
}

// In fit, a line that starts with # is a row unless it reads as a heading or a comment.
bool LineReader::is_drawing(std::string_view line) const {
  if (!document_.is_fit()) return false;
  line = trimmed(line);
  const auto drawn = static_cast<std::size_t>(
      std::count_if(line.begin(), line.end(), [](char c) { return is_one_of(c, "#."); }));
  if (consists_of(line, "#. \t,;|\"")) return drawn > 0;
  const std::string_view rest = line.substr(std::min(line.find_first_not_of('#'), line.size()));
  if (rest.starts_with(' ') && !is_one_of('.', rest.substr(0, 4)) &&
      !is_one_of('#', trimmed(rest, " #").substr(0, 3))) {
    return false;
  }
  const auto spaces = static_cast<std::size_t>(std::count(line.begin(), line.end(), ' '));
  return drawn >= 2 && 2 * drawn > line.size() - spaces;
}

// Blank lines, fences and rules.
bool LineReader::read_markup(std::string_view line) {
  const std::string_view bare = trimmed(line, " \t");
  const bool ruled = consists_of(bare, "-=+|:_*~ ,;") && bare.find_first_of("-=+_*~") != kNowhere;
  if (ruled && bare.find_first_of("|+") != kNowhere) {
    // A Markdown table must have a header, so a grid gets an empty one.
    auto& items = document_.items;
    if (!items.empty() && items.back().is(Kind::kRows) && items.back().block.width == 0 &&
        is_one_of('-', bare) && !is_one_of('+', bare)) {
      document_.blank_pending = items.back().after_blank;
      items.pop_back();
    }
    return true;
  }
  const bool dashes_as_cells =
      bare.find("- -") != kNowhere || bare.find("-,-") != kNowhere || bare.find("_ _") != kNowhere;
  if (ruled && dashes_as_cells) cursor_.fail(offset_of(bare), msg::dash_as_cell());
  const bool fence = (bare.starts_with("```") || bare.starts_with("~~~")) &&
                     (bare.size() == 3 || !is_digit(bare[3]));
  if (!ruled && !fence && !consists_of(line, " ")) return false;
  document_.blank_pending = true;
  return true;
}

void LineReader::add_number(Kind kind, std::string_view text) {
  // Stops endless input early. Only boards of size 1 can make so many lone numbers in a row.
  const bool continues =
      !document_.items.empty() && document_.items.back().is(Kind::kNumber) && text != "1";
  lone_numbers_ = continues ? lone_numbers_ + 1 : 0;
  if (lone_numbers_ > Board::kMaxSide) {
    cursor_.fail(0,
                 document_.is_fit() ? why_not_a_cell(text, Puzzle::kFit) : msg::board_too_large());
  }
  Item& item = document_.add(kind, cursor_.place(offset_of(text)));
  item.text = text.substr(0, 64);
  item.value = parse_number(text).value_or(Number{}).value;
}

bool LineReader::read_lone_value(std::string_view value) {
  const std::optional<Number> number = parse_number(value);
  if (document_.is_fit() && is_packed_row(value)) {
    for (const char cell : value) document_.add_cell(cell == '1' || cell == '#' ? 1 : 0);
    // Beside a row that has no separators of its own, empty fields are only margin.
    const bool is_cell = value.size() == 1;
    document_.add_row({.width = value.size(),
                       .lead = is_cell ? fields_.lead : 0,
                       .trail = is_cell ? fields_.trail : 0},
                      cursor_);
    return true;
  }
  if (!number || !number->is_count() || (document_.is_fit() && number->value <= 1)) return false;
  // No size or answer has a leading zero or so many digits.
  if (document_.is_fit() && (value[0] == '0' || value.size() > 9)) fail_at(value);
  add_number(Kind::kNumber, value);
  document_.items.back().block = {.lead = fields_.lead, .trail = fields_.trail};
  return true;
}

// pandas numbers the columns in a header, and each row at its start. True for the header.
bool LineReader::take_frame_labels() {
  auto& values = fields_.values;
  if (next_row_label_ && values.size() > 1 && values[0] == std::to_string(*next_row_label_)) {
    ++*next_row_label_;
    values.erase(values.begin());
    return false;
  }
  next_row_label_.reset();
  // A shorter header could be a row.
  if (values.size() < 3) return false;
  for (std::size_t i = 0; i < values.size(); ++i) {
    if (values[i] != std::to_string(i)) return false;
  }
  const std::string_view rest = cursor_.ahead(0);
  const std::string_view next = rest.substr(std::min(rest.find('\n'), rest.size() - 1) + 1);
  const std::string_view next_line = next.substr(0, next.find('\n'));
  Fields below;
  split_fields(next_line, below);
  const bool labels_rows = below.values.size() == values.size() + 1 && below.values[0] == "0";
  const bool follows_rows = !document_.items.empty() && !document_.blank_pending &&
                            document_.items.back().is(Kind::kRows);
  const bool heads_board = !follows_rows && below.values.size() == values.size() &&
                           values.size() > 3 && !document_.is_fit();
  if (!labels_rows && !heads_board) return false;
  if (labels_rows) next_row_label_ = 0;
  document_.blank_pending = true;
  return true;
}

bool LineReader::read_row(std::string_view line) {
  split_fields(without_brackets(line), fields_);
  const std::vector<std::string_view>& values = fields_.values;
  if (take_frame_labels()) return true;
  if (values.empty() && fields_.lead == 0) {
    document_.blank_pending = true;
    return true;
  }
  if (values.size() == 1 && !next_row_label_) {
    if (is_digits(values[0].substr(0, values[0].size() - 1)) && values[0].ends_with('.'))
      return false;
    if (read_lone_value(values[0])) return true;
  }
  const std::uint64_t first_bit = document_.cells.size();
  // A whole 2048 case on one line starts with its size, which need not be a tile.
  const std::uint64_t side = values.empty() ? 0 : parse_number(values[0]).value_or(Number{}).value;
  const bool may_be_case = !document_.is_fit() && side >= 1 && side <= values.size() &&
                           values.size() == 1 + side * side && is_digits(values[0]);
  if (!document_.is_fit() && values.size() > kMostNumbersOnALine && side > 0) {
    cursor_.fail(0, msg::board_too_large());
  }
  bool zeros = false;
  bool empties = false;
  for (const std::string_view& value : values) {
    const bool is_side = may_be_case && &value == values.data();
    const auto cell = value.empty() ? std::uint8_t{0} : parse_cell(value, document_.puzzle);
    if (!cell && !is_side) {
      document_.cells.truncate(first_bit);
      return false;
    }
    document_.add_cell(cell.value_or(kNotATile));
    empties = empties || value.empty();
    zeros = zeros || (cell == 0 && !value.empty());
  }
  if (fields_.mixed) cursor_.fail(offset_of(line), msg::mixed_separators());
  document_.writes_zeros = document_.writes_zeros || zeros;
  document_.has_inner_empty = document_.has_inner_empty || empties;
  document_.add_row({.width = values.size(), .lead = fields_.lead, .trail = fields_.trail},
                    cursor_);
  return true;
}

bool LineReader::read_label(std::string_view line) {
  using Meaning = LabelledNumber::Meaning;
  if (const std::optional<std::uint64_t> answer = answer_in_sentence(line)) {
    document_.add(Kind::kAnswer, cursor_.place()).value = answer;
    return true;
  }
  const std::optional<LabelledNumber> labelled = labelled_number(line);
  if (!labelled) {
    if (!is_answer_label(line) || line.find_first_of(kDigits) < line.find('#')) return false;
    document_.add(Kind::kAnswerLabel, cursor_.place());
    return true;
  }
  // A row may end in its answer: "2 2 0 64 => 128".
  const std::size_t row_end = line.find_first_not_of("0123456789 \t,;");
  if (row_end > 1 && is_digit(trimmed(line)[0]) &&
      row_end < offset_of(labelled->number) - offset_of(line))
    return false;
  switch (labelled->meaning) {
    case Meaning::kAnswer: add_number(Kind::kAnswer, labelled->number); break;
    case Meaning::kAnswerOrIndex: add_number(Kind::kAnswerLabel, labelled->number); break;
    case Meaning::kSize: add_number(Kind::kNumber, labelled->number); break;
    case Meaning::kOther:
      if (document_.is_fit() && labelled->number.size() > 2 && is_packed_row(labelled->number))
        return false;
      document_.add(Kind::kTitle, cursor_.place());
  }
  return true;
}

void LineReader::read_title(std::string_view line) {
  split_fields(without_brackets(line), fields_);
  const auto& values = fields_.values;
  const auto is_cell = [this](std::string_view value) {
    return value.empty() || parse_cell(value, document_.puzzle).has_value();
  };
  const auto bad = std::find_if_not(values.begin(), values.end(), is_cell);
  if (bad != values.end() &&
      (is_drawing(line) || looks_like_damaged_row(line, values, document_.puzzle))) {
    fail_at(*bad);
  }
  Item& title =
      document_.add(Kind::kTitle, cursor_.place(bad == values.end() ? 0 : offset_of(*bad)));
  title.naming = naming_in_title(line);
  const auto is_word = [](std::string_view value) {
    return value.size() > 1 && is_letter(value[1]);
  };
  if (bad == values.end() || !title.naming.roles.empty() ||
      std::count_if(values.begin(), values.end(), is_word) > 1)
    return;
  const bool packed = document_.is_fit() && values.size() == 1;
  title.text = bad->substr(0, 64);
  title.block.width = packed ? values[0].size() : values.size();
  title.has_cell = packed ? values[0].find_first_of("01") != kNowhere && values[0].size() <= 2
                          : std::any_of(values.begin(), values.end(), is_cell);
}

void LineReader::read(std::string_view line) {
  line_start_ = line.data();
  if (const std::size_t zero = line.find('\0'); zero != kNowhere) {
    document_.fail({cursor_.place(zero).line, cursor_.place(zero).column, {}}, msg::not_text());
  }
  line = without_quote_marks(line);
  if (read_markup(line)) return;
  const std::size_t hash =
      is_drawing(line) || starts_with_missing_value(line) ? kNowhere : line.find('#');
  const bool hash_comment =
      hash != kNowhere && (trimmed(line.substr(0, hash)).empty() ||
                           (line[hash - 1] == ' ' && line.substr(hash + 1).starts_with(' ')));
  const std::size_t comment = std::min(line.find("//"), hash_comment ? hash : kNowhere);
  if (comment != kNowhere && trimmed(line.substr(0, comment)).empty()) {
    read_comment(trimmed(line, " \t#/"));
    return;
  }
  line = line.substr(0, comment);
  if (const std::size_t label = label_before_row(line); label > 0) {
    document_.add(Kind::kTitle, cursor_.place()).naming = naming_in_title(line.substr(0, label));
    line.remove_prefix(label);
  }
  if (read_row(line)) return;
  const std::size_t arrow = std::min(line.find("=>"), line.find("->"));
  const std::string_view answer = arrow == kNowhere ? "" : trimmed(line.substr(arrow + 2));
  if (is_digits(answer) && !trimmed(line.substr(0, arrow), " \t=-").empty() &&
      read_row(line.substr(0, arrow))) {
    add_number(Kind::kAnswer, answer);
  } else if (!read_label(line)) {
    read_title(line);
  }
}

// A comment is never data, but a heading may name a grid or lead to an answer, and it ends a board
// as a title does.
void LineReader::read_comment(std::string_view text) {
  if (text.empty() || !is_letter(text[0]) || text.find_first_of("[{=") != kNowhere) return;
  const std::optional<LabelledNumber> labelled = labelled_number(text);
  if (labelled && labelled->meaning == LabelledNumber::Meaning::kSize) return;
  if (read_label(text)) return;
  Item& title = document_.add(Kind::kTitle, cursor_.place());
  title.naming = naming_in_title(text);
  title.is_comment = true;
}

}  // namespace tessera::read
