#include "read/fields.hpp"

#include <algorithm>

#include "read/alphabet.hpp"

namespace tessera::read {
namespace {

constexpr std::string_view kNotValue = " \t,;|\"'`";

bool is_gap(char c) { return !is_digit(c) && is_one_of(c, kNotValue); }

bool between_digits(std::string_view text, std::size_t at) {
  return at > 0 && at + 1 < text.size() && is_digit(text[at - 1]) && is_digit(text[at + 1]);
}

std::size_t end_of_value(std::string_view line, std::size_t at, bool keeps_commas) {
  while (at < line.size() &&
         (!is_gap(line[at]) || (line[at] == ',' && keeps_commas && between_digits(line, at))))
    ++at;
  return at;
}

// The separator that makes an empty cell when it is doubled; a space if there is none.
char hard_separator(std::string_view line, std::string_view inner) {
  for (const char candidate : {';', '|'}) {
    if (is_one_of(candidate, inner)) return candidate;
  }
  // Tabs count only where they stand alone between values; otherwise they line things up.
  bool tabs_alone = is_one_of('\t', inner);
  for (std::size_t at = 0; tabs_alone && at < inner.size(); ++at) {
    if (inner[at] == ',') tabs_alone = between_digits(inner, at);
    if (inner[at] != ' ' || is_gap(inner[at - 1])) continue;
    tabs_alone = inner[inner.find_first_not_of(' ', at)] == '\t';
  }
  if (tabs_alone) return '\t';
  if (is_one_of(',', inner)) return ',';
  if (is_one_of(' ', inner) || is_one_of('\t', inner)) return ' ';
  const std::size_t edge = line.find_first_of(",;|\t");
  return edge == std::string_view::npos ? ' ' : line[edge];
}

// Whether "2,0 4,0" could be two decimals as well as four cells.
bool could_be_decimals(const std::vector<std::string_view>& values) {
  for (std::size_t i = 0; i < values.size(); i += 2) {
    if (i + 1 == values.size() || !consists_of(values[i + 1], "0")) return false;
  }
  return true;
}

}  // namespace

void split_fields(std::string_view line, Fields& fields) {
  fields.values.clear();
  const std::string_view inner = trimmed(line, kNotValue);
  const char hard = hard_separator(line, inner);
  // A quoted comma is part of a number, unless the quotes are around the whole row.
  const bool quotes_group = inner.find_first_of("\"'") != std::string_view::npos;
  std::size_t hard_count = 0;
  bool quoted = false;
  bool spaces_alone = false;
  bool other_kind = false;
  bool stray = false;
  fields.lead = 0;
  for (std::size_t at = 0; at < line.size();) {
    const char c = line[at];
    if (is_gap(c)) {
      if (is_quote(c)) quoted = !quoted;
      if (c == hard && c != ' ') ++hard_count;
      stray = stray || (c != hard && is_one_of(c, ",;|"));
      ++at;
      continue;
    }
    const std::size_t start = at;
    const bool keeps_commas = hard != ',' || (quoted && quotes_group);
    at = end_of_value(line, at, keeps_commas);
    if (fields.values.empty()) {
      fields.lead = hard_count;
    } else {
      spaces_alone = spaces_alone || (hard != ' ' && hard_count == 0);
      other_kind = other_kind || stray;
      for (; hard_count > 1; --hard_count) fields.values.push_back(line.substr(start, 0));
    }
    fields.values.push_back(line.substr(start, at - start));
    hard_count = 0;
    stray = false;
  }
  fields.trail = fields.values.empty() ? 0 : hard_count;
  if (fields.values.empty() && hard_count > 0) fields.lead = hard_count + 1;
  if (hard == '|' && trimmed(line).starts_with('|')) {  // A table's borders are not separators.
    fields.lead -= std::min<std::size_t>(fields.lead, fields.values.empty() ? 2 : 1);
    fields.trail -= std::min<std::size_t>(fields.trail, 1);
  }
  fields.mixed = other_kind || (spaces_alone && (hard != ',' || could_be_decimals(fields.values)));
}

}  // namespace tessera::read
