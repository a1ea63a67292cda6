// Choosing which of the user's lines to show.
#include <algorithm>
#include <optional>
#include <vector>

#include "judge/report/parts.hpp"
#include "judge/source/code.hpp"

namespace tessera::judge {
namespace {

constexpr std::size_t kShownCharacters = 160;
constexpr int kLinesAfterFocus = 3;

struct Span {
  int first = 0;
  int last = 0;
};

// A line that starts a branch on one variable. An `else` or a `default` has no value.
struct Branch {
  int line = 0;
  std::optional<std::int64_t> value;
};

using Lines = std::vector<std::string_view>;

std::string_view line_of(const Lines& lines, int line) {
  return lines[static_cast<std::size_t>(line - 1)];
}

std::optional<std::int64_t> leading_number(std::string_view text) {
  text = trimmed(text, " \t=");
  return integer_in(text.substr(0, text.find_first_not_of("-0123456789")));
}

std::optional<std::int64_t> value_compared(std::string_view text, std::string_view name) {
  const std::size_t at = find_word(text, name);
  const std::string_view rest =
      at == kNowhere ? "" : trimmed(text.substr(at + name.size()), kWhiteSpace);
  return rest.starts_with("==") ? leading_number(rest) : std::nullopt;
}

std::vector<Branch> branches_on(std::string_view name, const Lines& lines, Span span) {
  std::vector<Branch> branches;
  bool in_switch = false;
  for (int line = span.first; line <= span.last; ++line) {
    const std::string_view text = line_of(lines, line);
    if (has_word(text, "switch") || has_word(text, "match")) in_switch = has_word(text, name);
    const std::optional<std::int64_t> value = in_switch && has_word(text, "case")
                                                  ? leading_number(line_after(text, "case"))
                                                  : value_compared(text, name);
    const bool is_the_rest =
        !branches.empty() && branches.back().value && !has_word(text, "if") &&
        (has_word(text, "else") || has_word(text, "default")) &&
        text.find_first_not_of(kWhiteSpace) ==
            line_of(lines, branches.back().line).find_first_not_of(kWhiteSpace);
    if (value || is_the_rest) branches.push_back({line, value});
  }
  return branches;
}

// In a long move(way) with a branch for each of `way == 0` to `way == 3`, a call with way 3 picks
// the last branch. Of several arguments, the one with the most branches decides.
std::optional<Span> branch_taken(const Focus& focus, const Lines& lines, Span span) {
  std::optional<Span> taken;
  std::size_t most = 2;  // A depth is compared too, once or twice.
  for (const Focus::Argument& argument : focus.arguments) {
    const std::vector<Branch> branches = branches_on(argument.name, lines, span);
    auto branch = std::find_if(branches.begin(), branches.end(), [&](const Branch& one) {
      return !one.value || one.value == argument.value;
    });
    if (branches.size() <= most || branch == branches.end()) continue;
    most = branches.size();
    taken = {branch->line, branch + 1 == branches.end() ? span.last : (branch + 1)->line - 1};
  }
  return taken;
}

Span part_shown(const Focus& focus, const Lines& lines, Span whole, int most_lines) {
  if (whole.last - whole.first < most_lines) return whole;
  Span part = whole;
  if (const std::optional<Span> branch = branch_taken(focus, lines, whole)) {
    part = *branch;
  } else if (focus.line >= whole.first && focus.line <= whole.last) {
    part.first = std::max(whole.first, focus.line + kLinesAfterFocus - most_lines + 1);
  }
  return {part.first, std::min(part.last, part.first + most_lines - 1)};
}

std::string numbered(const Lines& lines, int line, std::size_t width) {
  const std::string number = std::to_string(line);
  const std::string text = replaced(std::string(line_of(lines, line)), "\t", "    ");
  std::string shown = concat(std::string(width - number.size(), ' '), number, " | ",
                             printable(text, kShownCharacters));
  return shown.erase(shown.find_last_not_of(' ') + 1) + '\n';
}

}  // namespace

std::string source_excerpt(std::string_view source, const Finding& finding, int most_lines) {
  if (!finding.place) return "";
  const Lines lines = split(source, '\n');
  const Span whole = {std::max(1, finding.place->first_line),
                      std::min(finding.place->last_line, static_cast<int>(lines.size()))};
  const Span part = part_shown(finding.focus, lines, whole, most_lines);
  const std::size_t width = std::to_string(whole.last).size();
  std::string excerpt;
  if (part.first > whole.first) excerpt += numbered(lines, whole.first, width);
  if (part.first > whole.first + 1) excerpt += "...\n";
  for (int line = part.first; line <= part.last; ++line) excerpt += numbered(lines, line, width);
  return part.last < whole.last ? excerpt + "...\n" : excerpt;
}

}  // namespace tessera::judge
