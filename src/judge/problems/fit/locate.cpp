// Rules that name the function behind a symptom.
#include <map>
#include <set>

#include "judge/problems/fit/follow.hpp"
#include "judge/problems/fit/shape_trace.hpp"
#include "judge/problems/kit/findings.hpp"

namespace tessera::judge::fit {
namespace {

std::optional<Blame> only_function(const ShapeTrace& traced, const ShapeTrace& /*right*/) {
  const Trace& trace = traced.trace();
  for (std::size_t call = 1; call < trace.calls.size(); ++call) {
    if (trace.function(call) != trace.function(1)) return std::nullopt;
  }
  return trace.calls.size() > 1 ? std::optional(Blame{1, msg::only_function()}) : std::nullopt;
}

// Whether the caller makes fewer than three turns. Calls are counted, since a symmetric shape hides
// how often it was turned.
bool turns_too_seldom(const Trace& trace, const std::vector<Turn>& turns, std::size_t caller) {
  const std::vector<std::size_t>& calls = trace.calls[caller].children;
  const auto is_of_a_turner = [&](std::size_t call) {
    return std::any_of(turns.begin(), turns.end(), [&](const Turn& turn) {
      return trace.function(turn.call) == trace.function(call);
    });
  };
  return std::count_if(calls.begin(), calls.end(), is_of_a_turner) + 1 < int{Matrix::kTurns};
}

// For a program whose turns are all right. If the hole is [(0,0), (0,1), (1,0)] and a turn gives
// [(0,1), (0,0), (1,0)], the function that gave that list is blamed. If no turn gives the hole's
// shape at all, the function that stops turning is.
std::optional<Blame> missed_turn(const ShapeTrace& traced, const ShapeTrace& /*right*/) {
  const Trace& trace = traced.trace();
  const std::vector<Turn> turns = turns_in(traced);
  // A shape as a call gave it, before the first real turn or after.
  struct Written {
    Matrix cells;
    std::size_t value;
    std::size_t call;
    bool by_turning;
  };
  std::vector<Written> written;
  std::set<std::size_t> turners;
  for (const Turn& turn : turns) {
    const std::vector<Variable> made = traced.made_by(turn.call);
    const std::vector<Shape> shapes =
        made.empty() ? std::vector<Shape>() : traced.true_shapes_in(made.back());
    if (shapes.size() != 1 || made.back().role == Role::kLocal) return std::nullopt;
    // An argument that it changes and hands on may be its own copy, and its result a helper's.
    if (made.back().role != Role::kResult && !trace.calls[turn.call].children.empty()) continue;
    const bool is_new = std::none_of(traced.true_shapes().begin(), traced.true_shapes().end(),
                                     [&](const Matrix& own) { return own == shapes[0].cells; });
    if (is_new || shapes[0].cells != turn.given.cells)
      turners.insert(trace.calls[turn.call].parent);
    written.push_back({shapes[0].cells, made.back().value, turn.call, !turners.empty()});
  }
  if (turners.empty() || traced.true_shapes().size() != 2) return std::nullopt;
  for (const Written& turned : written) {
    for (const Written& other : written) {
      const auto is_last_form = [&](const Written& one) {
        return std::none_of(written.begin(), written.end(), [&](const Written& later) {
          return &later > &one && later.cells == one.cells && later.by_turning == one.by_turning &&
                 later.value != one.value;
        });
      };
      if (!turned.by_turning || other.by_turning || turned.cells != other.cells ||
          other.cells != traced.true_shapes()[0] || !is_last_form(turned) || !is_last_form(other))
        continue;
      if (turned.value == other.value) return std::nullopt;
      return Blame{turned.call, msg::written_otherwise()};
    }
  }
  const auto made_by_turning = [&](const Matrix& shape) {
    return std::any_of(written.begin(), written.end(),
                       [&](const Written& one) { return one.by_turning && one.cells == shape; });
  };
  if (made_by_turning(traced.true_shapes()[0]) || made_by_turning(traced.true_shapes()[1]) ||
      turners.size() != 1 || !turns_too_seldom(trace, turns, *turners.begin()))
    return std::nullopt;
  return Blame{*turners.begin(), msg::stops_turning_early()};
}

// If each helper only makes true shapes, or answers a question about one or two, then it is their
// caller that keeps track of what is used, and adds up.
std::optional<Blame> bookkeeper(const ShapeTrace& traced, std::size_t call, const Message& why) {
  const Trace& trace = traced.trace();
  bool has_shapes = traced.makes_shapes(call);
  for (const std::size_t child : trace.calls[call].children) {
    const std::size_t given = traced.shapes_given(child).size();
    const std::optional<std::int64_t> number = number_returned(trace, child);
    if (given > 2 && number && number == integer_in(trace.run.answer.value_or("")))
      return bookkeeper(traced, child, why);
    const std::vector<Variable> made = traced.made_by(child);
    const bool is_pure = std::all_of(made.begin(), made.end(), [](const Variable& one) {
      return one.role == Role::kLocal || one.role == Role::kResult;
    });
    const bool gives_shapes = traced.makes_shapes(child) && !number;
    // A helper that is given no shape may find them elsewhere, and mark them there.
    if (!gives_shapes && (!is_pure || given != 2)) return std::nullopt;
    has_shapes = has_shapes || gives_shapes || given == 2;
  }
  return has_shapes ? std::optional(Blame{call, why}) : std::nullopt;
}

std::optional<Blame> keeper_of_used_marks(const ShapeTrace& traced, const ShapeTrace& /*right*/) {
  return bookkeeper(traced, 1, msg::keeps_the_books());
}

std::optional<Blame> keeper_of_the_sum(const ShapeTrace& traced, const ShapeTrace& /*right*/) {
  return bookkeeper(traced, 1, msg::adds_up());
}

// If every helper gives true shapes and none answers a question, their caller compares them.
std::optional<Blame> comparer(const ShapeTrace& traced, const ShapeTrace& /*right*/) {
  const Trace& trace = traced.trace();
  const auto only_gives_shapes = [&](std::size_t child) {
    const std::vector<Variable> made = traced.made_by(child);
    return !made.empty() && made.back().role == Role::kResult && !number_returned(trace, child) &&
           !traced.true_shapes_in(made.back()).empty();
  };
  const std::vector<std::size_t>& helpers = trace.calls[1].children;
  if (helpers.empty() || !std::all_of(helpers.begin(), helpers.end(), only_gives_shapes))
    return std::nullopt;
  return Blame{1, msg::compares_shapes()};
}

// A function that reads a grid, and more than once lists its shape as the same false one.
std::optional<Blame> false_lister(const ShapeTrace& traced, const ShapeTrace& /*right*/) {
  const Trace& trace = traced.trace();
  std::map<std::string, std::vector<std::size_t>> results;
  for (const std::size_t call : traced.calls()) {
    const Variable* result = trace.calls[call].result();
    if (result == nullptr) continue;
    const std::vector<Shape> listed = traced.shapes(*result, Form::kCellList);
    const auto is_grid = [&](const Variable& given) {
      const Value& value = trace.values[given.value];
      return value.depth() == 2 && std::ssize(value.items[0].items) == side_of(trace.run.input);
    };
    const std::vector<Variable>& before = trace.calls[call].before;
    if (listed.size() != 1 || listed[0].listed != traced.true_shapes()[0].count(1) ||
        std::none_of(before.begin(), before.end(), is_grid))
      continue;
    std::vector<std::size_t>& values = results[trace.function(call)];
    values.push_back(result->value);
    if (values.size() > 1 && values.back() == values[0] && traced.true_shapes_in(*result).empty())
      return Blame{call, msg::lists_another_shape()};
  }
  return std::nullopt;
}

// The puzzle without its single cells, which are what a question about neighbours adds.
Input without_dots(const Input& input) {
  Puzzle puzzle = parse(input);
  for (const auto& [grid, value] : {std::pair(&puzzle.board, kHole), {&puzzle.table, kPiece}}) {
    for (const Cells& cells : find_shapes(*grid, value)) {
      if (cells.size() == 1) (*grid)[cells[0]] ^= 1U;
    }
  }
  return text_of(puzzle);
}

// The run that a rule wants beside the wrong one, to see what the program does when it is right.
enum class Contrast : std::uint8_t { kNone, kAPlacedPiece, kWithoutDots };

struct BlameRule {
  std::optional<Blame> (*apply)(const ShapeTrace& traced, const ShapeTrace& right);
  FindingKinds symptoms;  // Empty for a rule that applies to all.
  Contrast contrast = Contrast::kNone;
};

// In the order in which they are tried.
std::vector<BlameRule> rules_for(const Finding& finding) {
  using Kind = FindingKind;
  std::vector<BlameRule> rules = {
      {only_function, {}},
      {missed_turn, {Kind::kTurnMissed}},
      {false_match, {Kind::kMirrorAccepted, Kind::kOtherShapeAccepted}, Contrast::kAPlacedPiece},
      {missed_match, {Kind::kTurnMissed, Kind::kNeverMatches}, Contrast::kAPlacedPiece},
      {disturbed_match, {Kind::kNeighbourDisturbs}, Contrast::kWithoutDots},
      {keeper_of_used_marks, {Kind::kPieceUsedTwice, Kind::kHoleUsedTwice}},
      {keeper_of_the_sum, {Kind::kWrongCount}},
      {false_lister, {Kind::kOtherShapeAccepted}},
      {comparer, {Kind::kOtherShapeAccepted}}};
  std::erase_if(rules, [&](const BlameRule& rule) {
    return !rule.symptoms.empty() && !finding.is_one_of(rule.symptoms);
  });
  return rules;
}

}  // namespace

void locate(Finding& finding, const Input& example, const std::vector<Input>& passed,
            Tracer& tracer) {
  const std::vector<BlameRule> rules = rules_for(finding);
  std::vector<Input> inputs = {example};
  for (const BlameRule& rule : rules) {
    if (rule.contrast == Contrast::kAPlacedPiece && !passed.empty())
      inputs.push_back(passed.back());
    if (rule.contrast == Contrast::kWithoutDots && !why_illegal(parse(without_dots(example))))
      inputs.push_back(without_dots(example));
  }
  std::vector<Trace> traces = tracer.trace(inputs);
  if (traces.empty() || traces[0].run.input != example || !traces[0].complete ||
      traces[0].calls[0].children.size() != 1)
    return;
  // With no right run, a trace without calls stands in, from which no rule can conclude anything.
  const bool has_contrast = traces.size() == 2 && !traces[1].run.failed();
  const ShapeTrace right(has_contrast ? std::move(traces[1]) : Trace{traces[0].run, {Call{}}});
  const ShapeTrace traced(std::move(traces[0]));
  for (const BlameRule& rule : rules) {
    if (const std::optional<Blame> blame = rule.apply(traced, right)) {
      const Place& place = finding.place.emplace(traced.trace().calls[blame->call].place);
      return finding.details.push_back(msg::look_in(place.function, lines_of(place), blame->why));
    }
  }
}

}  // namespace tessera::judge::fit
