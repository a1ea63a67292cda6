#include "judge/report.hpp"

#include <algorithm>
#include <array>

#include "draw/html.hpp"
#include "judge/evidence.hpp"

namespace tessera::judge {
namespace {

struct VerdictName {
  std::string_view code;
  Phrase words;
};

constexpr std::array<VerdictName, 7> kVerdicts = {
    {{"AC", {"no failure found", "틀린 곳을 찾지 못함"}},
     {"WA", {"wrong answer", "틀렸습니다"}},
     {"RE", {"runtime error", "런타임 에러"}},
     {"TLE", {"time limit exceeded", "시간 초과"}},
     {"MLE", {"memory limit exceeded", "메모리 초과"}},
     {"OLE", {"output limit exceeded", "출력 초과"}},
     {"CE", {"compile error", "컴파일 에러"}}}};
constexpr Phrase kInput = {"Input", "입력"};
constexpr Phrase kExpected = {"Expected", "정답"};
constexpr Phrase kGot = {"Got", "출력"};

std::string headline(const Report& report, Language language) {
  const VerdictName& name = kVerdicts.at(static_cast<std::size_t>(report.verdict));
  return concat(printable(report.solution), ": ", name.code, " (", say(language, name.words), ')');
}

std::string findings_heading(const Report& report, Language language) {
  if (report.diagnosis) return say(language, {"Mistake: {0}", "원인: {0}"}, *report.diagnosis);
  return say(language, {"Evidence", "단서"});
}

std::string got_text(const Run& failure, Language language) {
  return failure.got.empty() ? say(language, {"(nothing)", "(없음)"}) : failure.got;
}

std::string footer(const Report& report, Language language) {
  return say(language, {"{0} run{0s}, seed {1}", "실행 {0}번, 시드 {1}"}, report.runs, report.seed);
}

// Why the expected answer holds.
draw::Picture proof_of(const Problem& problem, const Case& one, Language language) {
  draw::Picture picture =
      problem.is_fit()
          ? draw::picture_of_fit(to_bit_grid(one.board), to_bit_grid(one.table), {}, language)
          : draw::picture_of_moves(to_board(one.board), shortest_moves(problem, one), language);
  picture.heading = say(language, {"The right answer: {0}", "풀이: {0}"}, picture.heading);
  return picture;
}

std::string indented(std::string_view text) {
  std::string lines = "    ";
  for (const char c : text) lines += c == '\n' ? "\n    " : std::string(1, c);
  return lines + '\n';
}

// A sentence is wrapped; a message of several lines is a program's, and is kept as it is.
std::string bullet(const std::string& text, std::size_t width) {
  const std::size_t end = std::min(text.find('\n'), text.size());
  std::string lines = draw::wrapped("- " + text.substr(0, end), width, 2);
  return end < text.size() ? lines + indented(text.substr(end + 1)) : lines;
}

}  // namespace

std::string_view verdict_code(Verdict verdict) {
  return kVerdicts.at(static_cast<std::size_t>(verdict)).code;
}

std::string report_text(const Problem& problem, const Report& report, Language language,
                        const draw::Terminal& terminal) {
  const auto bold = [&](const std::string& line) {
    return terminal.colour ? concat("\x1b[1m", line, "\x1b[0m\n") : line + '\n';
  };
  std::string text = bold(headline(report, language));
  if (report.verdict == Verdict::kCompileError)
    return concat(text, '\n', report.evidence.at(0), '\n');
  if (report.failure) {
    const Run& failure = *report.failure;
    const std::string got = got_text(failure, language);
    text +=
        concat('\n', bold(say(language, kInput)), problem.text(failure.input), '\n',
               say(language, kExpected), ": ", failure.expected, '\n', say(language, kGot), ':',
               got.find('\n') == std::string::npos ? concat(' ', got, '\n') : '\n' + indented(got),
               '\n', bold(findings_heading(report, language)));
  }
  for (const std::string& sentence : report.evidence) text += bullet(sentence, terminal.width);
  // A screenful of boards helps nobody to see why a program is slow.
  if (report.failure && (report.failure->answered() || report.failure->input.side() <= 8)) {
    text += '\n' + draw::to_terminal(proof_of(problem, report.failure->input, language), terminal);
  }
  return concat(text, '\n', footer(report, language), '\n');
}

std::string report_table(const std::vector<Report>& reports, Language language) {
  using Row = std::array<std::string, 5>;
  std::vector<Row> rows = {{say(language, {"solution", "풀이"}), say(language, {"verdict", "결과"}),
                            "ms", "MiB", say(language, {"mistake", "원인"})}};
  for (const Report& report : reports) {
    rows.push_back({printable(report.solution), std::string(verdict_code(report.verdict)),
                    std::to_string(report.max_ms), std::to_string(report.max_mib),
                    report.diagnosis.value_or("-")});
  }
  std::array<std::size_t, 5> widths{};
  for (const Row& row : rows) {
    for (std::size_t i = 0; i < row.size(); ++i)
      widths[i] = std::max(widths[i], draw::display_width(row[i]));
  }
  std::string text;
  for (const Row& row : rows) {
    for (std::size_t i = 0; i + 1 < row.size(); ++i)
      text += row[i] + std::string(widths[i] + 2 - draw::display_width(row[i]), ' ');
    text += row.back() + '\n';
  }
  return text;
}

std::string report_html(const Problem& problem, const std::vector<Report>& reports,
                        Language language) {
  const auto element = [](std::string_view tag, std::string_view text) {
    return concat('<', tag, '>', draw::escaped(text), "</", tag, ">\n");
  };
  std::string body = reports.size() > 1 ? element("pre", report_table(reports, language)) : "";
  for (const Report& report : reports) {
    body += element("h2", headline(report, language));
    if (report.failure) {
      body += element("h3", say(language, kInput)) +
              element("pre", problem.text(report.failure->input));
      body +=
          element("pre", concat(say(language, kExpected), ": ", report.failure->expected, '\n',
                                say(language, kGot), ": ", got_text(*report.failure, language)));
      body += element("h3", findings_heading(report, language));
    }
    for (const std::string& sentence : report.evidence)
      body += element(sentence.find('\n') == std::string::npos ? "p" : "pre", sentence);
    if (report.failure) {
      const draw::Picture proof = proof_of(problem, report.failure->input, language);
      body += element("h3", proof.heading) + draw::stepper_html(proof);
    }
    body += element("p", footer(report, language));
  }
  return draw::html_page(concat("tessera check ", problem.id), body, language);
}

}  // namespace tessera::judge
