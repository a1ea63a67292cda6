#include "judge/problems/kit/statements.hpp"

#include "messages/findings.hpp"

namespace tessera::judge {
namespace {

constexpr std::int64_t kStepsOfATinyInput = 20'000'000;

// The last variable that is printed, or returned by `solution`, with no other beside it.
const Declared* answer_variable(const Outline& outline, const std::map<int, LineUse>& lines) {
  const Declared* answer = nullptr;
  for (const Statement& one : outline.statements) {
    const Statement* function = outline.around(one.whole.first, Statement::Kind::kFunction);
    const bool returns = outline.tokens[one.whole.first].is("return") && function != nullptr &&
                         function->name == "solution";
    const bool prints = one.kind == Statement::Kind::kPlain &&
                        contains_any(outline.text(one.head), {"print", "cout", ".log(", ".write("});
    if (!(returns || prints) || !lines.contains(outline.first_line(one))) continue;
    std::vector<const Declared*> named;
    for (std::size_t at = one.head.first; at < one.head.end; ++at) {
      if (const Declared* variable = outline.variable_at(at);
          variable != nullptr && !outline.tokens[at + 1].is("."))
        named.push_back(variable);
    }
    if (returns || answer == nullptr || function == nullptr || function->name == "main")
      answer = named.size() == 1 ? named[0] : nullptr;
  }
  return answer;
}

// `best = max(best, tile)` or `total += size`, but not `best = 0`.
bool works_out(const Outline& outline, const Statement& one, const Declared& answer) {
  const std::vector<Token>& tokens = outline.tokens;
  const std::size_t at = tokens[one.head.first].is("++") ? one.head.first + 1 : one.head.first;
  const Declared* variable = outline.variable_at(at);
  // With no declarations, a function's variable of a global's name may be that global.
  const bool is_it =
      variable == &answer || (variable != nullptr && !outline.syntax.is_typed &&
                              variable->name == answer.name && answer.scope.first == 0);
  const bool is_set_to_a_constant = tokens[at + 1].is("=") &&
                                    tokens[one.head.end - 1].kind == Token::Kind::kNumber &&
                                    one.head.size() <= 4;
  return one.kind == Statement::Kind::kPlain && is_it && !is_set_to_a_constant &&
         (at > one.head.first || tokens[at + 1].is(kAssignments) || tokens[at + 1].is("++"));
}

}  // namespace

std::vector<Write> writes_in(const Trace& trace) {
  std::vector<Write> writes;
  std::map<std::string, std::size_t> values;
  std::map<std::size_t, int> running;  // In each call, the statement that started last.
  int last_line = 0;                   // And that in any call.
  for (std::size_t i = 0; i < trace.moments.size(); ++i) {
    const auto& [line, call, in_reach] = trace.moments[i];
    for (const Variable& variable : line == 0 ? trace.calls[call].after : in_reach) {
      const bool is_global = variable.role == Variable::Role::kGlobal;
      const std::string name = is_global ? variable.name : concat(variable.name, ' ', call);
      const auto [known, is_new] = values.emplace(name, variable.value);
      const int writer = is_global ? last_line : running[call];
      if (writer != 0 && (is_new || known->second != variable.value))
        writes.push_back({writer, i, name, is_new ? std::nullopt : std::optional(known->second),
                          variable.value});
      known->second = variable.value;
    }
    last_line = line == 0 ? running[trace.calls[call].parent] : running[call] = line;
  }
  return writes;
}

std::optional<AnswerLines> answer_lines(Prober& prober, const Run& run) {
  const std::optional<ProbeResult> counted = prober.count(run, kStepsOfATinyInput);
  const Outline& outline = prober.outline();
  const Declared* answer = counted ? answer_variable(outline, counted->lines) : nullptr;
  if (!counted || answer == nullptr) return std::nullopt;
  AnswerLines found = {printable(answer->name)};
  for (const Statement& one : outline.statements) {
    if (!works_out(outline, one, *answer)) continue;
    const int line = found.lines.emplace_back(outline.first_line(one));
    // A line's count is a statement's only if no other starts on it.
    const auto shares_the_line = [&](const Statement& other) {
      return &other != &one && outline.first_line(other) == line;
    };
    if (std::any_of(outline.statements.begin(), outline.statements.end(), shares_the_line))
      found.runs = INT64_MIN;
    if (counted->lines.contains(line)) found.runs += counted->lines.at(line).count;
  }
  return found.lines.empty() ? std::nullopt : std::optional(found);
}

void point_at(Finding& finding, const Outline& outline, int line) {
  finding.line = line;
  if (!finding.place || line < finding.place->first_line || line > finding.place->last_line)
    finding.place = place_of_line(outline, line);
}

void point_at(Finding& finding, const Outline& outline, const AnswerLines& answer) {
  point_at(finding, outline, answer.lines[0]);
  Messages lines;
  for (const int line : answer.lines) lines.push_back(Message::of(line));
  Messages sentences = {
      (lines.size() == 1 ? msg::answer_is_made_on_line : msg::answer_is_made_on_lines)(
          answer.name, Message::joined(lines, ", "))};
  if (answer.runs >= 0)
    sentences.push_back(answer.runs == 0 ? msg::that_never_runs() : msg::that_runs(answer.runs));
  finding.details.push_back(Message::joined(sentences, " "));
}

}  // namespace tessera::judge
