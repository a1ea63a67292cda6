// A report as a page. assets/report.css has its style.
#include "draw/html.hpp"

#include <bit>
#include <cmath>

#include "assets/report_css.hpp"
#include "draw/layout.hpp"
#include "grid/access.hpp"
#include "judge/report/parts.hpp"
#include "judge/report/report.hpp"
#include "messages/report.hpp"

namespace tessera::judge {
namespace {

constexpr int kSourceLinesOnPage = 120;

// `cell` gives each one's element.
template <typename Grid, typename Draw>
std::string grid_html(const Grid& grid, const Draw& cell) {
  std::string html;
  for (std::size_t row = 0; row < grid.size(); ++row) {
    std::string cells;
    for (std::size_t column = 0; column < grid[row].size(); ++column) cells += cell(row, column);
    html += tagged("tr", cells);
  }
  return tagged(R"(div class="scrolls")", tagged(R"(table class="grid")", html));
}

// A tile has its colour, and a frame where it differs from the `right` board's.
std::string exhibit_html(const Exhibit& exhibit, const Rows& right) {
  return grid_html(exhibit.rows, [&](std::size_t row, std::size_t column) {
    const std::int64_t value = exhibit.rows[row][column];
    if (!exhibit.has_numbers) return element(value == 0 ? "td" : R"(td class="on")", "");
    std::string start = right.size() == exhibit.rows.size() && right[row][column] != value
                            ? R"(td class="differs")"
                            : "td";
    if (const auto tile = static_cast<std::uint64_t>(value);
        value > 0 && std::has_single_bit(tile)) {
      const draw::Colour colour = draw::colour_of({draw::Mark::Kind::kTile, level_of(tile)});
      start += concat(R"( style="background:)", colour.hex(),
                      ";color:", colour.is_dark() ? "#fff" : "#1c2430", '"');
    }
    return element(start, value == 0 ? "" : concat(value));
  });
}

std::string excerpt_html(const Excerpt& excerpt) {
  std::string html;
  int number = excerpt.first_line;
  for (const std::string& line : excerpt.lines) {
    html += element(
        concat(number == excerpt.marked_line ? "mark" : "span", R"( data-line=")", number, '"'),
        line + '\n');
    ++number;
  }
  return html.empty() ? "" : tagged(R"(pre class="code")", html + (excerpt.is_cut ? "…" : ""));
}

std::string edit_html(const SmallEdit& edit) {
  const std::string text = edit_text(edit);
  std::string html;
  for (const std::string_view line : split(text, '\n'))
    html += element(line[0] == '-' ? "del" : line[0] == '+' ? "ins" : "span", concat(line, '\n'));
  return tagged(R"(pre class="code")", html);
}

class HtmlReport {
 public:
  HtmlReport(const Problem& problem, const Report& report, Locale locale)
      : problem_(problem), report_(report), locale_(locale) {}

  [[nodiscard]] std::string write() const {
    const bool passes = report_.verdict == Verdict::kAccepted;
    std::string html = say(!passes                ? R"(h2 class="bad")"
                           : report_.knows_answer ? R"(h2 class="good")"
                                                  : "h2",
                           headline(report_));
    if (report_.compile_error) html += say("pre", *report_.compile_error);
    if (report_.failure) html += run_html(*report_.failure);
    for (const Finding& finding : findings_to_show(report_)) html += finding_html(finding);
    if (report_.profile) html += profile_html(*report_.profile);
    if (shows_questions(report_)) html += questions_html();
    html += paragraphs(report_.evidence);
    if (const auto proof =
            report_.failure ? proof_of(problem_, *report_.failure, locale_) : std::nullopt)
      html += tagged("section", element("h3", proof->heading) + draw::stepper_html(*proof));
    if (const std::optional<std::string> repeat = repeat_text(problem_, report_))
      html += tagged("section", say("h3", msg::repeat_heading()) + element("pre", *repeat));
    if (!report_.is_trial) html += say(R"(p class="soft")", footer(report_));
    return tagged(R"(article class="report")", html) + '\n';
  }

 private:
  [[nodiscard]] std::string say(std::string_view start, const Message& message) const {
    return element(start, message.in(locale_));
  }

  [[nodiscard]] std::string box(const Message& title, const std::string& html) const {
    return tagged("div", say("h4", title) + html);
  }

