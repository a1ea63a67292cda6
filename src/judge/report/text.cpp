#include <algorithm>
#include <set>

#include "draw/layout.hpp"
#include "judge/report/parts.hpp"
#include "judge/report/report.hpp"
#include "messages/report.hpp"

namespace tessera::judge {
namespace {

constexpr int kSourceLinesInTerminal = 36;

std::string indented(std::string_view text) {
  return concat("    ", replaced(std::string(text), "\n", "\n    "), '\n');
}

class TextReport {
 public:
  TextReport(const Problem& problem, const Report& report, Locale locale,
             const draw::Terminal& terminal)
      : problem_(problem), report_(report), locale_(locale), terminal_(terminal) {}

  std::string write_start() {
    add_heading(headline(report_));
    if (report_.failure) add_counterexample(*report_.failure);
    return text_;
  }

  std::string write() {
    write_start();
    if (report_.compile_error) {
      text_ += concat('\n', report_.compile_error->in(locale_), '\n',
                      report_.evidence.empty() ? "" : "\n");
    }
    if (report_.compile_error || report_.verdict == Verdict::kSkipped) {
      add_bullets(report_.evidence);
      return text_;
    }
    for (const Finding& finding : findings_to_show(report_)) add_finding(finding);
    if (report_.profile) add_profile(*report_.profile);
    if (shows_questions(report_)) {
      add_heading(msg::questions_heading());
      add_block(questions_text(report_.questions, locale_));
    }
    add_bullets(report_.evidence);
    if (report_.failure) {
      if (const auto proof = proof_of(problem_, *report_.failure, locale_))
        start_paragraph() += draw::to_terminal(*proof, terminal_);
    }
    start_paragraph() += footer(report_).in(locale_) + '\n';
    if (const std::optional<std::string> repeat = repeat_text(problem_, report_)) {
      start_paragraph();
      add_heading(msg::repeat_heading());
      text_ += *repeat + '\n';
    }
    return text_;
  }

 private:
  std::string& start_paragraph() { return text_ += text_.ends_with("\n\n") ? "" : "\n"; }

  void add_heading(const Message& heading) {
    const std::string line = heading.in(locale_);
    text_ += terminal_.colour ? concat("\x1b[1m", line, "\x1b[0m\n") : line + '\n';
  }

  // A sentence is wrapped; what follows its first line is a program's, and is kept as it is.
  void add_sentence(const std::string& text, std::size_t indent) {
    const std::size_t end = std::min(text.find('\n'), text.size());
    text_ += draw::wrapped(text.substr(0, end), terminal_.width, indent);
    if (end < text.size()) text_ += indented(text.substr(end + 1));
  }

  void add_bullets(const Messages& sentences) {
    for (const Message& sentence : sentences) add_sentence("- " + sentence.in(locale_), 2);
  }

  void add_counterexample(const Run& failure) {
    text_ += '\n';
    add_heading(msg::input_heading());
    text_ += input_text(problem_.terms, failure).in(locale_) + "\n\n";
    add_output(msg::expected_label(), expected_text(failure).in(locale_));
    add_output(msg::got_label(), got_text(failure).in(locale_));
    text_ += '\n';
  }

  void add_output(const Message& label, const std::string& output) {
    text_ += label.in(locale_) + ':';
    text_ += output.find('\n') == std::string::npos ? concat(' ', output, '\n')
                                                    : '\n' + indented(output);
  }

  void add_block(const std::string& lines) {
    if (!lines.empty()) start_paragraph() += indented(trimmed(lines, "\n")) + '\n';
  }

  void add_finding(const Finding& finding) {
    add_heading(
        Message::of(trimmed(draw::wrapped(finding.text.in(locale_), terminal_.width), "\n")));
    if (finding.edit) text_ += edit_text(*finding.edit);
    if (!finding.exhibits.empty()) add_block(exhibits_text(finding.exhibits, locale_));
    for (const Message& detail : finding.details) add_sentence(detail.in(locale_), 0);
    const std::string excerpt =
        excerpt_text(excerpt_of(report_.source, finding, kSourceLinesInTerminal));
    if (excerpts_.insert(excerpt).second) add_block(excerpt);
    start_paragraph();
  }

