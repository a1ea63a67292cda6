// The user's own lines, as a report shows them.
#include <algorithm>
#include <cmath>
#include <vector>

#include "draw/layout.hpp"
#include "judge/report/parts.hpp"

namespace tessera::judge {
namespace {

constexpr std::size_t kShownCharacters = 160;
// What leads to a statement is above it, more often than below.
constexpr int kLinesRoundAStatement = 10;
constexpr int kLinesAfterAStatement = 3;

}  // namespace

std::string shown_line(std::string_view line) {
  std::string text = printable(replaced(std::string(line), "\t", "    "), kShownCharacters);
  return text.erase(text.find_last_not_of(' ') + 1);
}

Excerpt excerpt_of(std::string_view source, const Finding& finding, int most_lines) {
  if (!finding.place || finding.edit) return {};
  const std::vector<std::string_view> lines = split(source, '\n');
  // A crash has only its line for a place, and so has code outside any function.
  const bool is_whole_file =
      (finding.kind == FindingKind::kCrash || finding.place->function.empty()) &&
      finding.kind != FindingKind::kExtraOutput;
  int first = is_whole_file ? 1 : std::max(1, finding.place->first_line);
  int last = static_cast<int>(lines.size());
  if (!is_whole_file) last = std::min(last, finding.place->last_line);
  const bool is_cut = finding.line == 0 && last - first >= most_lines;
  if (is_cut) last = first + most_lines - 1;
  if (finding.line > 0) {
    first = std::max(
        first, std::min(last, finding.line + kLinesAfterAStatement) - kLinesRoundAStatement + 1);
    last = std::min(last, first + kLinesRoundAStatement - 1);
  }
  Excerpt excerpt = {first, first == last ? 0 : finding.line, {}, is_cut};
  for (int line = first; line <= last; ++line)
    excerpt.lines.push_back(shown_line(lines[static_cast<std::size_t>(line - 1)]));
  while (!excerpt.lines.empty() && excerpt.lines.back().empty()) excerpt.lines.pop_back();
  return excerpt;
}

std::string excerpt_text(const Excerpt& excerpt) {
  const std::size_t width = concat(excerpt.first_line + std::ssize(excerpt.lines) - 1).size();
  std::string text;
  int number = excerpt.first_line;
  for (const std::string& line : excerpt.lines) {
    if (excerpt.marked_line != 0) text += number == excerpt.marked_line ? "> " : "  ";
    text += concat(std::string(width - concat(number).size(), ' '), number,
                   line.empty() ? " |" : " | ", line, '\n');
    ++number;
  }
  return excerpt.is_cut ? text + "...\n" : text;
}

// The lines lose the indentation that they all have.
std::string edit_text(const SmallEdit& edit) {
  std::string text;
  for (const Hunk& hunk : edit.hunks) {
    std::vector<std::pair<char, std::string>> lines;
    const std::vector<std::string_view> after = split(hunk.after, '\n');
    const auto kept = std::find(after.begin(), after.end(), hunk.before);
    for (const std::string_view line :
         split(kept == after.end() ? std::string_view(hunk.before) : "", '\n'))
      lines.emplace_back('-', shown_line(line));
    for (auto line = after.begin(); line != after.end(); ++line)
      lines.emplace_back(line == kept ? ' ' : '+', shown_line(*line));
    std::size_t indent = kNowhere;
    for (const auto& [sign, line] : lines) indent = std::min(indent, line.find_first_not_of(' '));
    if (edit.hunks.size() > 1) text += concat("@@ ", hunk.line, '\n');
    for (const auto& [sign, line] : lines)
      text += concat(sign, "  ", line.substr(std::min(indent, line.size())), '\n');
  }
  return text;
}

std::string profile_text(std::string_view source, const Profile& profile) {
  const std::vector<std::string_view> lines = split(source, '\n');
  std::string text;
  for (const CostlyLine& one : profile.lines) {
    const std::string share = concat(std::lround(100 * one.share), '%');
    const std::string number = std::to_string(one.line);
    text += concat(std::string(4 - share.size(), ' '), share,
                   std::string(6 - std::min<std::size_t>(5, number.size()), ' '), number, " | ",
                   shown_line(trimmed(lines[static_cast<std::size_t>(one.line - 1)])), '\n');
  }
  return text;
}

}  // namespace tessera::judge