  // What follows a sentence's first line is a program's.
  [[nodiscard]] std::string paragraphs(const Messages& sentences) const {
    std::string html;
    for (const Message& sentence : sentences) {
      const std::string text = sentence.in(locale_);
      const std::size_t end = text.find('\n');
      html += element("p", text.substr(0, end));
      if (end != kNowhere) html += element("pre", text.substr(end + 1));
    }
    return html;
  }

  [[nodiscard]] std::string run_html(const Run& run) const {
    std::string html;
    for (const Argument& argument :
         arguments_with_grids(problem_.terms, shows_whole_input(run) ? run.input : "")) {
      std::string value = argument.grids.empty() ? element("pre", argument.text) : "";
      for (const Argument::Cells& grid : argument.grids) {
        value += grid_html(grid, [&](std::size_t row, std::size_t column) {
          const std::string& cell = grid[row][column];
          return element(cell == "1" ? R"(td class="on")" : "td", cell);
        });
      }
      html += box(argument.name, value);
    }
    if (html.empty())
      html =
          box(msg::input_heading(), say(R"(pre class="input")", input_text(problem_.terms, run)));
    const std::string expected =
        report_.knows_answer
            ? box(msg::expected_label(), say(R"(pre class="expected")", expected_text(run)))
            : "";
    const bool is_right = report_.verdict == Verdict::kAccepted;
    const std::string got =
        box(msg::got_label(),
            say(is_right ? R"(pre class="got")" : R"(pre class="got wrong")", got_text(run)));
    return tagged(R"(div class="boxes")", html + tagged(R"(div class="boxes")", expected + got));
  }

  [[nodiscard]] std::string finding_html(const Finding& finding) const {
    std::string html = say("h3", finding.text);
    if (finding.edit) html += edit_html(*finding.edit);
    Rows right;
    for (const Exhibit& exhibit : finding.exhibits) {
      if (exhibit.key == "right") right = exhibit.rows;
    }
    std::string boxes;
    for (const Exhibit& exhibit : finding.exhibits)
      boxes += box(exhibit.title, exhibit_html(exhibit, exhibit.key == "yours" ? right : Rows()));
    if (!boxes.empty()) html += tagged(R"(div class="boxes")", boxes);
    html += paragraphs(finding.details) +
            excerpt_html(excerpt_of(report_.source, finding, kSourceLinesOnPage));
    if (const std::string steps = steps_html(finding.steps, locale_); !steps.empty())
      html += tagged("details", say("summary", msg::steps_to_the_fault()) + steps);
    return tagged("section", html);
  }

  [[nodiscard]] std::string profile_html(const Profile& profile) const {
    const std::vector<std::string_view> lines = split(report_.source, '\n');
    std::string rows;
    for (const CostlyLine& one : profile.lines) {
      const std::string share = concat(std::lround(100 * one.share), '%');
      rows += tagged(
          concat(R"(tr style="--share:)", share, '"'),
          element("td", share) + element(R"(td class="soft")", concat(one.line)) +
              tagged("td", element("code", shown_line(trimmed(
                                               lines[static_cast<std::size_t>(one.line - 1)])))));
    }
    return tagged("section", say("h3", profile_heading(profile)) + paragraphs(profile.advice) +
                                 tagged(R"(table class="rows profile")", rows));
  }

  [[nodiscard]] std::string questions_html() const {
    std::string rows;
    for (const Question& question : report_.questions)
      rows += tagged("tr", say("td", question.text) + say(question.right == question.asked
                                                              ? R"(td class="good")"
                                                              : R"(td class="bad")",
                                                          result_of(question)));
    return tagged("section",
                  say("h3", msg::questions_heading()) + tagged(R"(table class="rows")", rows));
  }

  const Problem& problem_;
  const Report& report_;
  Locale locale_;
};

}  // namespace

std::string report_section(const Problem& problem, const Report& report, Locale locale) {
  return HtmlReport(problem, report, locale).write();
}

std::string report_html(const std::vector<Result>& results, Locale locale, bool links_to_index) {
  std::string body = tagged("style", assets::report_css);
  if (links_to_index)
    body +=
        tagged("p", element(concat("a href=\"", kIndexPage, '"'), msg::back_to_index().in(locale)));
  if (results.size() > 1) body += element("pre", report_table(results, locale));
  for (const Result& one : results) body += report_section(*one.problem, one.report, locale);
  return draw::html_page(page_title(results), body, locale);
}

}  // namespace tessera::judge