  void add_profile(const Profile& profile) {
    add_heading(Message::of(
        trimmed(draw::wrapped(profile_heading(profile).in(locale_), terminal_.width), "\n")));
    for (const Message& advice : profile.advice) add_sentence(advice.in(locale_), 0);
    add_block(profile_text(report_.source, profile));
    start_paragraph();
  }

  const Problem& problem_;
  const Report& report_;
  Locale locale_;
  const draw::Terminal& terminal_;
  std::string text_;
  std::set<std::string> excerpts_;  // Each is shown once.
};

}  // namespace

std::string report_text(const Problem& problem, const Report& report, Locale locale,
                        const draw::Terminal& terminal) {
  return TextReport(problem, report, locale, terminal).write();
}

std::string report_text_start(const Problem& problem, const Report& report, Locale locale,
                              const draw::Terminal& terminal) {
  return TextReport(problem, report, locale, terminal).write_start();
}

std::string report_gnu(const Report& report, Locale locale) {
  std::string lines;
  const auto add = [&](int line, std::string text) {
    const std::string brief =
        report.failure && lines.empty() ? case_in_brief(*report.failure, locale) : "";
    if (!text.ends_with(brief)) text += " | " + brief;
    lines +=
        concat(printable(report.path.empty() ? report.solution : report.path), ':',
               std::max(line, 1), report.verdict == Verdict::kAccepted ? ": note: " : ": error: ",
               printable(replaced(std::move(text), "\n", " / ")), '\n');
  };
  for (const Finding& finding : report.findings) {
    add(finding.line > 0 ? finding.line : finding.place.value_or(Place{}).first_line,
        finding.text.in(locale) +
            (finding.edit ? concat(": ", trimmed(finding.edit->hunks[0].after)) : ""));
  }
  if (!lines.empty()) return lines;
  const bool has_profile = report.profile && !report.profile->lines.empty();
  const std::string summary = report.compile_error
                                  ? compile_error_line(*report.compile_error, locale)
                              : has_profile ? profile_heading(*report.profile).in(locale)
                                            : summary_of(report, locale);
  add(has_profile ? report.profile->lines[0].line : report.faulty_line,
      concat(verdict_code(report.verdict), " (", verdict_words(report.verdict).in(locale), ')',
             summary.empty() ? "" : ": ", summary));
  return lines;
}

std::string report_table(const std::vector<Result>& results, Locale locale) {
  using Row = std::vector<std::string>;
  std::vector<Row> rows = {{msg::column_solution().in(locale), msg::column_problem().in(locale),
                            msg::column_verdict().in(locale), "ms", "MiB",
                            msg::column_mistake().in(locale)}};
  for (const auto& [problem, report, person, page] : results) {
    const bool is_thin = report.verdict == Verdict::kAccepted && !report.doubts.empty();
    rows.push_back({printable(report.solution),
                    problem->terms.id.empty() ? "-" : printable(problem->terms.id),
                    std::string(verdict_code(report.verdict)), std::to_string(report.max_ms),
                    std::to_string(report.max_mib),
                    is_thin ? msg::thin_evidence().in(locale) : report.diagnosis.value_or("-")});
  }
  const bool has_one_problem = problems_in(results).size() == 1;
  std::vector<std::size_t> widths(rows[0].size());
  for (Row& row : rows) {
    if (has_one_problem) row.erase(row.begin() + 1);
    for (std::size_t i = 0; i < row.size(); ++i)
      widths[i] = std::max(widths[i], draw::display_width(row[i]));
  }
  std::string text;
  for (const Row& row : rows) {
    for (std::size_t i = 0; i + 1 < row.size(); ++i) text += draw::padded(row[i], widths[i] + 2);
    text += row.back() + '\n';
  }
  return text;
}

}  // namespace tessera::judge
