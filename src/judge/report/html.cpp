#include "draw/html.hpp"

#include "draw/layout.hpp"
#include "judge/report/parts.hpp"
#include "judge/report/report.hpp"
#include "messages/report.hpp"

namespace tessera::judge {
namespace {

constexpr int kSourceLinesOnPage = 120;

std::string element(std::string_view tag, std::string_view text) {
  return concat('<', tag, '>', draw::escaped(text), "</", tag, ">\n");
}

std::string paragraphs(const Messages& sentences, Locale locale) {
  std::string html;
  for (const Message& sentence : sentences) {
    const std::string text = sentence.in(locale);
    html += element(text.find('\n') == std::string::npos ? "p" : "pre", text);
  }
  return html;
}

}  // namespace

std::string report_section(const Problem& problem, const Report& report, Locale locale) {
  std::string html = element("h2", headline(report).in(locale));
  if (report.compile_error) html += element("pre", report.compile_error->in(locale));
  if (report.failure) {
    const Run& failure = *report.failure;
    html += element("h3", msg::input_heading().in(locale)) +
            element("pre", input_text(problem.terms, failure).in(locale));
    html += element(
        "pre", concat(msg::expected_label().in(locale), ": ", expected_text(failure).in(locale),
                      '\n', msg::got_label().in(locale), ": ", got_text(failure).in(locale)));
  }
  for (const Finding& finding : findings_to_show(report)) {
    html += element("h3", finding.text.in(locale));
    if (finding.edit) html += element("pre", edit_text(*finding.edit));
    if (!finding.exhibits.empty()) html += element("pre", exhibits_text(finding.exhibits, locale));
    html += paragraphs(finding.details, locale);
    if (const std::string lines = source_excerpt(report.source, finding, kSourceLinesOnPage);
        !lines.empty())
      html += element("pre", lines);
    html += steps_html(finding.steps, locale);
  }
  if (const std::optional<Profile>& profile = report.profile) {
    html +=
        element("h3", profile_heading(*profile).in(locale)) + paragraphs(profile->advice, locale);
    if (!profile->lines.empty()) html += element("pre", profile_text(report.source, *profile));
  }
  if (shows_questions(report)) {
    html += element("h3", msg::questions_heading().in(locale)) +
            element("pre", questions_text(report.questions, locale));
  }
  html += paragraphs(report.evidence, locale);
  if (report.failure) {
    if (const auto proof = proof_of(problem, *report.failure, locale))
      html += element("h3", proof->heading) + draw::stepper_html(*proof);
  }
  html += element("p", footer(report).in(locale));
  if (const std::optional<std::string> repeat = repeat_text(problem, report))
    html += element("h3", msg::repeat_heading().in(locale)) + element("pre", *repeat);
  return html;
}

std::string report_html(const Problem& problem, const std::vector<Report>& reports, Locale locale) {
  std::string body = reports.size() > 1 ? element("pre", report_table(reports, locale)) : "";
  for (const Report& report : reports) body += report_section(problem, report, locale);
  return draw::html_page(concat("tessera check ", problem.terms.id), body, locale);
}

}  // namespace tessera::judge
