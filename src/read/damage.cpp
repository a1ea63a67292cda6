#include "read/damage.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"

namespace tessera::read {
namespace {

using Values = std::vector<std::string_view>;

// Mostly 0, 1, # and dots, or letters that pass for them.
bool resembles_packed_row(std::string_view field, const Alphabet& alphabet) {
  std::size_t characters = 0;
  std::size_t cell_like = 0;
  for (std::string_view rest = field; !rest.empty(); ++characters) {
    cell_like += is_one_of(rest[0], "01#.Ol") ? 1U : 0U;
    rest.remove_prefix(std::max<std::size_t>(1, first_code_point(rest).bytes));
  }
  return alphabet.packs_rows && characters >= 3 && 2 * cell_like > characters &&
         has_any(field, "01#.");
}

bool is_word(std::string_view field, const Alphabet& alphabet) {
  if (field.ends_with("번")) return true;
  if (is_missing_value(field) || resembles_packed_row(field, alphabet)) return false;
  const bool has_digit = has_any(field, kDigits);
  const auto letters = std::count_if(field.begin(), field.end(), [has_digit](char c) {
    return is_letter(c) && !(has_digit && is_one_of(c, "OolI"));
  });
  return letters >= 2;
}

// "1.", "2)", "#3", "[4]", "Q5", "4x4", "1-2", a date or a time.
bool is_label(std::string_view field, const Alphabet& alphabet) {
  const std::string_view core = trimmed(field, "#()[]<>.:*=-");
  if (core.empty() || (core.size() + 1 == field.size() && field[0] == '-')) return false;
  if (consists_of(core, kDigits))
    return core.size() < field.size() && (core.size() <= 2 || !alphabet.packs_rows);
  if (is_one_of(core[0], "QTPC") && core.size() <= 3 && consists_of(core.substr(1), kDigits))
    return true;
  const std::size_t joint = core.find_first_not_of(kDigits);
  const bool joined = joint > 0 && is_digit(core.back()) &&
                      (consists_of(core, "0123456789x*") || consists_of(core, "0123456789-/:.TZ"));
  return joined && !(alphabet.packs_rows ? consists_of(core, "01x*-/:.") : is_number(core));
}

// A date, a banner, a header such as V1,V2, or a size such as 3 x 3.
bool is_heading(std::string_view text, const Values& fields) {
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

// An assignment, a call with words in it, or a member of a JSON object.
bool is_code(std::string_view text, bool has_words) {
  const std::string_view member = trimmed(text, "[{ ");
  const std::size_t key_end =
      member.empty() || !is_quote(member[0]) ? kNowhere : member.find(member[0], 1);
  return (is_letter(text[0]) && has_any(text, has_words ? "=(" : "=")) ||
         (key_end != kNowhere && trimmed(member.substr(key_end + 1)).starts_with(':'));
}

// A row with a remark after it, or a label before it.
bool holds_a_row(const Values& fields, const Alphabet& alphabet) {
  const auto is_cell = [&](std::string_view field) {
    return !consists_of(field, ".-_") && alphabet.cell(field);
  };
  const auto is_packed = [&](std::string_view field) {
    return field.size() > 2 && is_digit(field[0]) && alphabet.is_packed_row(field);
  };
  const auto leading = std::find_if_not(fields.begin(), fields.end(), is_cell) - fields.begin();
  const auto trailing = std::find_if_not(fields.rbegin(), fields.rend(), is_cell) - fields.rbegin();
  return leading >= 2 || trailing >= 3 || is_packed(fields.front()) ||
         (is_packed(fields.back()) && fields.back()[0] == '0');
}

}  // namespace

bool is_missing_value(std::string_view field) {
  constexpr auto kNames =
      std::to_array<std::string_view>({"NaN", "nan", "NA", "N/A", "#N/A", "None", "null", "NULL",
                                       "inf", "TRUE", "FALSE", "True", "False"});
  return std::find(kNames.begin(), kNames.end(), field) != kNames.end() || field == "#NAME?" ||
         (field.size() > 3 && field.starts_with('#') && field.ends_with('!') && field[1] < 'a');
}

bool is_drawing(std::string_view line, const Alphabet& alphabet) {
  if (!alphabet.packs_rows) return false;
  line = trimmed(line, " \t>");
  const auto count = [&](char c) {
    return static_cast<std::size_t>(std::count(line.begin(), line.end(), c));
  };
  const std::size_t drawn = count('#') + count('.');
  if (consists_of(line, "#. \t,;|\"")) return drawn > 0;
  const std::string_view rest = line.substr(std::min(line.find_first_not_of('#'), line.size()));
  const bool heads_words = rest.starts_with(' ') && !has_any(rest.substr(0, 4), ".") &&
                           !has_any(trimmed(rest, " #").substr(0, 3), "#");
  return !heads_words && drawn >= 2 && 2 * drawn > line.size() - count(' ');
}

Likeness likeness_of(std::string_view line, const Values& fields, const Alphabet& alphabet) {
  std::size_t cells = 0;
  std::size_t words = 0;
  std::size_t smudges = 0;
  for (const std::string_view field : fields) {
    const std::string_view bare = trimmed(field, "[]{}()");
    const bool is_cell = !consists_of(bare, "-_") && alphabet.cell(bare);
    if (field.empty() || is_label(field, alphabet)) {
      cells += fields.size() > 2 && is_cell ? 1U : 0U;
    } else if (is_cell) {
      ++cells;
    } else if (is_word(field, alphabet)) {
      ++words;
    } else if (has_any(field, kDigits) || is_missing_value(field) || field == "..." ||
               resembles_packed_row(field, alphabet)) {
      ++smudges;
    }
  }
  const std::string_view text = trimmed(line);
  const bool packed = alphabet.packs_rows && fields.size() == 1;
  Likeness likeness = {.look = Likeness::Look::kUnclear,
                       .width = packed ? fields[0].size() : fields.size(),
                       .has_cell = packed ? has_any(fields[0], "01#") : cells > 0,
                       .wordy = words > 1};
  const bool code = is_code(text, words > 0);
  const bool mostly_cells =
      words == 0 ? cells + smudges > 0 || (fields.size() > 1 && consists_of(text, "Ool \t,;"))
                 : (cells >= 2 && cells > words) || holds_a_row(fields, alphabet);
  if (is_drawing(line, alphabet) || (mostly_cells && !code && !is_heading(text, fields))) {
    likeness.look = Likeness::Look::kDamagedRow;
  } else if (code || has_title_word(text)) {
    likeness = {};
  }
  return likeness;
}

// There are three signs of a row: a cell, its neighbours' width, and that it would make them
// square. Two are worth a remark. Under the rows, where titles are rare, letters need no cell.
Verdict verdict_on(const Likeness& line, const Neighbours& rows) {
  if (line.look == Likeness::Look::kDamagedRow) return Verdict::kDamagedRow;
  if (line.look != Likeness::Look::kUnclear || rows.above + rows.below == 0 || rows.width < 2)
    return Verdict::kTitle;
  const bool as_wide = line.width == rows.width;
  const bool completes = rows.above + 1 + rows.below == rows.width;
  if (as_wide && completes && (line.has_cell || (rows.above > 0 && !line.wordy)))
    return Verdict::kDamagedRow;
  return (as_wide && completes) || (line.has_cell && (as_wide || completes))
             ? Verdict::kDoubtfulTitle
             : Verdict::kTitle;
}

}  // namespace tessera::read
