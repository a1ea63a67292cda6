#include "read/damage.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"

namespace tessera::read {
namespace {

// What spreadsheets and notebooks write for a cell that has no value.
bool is_missing_value(std::string_view field) {
  constexpr auto kNames =
      std::to_array<std::string_view>({"NaN", "nan", "NA", "N/A", "#N/A", "None", "null", "NULL",
                                       "inf", "TRUE", "FALSE", "True", "False"});
  return std::find(kNames.begin(), kNames.end(), field) != kNames.end() || field == "#NAME?" ||
         (field.size() > 3 && field.starts_with('#') && field.ends_with('!') && field[1] < 'a');
}

// Mostly 0, 1, # and dots, or letters that pass for them.
bool resembles_packed_row(std::string_view field) {
  std::size_t characters = 0;
  std::size_t cell_like = 0;
  for (std::string_view rest = field; !rest.empty(); ++characters) {
    cell_like += is_one_of(rest[0], "01#.Ol") ? 1U : 0U;
    rest.remove_prefix(std::max<std::size_t>(1, first_code_point(rest).bytes));
  }
  return characters >= 3 && 2 * cell_like > characters &&
         field.find_first_of("01#.") != std::string_view::npos;
}

bool is_word(std::string_view field, Puzzle puzzle) {
  if (field.ends_with("번")) return true;
  if (is_missing_value(field) || (puzzle == Puzzle::kFit && resembles_packed_row(field)))
    return false;
  const bool has_digit = field.find_first_of(kDigits) != std::string_view::npos;
  const auto letters = std::count_if(field.begin(), field.end(), [has_digit](char c) {
    return is_letter(c) && !(has_digit && is_one_of(c, "OolI"));
  });
  return letters >= 2;
}

// "1.", "2)", "#3", "[4]", "Q5", "4x4", "1-2", a date or a time.
bool is_label(std::string_view field, Puzzle puzzle) {
  const std::string_view core = trimmed(field, "#()[]<>.:*=-");
  if (core.empty() || (core.size() + 1 == field.size() && field[0] == '-')) return false;
  if (consists_of(core, kDigits))
    return core.size() < field.size() && (core.size() <= 2 || puzzle == Puzzle::kSlide);
  if (is_one_of(core[0], "QTPC") && core.size() <= 3 && consists_of(core.substr(1), kDigits))
    return true;
  const std::size_t joint = core.find_first_not_of(kDigits);
  const bool joined = joint > 0 && is_digit(core.back()) &&
                      (consists_of(core, "0123456789x*") || consists_of(core, "0123456789-/:.TZ"));
  if (!joined) return false;
  if (puzzle == Puzzle::kFit) return !consists_of(core, "01x*-/:.");
  return !parse_number(core);
}

// A date, a banner, a header such as V1,V2, or a size such as 3 x 3.
bool is_heading(std::string_view text, const std::vector<std::string_view>& fields) {
  const bool is_date = text.size() > 5 && text.starts_with("20") && text[2] < '4' &&
                       is_digit(text[3]) && is_one_of(text[4], ".-/");
  const bool is_banner = text.size() > 4 && (is_one_of(text[0], "=*<") || text.starts_with("--")) &&
                         is_one_of(text.back(), "=*>-");
  const auto is_name = [](std::string_view field) {
    return field.size() > 1 && is_ascii_letter(field[0]) && !is_one_of(field[0], "OolI") &&
           !is_missing_value(field);
  };
  return is_date || is_banner ||
         (fields.size() > 1 && std::all_of(fields.begin(), fields.end(), is_name)) ||
         (fields.size() == 3 && fields[1] == "x" && fields[0] == fields[2]);
}

// A row with a remark after it, or a label before it.
bool holds_a_row(const std::vector<std::string_view>& fields, Puzzle puzzle) {
  const auto is_cell = [puzzle](std::string_view field) {
    return field != "." && parse_cell(field, puzzle);
  };
  const auto is_packed = [puzzle](std::string_view field) {
    return puzzle == Puzzle::kFit && field.size() > 2 && consists_of(field, "01");
  };
  const auto leading = std::find_if_not(fields.begin(), fields.end(), is_cell) - fields.begin();
  const auto trailing = std::find_if_not(fields.rbegin(), fields.rend(), is_cell) - fields.rbegin();
  return leading >= 2 || trailing >= 3 || is_packed(fields.front()) ||
         (is_packed(fields.back()) && fields.back()[0] == '0');
}

}  // namespace

bool starts_with_missing_value(std::string_view line) {
  line = trimmed(line, " \t,;|\"");
  return is_missing_value(line.substr(0, line.find_first_of(" \t,;|\"")));
}

bool looks_like_damaged_row(std::string_view line, const std::vector<std::string_view>& fields,
                            Puzzle puzzle) {
  std::size_t cells = 0;
  std::size_t words = 0;
  std::size_t smudges = 0;
  for (const std::string_view field : fields) {
    const std::string_view bare = trimmed(field, "[]{}()");
    if (field.empty() || is_label(field, puzzle)) {
      cells += fields.size() > 2 && parse_cell(bare, puzzle) ? 1U : 0U;
    } else if (parse_cell(bare, puzzle)) {
      ++cells;
    } else if (is_word(field, puzzle)) {
      ++words;
    } else if (field.find_first_of(kDigits) != std::string_view::npos || is_missing_value(field) ||
               field == "..." || (puzzle == Puzzle::kFit && resembles_packed_row(field))) {
      ++smudges;
    }
  }
  const std::string_view text = trimmed(line);
  if (fields.empty() || is_heading(text, fields)) return false;
  if (is_letter(text[0]) && text.find_first_of(words == 0 ? "=" : "=(") != std::string_view::npos)
    return false;  // Code.
  if (words == 0)
    return cells + smudges > 0 || (fields.size() > 1 && consists_of(text, "Ool \t,;"));
  return (cells >= 2 && cells > words) || holds_a_row(fields, puzzle);
}

}  // namespace tessera::read
