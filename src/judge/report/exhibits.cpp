// The grids that a finding shows, and the table of questions.
#include <algorithm>
#include <bit>

#include "draw/html.hpp"
#include "draw/layout.hpp"
#include "grid/access.hpp"
#include "judge/report/parts.hpp"
#include "messages/report.hpp"

namespace tessera::judge {
namespace {

constexpr std::size_t kGap = 5;

std::string cell_text(std::int64_t cell, bool is_number) {
  return cell == 0 ? "." : is_number ? std::to_string(cell) : "#";
}

std::optional<draw::Panel> panel_of(const Rows& rows, const std::string& title) {
  draw::Panel panel = {title, static_cast<int>(rows.size()), static_cast<int>(rows[0].size()), {}};
  for (const std::vector<std::int64_t>& row : rows) {
    for (const std::int64_t cell : row) {
      const auto tile = static_cast<std::uint64_t>(cell);
      if (cell != 0 && (cell < 0 || !std::has_single_bit(tile))) return std::nullopt;
      panel.marks.push_back(
          {cell == 0 ? draw::Mark::Kind::kNothing : draw::Mark::Kind::kTile, level_of(tile)});
    }
  }
  return panel;
}

}  // namespace

std::string exhibits_text(const std::vector<Exhibit>& exhibits, Locale locale) {
  std::size_t cell_width = 1;
  std::size_t height = 0;
  for (const Exhibit& exhibit : exhibits) {
    height = std::max(height, exhibit.rows.size());
    for (const std::vector<std::int64_t>& row : exhibit.rows) {
      for (const std::int64_t cell : row)
        cell_width = std::max(cell_width, cell_text(cell, exhibit.has_numbers).size());
    }
  }
  std::vector<std::string> lines(height + 1);
  std::size_t start = 0;
  for (const Exhibit& exhibit : exhibits) {
    for (std::string& line : lines) line = draw::padded(line, start);
    lines[0] += exhibit.title.in(locale);
    for (std::size_t row = 0; row < exhibit.rows.size(); ++row) {
      for (const std::int64_t cell : exhibit.rows[row]) {
        const std::string text = cell_text(cell, exhibit.has_numbers);
        lines[row + 1] += concat(std::string(cell_width - text.size(), ' '), text, ' ');
      }
    }
    for (const std::string& line : lines) start = std::max(start, draw::display_width(line) + kGap);
  }
  std::string text;
  for (std::string& line : lines) text += line.erase(line.find_last_not_of(' ') + 1) + '\n';
  return text;
}

std::string steps_html(const std::vector<Step>& steps, Locale locale) {
  draw::Picture picture = {locale, true};
  for (const Step& step : steps) {
    const std::size_t number = picture.panels.size() / 2;
    const auto yours = panel_of(step.yours, msg::your_step(number).in(locale));
    const auto right = panel_of(step.right, msg::right_step(number).in(locale));
    if (!yours || !right) return "";
    picture.panels.insert(picture.panels.end(), {*yours, *right});
  }
  return steps.empty() ? "" : draw::stepper_html(picture, 2);
}

Message result_of(const Question& question) {
  const auto& [text, right, asked] = question;
  return right == asked ? msg::question_passed(asked) : msg::question_failed(asked - right, asked);
}

std::string questions_text(const std::vector<Question>& questions, Locale locale) {
  std::size_t width = 0;
  for (const Question& question : questions)
    width = std::max(width, draw::display_width(question.text.in(locale)));
  std::string text;
  for (const Question& question : questions)
    text += concat(draw::padded(question.text.in(locale), width + 2),
                   result_of(question).in(locale), '\n');
  return text;
}

}  // namespace tessera::judge
