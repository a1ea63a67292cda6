// A class as a spreadsheet.
#include <algorithm>

#include "judge/report/parts.hpp"

namespace tessera::judge {
namespace {

constexpr std::size_t kMostCharactersInACell = 200;
// Excel shows a longer number with an exponent, and keeps only 15 digits of it.
constexpr std::size_t kLongestPlainNumber = 11;
constexpr std::size_t kLongestTextInAFormula = 255;

bool has_only(std::string_view text, std::string_view letters) {
  return !text.empty() && text.find_first_not_of(letters) == std::string_view::npos;
}

// Whether a spreadsheet shows it as it is written.
bool is_plain_number(std::string_view text) {
  if (text.starts_with('-') && text != "-0") text.remove_prefix(1);
  const std::string_view whole = text.substr(0, text.find('.'));
  const std::string_view rest = text.substr(whole.size());
  return text.size() <= kLongestPlainNumber && has_only(whole, "0123456789") &&
         (whole == "0" || whole[0] != '0') &&
         (rest.empty() || (has_only(rest.substr(1), "0123456789") && !rest.ends_with('0')));
}

// A spreadsheet runs a cell that starts with a sign, even after spaces or inside quotes.
std::string csv_cell(std::string_view text) {
  const std::string cell = printable(replaced(std::string(text), "\n", " / "), SIZE_MAX);
  const std::string_view start = trimmed(cell);
  const auto signs = {"=", "+", "-", "@", "＝", "＋", "－", "＠"};
  const bool is_formula = std::any_of(signs.begin(), signs.end(),
                                      [&](const char* sign) { return start.starts_with(sign); });
  return concat('"', is_formula ? "'" : "", replaced(cell, "\"", "\"\""), '"');
}

// What it would round, or take for a date, is written as a formula that only quotes it.
std::string answer_cell(const std::string& text) {
  if (is_plain_number(text)) return concat('"', text, '"');
  if (!has_only(text, "0123456789.eE+-/:") || text.find_first_of("0123456789") == std::string::npos)
    return csv_cell(text);
  return text.size() <= kLongestTextInAFormula ? concat(R"("="")", text, R"(""")")
                                               : csv_cell('\'' + text);
}

// Each once, in the report's order.
std::string kinds_in(const Report& report) {
  std::string kinds = " ";
  for (const Finding& finding : report.findings) {
    if (!contains(kinds, concat(' ', id_of(finding.kind), ' ')))
      kinds += concat(id_of(finding.kind), ' ');
  }
  return std::string(trimmed(kinds));
}

}  // namespace

std::string report_csv(const std::vector<Result>& results, Locale locale) {
  // Without the byte-order mark, Excel reads Korean in the system's code page.
  std::string csv =
      "\xEF\xBB\xBFsolution,verdict,diagnosis,findings,case,expected,got,summary,max_ms,max_mib,"
      "problem,runs\r\n";
  for (const auto& [problem, report, person, page] : results) {
    const Run failure = report.failure.value_or(Run{});
    for (const std::string& cell :
         {csv_cell(report.solution), csv_cell(verdict_code(report.verdict)),
          csv_cell(report.diagnosis.value_or("")), csv_cell(kinds_in(report)),
          csv_cell(report.saved_case.value_or("")),
          answer_cell(printable_lines(failure.expected, kMostCharactersInACell)),
          answer_cell(failure.got),
          csv_cell(printable(summary_of(report, locale), kMostCharactersInACell))})
      csv += cell + ',';
    csv += concat(report.max_ms, ',', report.max_mib, ',', csv_cell(problem->terms.id), ',',
                  report.runs, "\r\n");
  }
  return csv;
}

}  // namespace tessera::judge
