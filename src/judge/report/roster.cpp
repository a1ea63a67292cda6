// A class at a glance: a spreadsheet, and an index of its reports.
#include <algorithm>
#include <map>
#include <set>

#include "draw/html.hpp"
#include "draw/layout.hpp"
#include "judge/report/parts.hpp"
#include "judge/report/report.hpp"
#include "messages/report.hpp"

namespace tessera::judge {
namespace {

constexpr std::size_t kMostCharactersInACell = 200;

// A spreadsheet runs a cell that starts with a sign, even after spaces or inside quotes.
std::string csv_cell(std::string_view text) {
  const std::string cell = printable(replaced(std::string(text), "\n", " / "), SIZE_MAX);
  const std::string_view start = trimmed(cell);
  const auto signs = {"=", "+", "-", "@", "＝", "＋", "－", "＠"};
  const bool is_formula = std::any_of(signs.begin(), signs.end(),
                                      [&](const char* sign) { return start.starts_with(sign); });
  return concat('"', is_formula ? "'" : "", replaced(cell, "\"", "\"\""), '"');
}

// Each kind once, in the report's order.
std::vector<std::string> kinds_in(const Report& report) {
  std::vector<std::string> kinds;
  for (const Finding& finding : report.findings) {
    if (std::find(kinds.begin(), kinds.end(), id_of(finding.kind)) == kinds.end())
      kinds.emplace_back(id_of(finding.kind));
  }
  return kinds;
}

// The one sentence that says most.
std::string summary_of(const Report& report, Locale locale) {
  const std::vector<Finding> findings = findings_to_show(report);
  const std::string text = report.compile_error     ? report.compile_error->in(locale)
                           : !findings.empty()      ? findings[0].text.in(locale)
                           : !report.doubts.empty() ? report.doubts[0].in(locale)
                           : report.evidence.empty() || report.verdict == Verdict::kAccepted
                               ? ""
                               : report.evidence[0].in(locale);
  // A line that ends in a colon leads to the next.
  const std::size_t end = text.find(
      '\n', contains(text.substr(0, text.find('\n') + 1), ":\n") ? text.find('\n') + 1 : 0);
  return printable(text.substr(0, end), kMostCharactersInACell);
}

}  // namespace

std::string report_csv(const std::vector<Report>& reports, Locale locale) {
  // Without the byte-order mark, Excel reads Korean in the system's code page.
  std::string csv =
      "\xEF\xBB\xBFsolution,verdict,diagnosis,findings,case,expected,got,summary,max_ms,max_"
      "mib\r\n";
  for (const Report& report : reports) {
    std::string kinds;
    for (const std::string& kind : kinds_in(report)) kinds += (kinds.empty() ? "" : " ") + kind;
    const Run failure = report.failure.value_or(Run{});
    for (const std::string& cell :
         {report.solution, std::string(verdict_code(report.verdict)),
          std::string(report.diagnosis.value_or("")), kinds, report.saved_case.value_or(""),
          printable_lines(failure.expected, kMostCharactersInACell), failure.got,
          summary_of(report, locale)})
      csv += csv_cell(cell) + ',';
    csv += concat(report.max_ms, ',', report.max_mib, "\r\n");
  }
  return csv;
}

std::string page_name(const Report& report, std::size_t index) {
  constexpr std::size_t kLongest = 60;
  std::string name;
  for (const char c : report.solution) {
    const bool is_plain = is_digit(c) || is_ascii_letter(c);
    if (is_plain || !name.ends_with('-')) name += is_plain ? c : '-';
  }
  return concat(
      index + 1, '-',
      trimmed(std::string_view(name).substr(name.size() - std::min(name.size(), kLongest)), "-"),
      ".html");
}

std::string report_index(const Problem& problem, const std::vector<Report>& reports,
                         Locale locale) {
  std::map<std::string, std::vector<std::size_t>> by_topic;
  for (std::size_t i = 0; i < reports.size(); ++i) {
    std::vector<std::string> topics = kinds_in(reports[i]);
    if (const auto& diagnosis = reports[i].diagnosis) topics.emplace_back(*diagnosis);
    if (!reports[i].doubts.empty()) topics.push_back(msg::thin_evidence().in(locale));
    if (topics.empty()) topics.push_back(verdict_words(reports[i].verdict).in(locale));
    for (const std::string& topic : std::set(topics.begin(), topics.end()))
      by_topic[topic].push_back(i);
  }
  // What most of the class got wrong comes first, and those who passed last.
  std::vector<std::pair<std::string, std::vector<std::size_t>>> groups(by_topic.begin(),
                                                                       by_topic.end());
  const auto weight = [&](const std::vector<std::size_t>& members) {
    return reports[members[0]].verdict == Verdict::kAccepted ? 0 : members.size();
  };
  std::stable_sort(groups.begin(), groups.end(), [&](const auto& a, const auto& b) {
    return weight(a.second) > weight(b.second);
  });
  const auto passed = std::count_if(reports.begin(), reports.end(), [](const Report& one) {
    return one.verdict == Verdict::kAccepted;
  });
  std::string body = concat("<p>", msg::class_summary(passed, reports.size()).in(locale), "</p>\n");
  for (const auto& [topic, members] : groups) {
    body += concat("<h2>", draw::escaped(topic), " (", members.size(), ")</h2>\n<ul>\n");
    for (const std::size_t i : members) {
      body += concat("<li><a href=\"", page_name(reports[i], i), "\">",
                     draw::escaped(printable(reports[i].solution)), "</a> ",
                     verdict_code(reports[i].verdict), ' ',
                     draw::escaped(summary_of(reports[i], locale)), "</li>\n");
    }
    body += "</ul>\n";
  }
  return draw::html_page(concat("tessera check ", problem.terms.id), body, locale);
}

}  // namespace tessera::judge
