// Narrowing a step that no move gives down to one function, and saying what is wrong with it.
#include "judge/problems/slide/blame.hpp"

#include <bit>
#include <set>

#include "draw/picture.hpp"
#include "judge/problems/slide/board.hpp"
#include "judge/problems/slide/line_mover.hpp"

namespace tessera::judge::slide {
namespace {

using Tiles = std::vector<std::int64_t>;

bool is_mutated_move(const Matrix& from, const Matrix& to, const Rules& rules) {
  const auto side = static_cast<std::size_t>(from.rows());
  for (unsigned direction = 0; direction < 4; ++direction) {
    Levels levels = levels_of(from);
    LineMover mover(rules, direction);
    for (std::size_t line = 0; line < side; ++line) mover.move(levels, side, line, 0, side);
    if (levels == levels_of(to)) return true;
  }
  return false;
}

// The one list with this role that is short enough to be a line of the board.
std::optional<Tiles> line_in(const Trace& trace, const std::vector<Variable>& variables, Role role,
                             int side) {
  std::optional<Tiles> line;
  for (const Variable& variable : with_role(variables, role)) {
    const Value& value = trace.values[variable.value];
    if (value.depth() != 1 || std::ssize(value.items) > side) continue;
    if (line) return std::nullopt;  // Which is the line is unclear.
    line.emplace();
    for (const Value& item : value.items) line->push_back(item.number.value_or(0));
  }
  return line;
}

Tiles without_gaps(Tiles line) {
  std::erase(line, 0);
  return line;
}

Tiles reversed(Tiles line) {
  std::reverse(line.begin(), line.end());
  return line;
}

// Touching tiles merge, from the front.
Tiles merged(Tiles line) {
  for (std::size_t i = 0; i + 1 < line.size(); ++i) {
    if (line[i] == line[i + 1]) line[i] += std::exchange(line[i + 1], 0);
  }
  return without_gaps(std::move(line));
}

// For a helper that takes one line. Given 2 0 2 4, it may give 4 4 or, if it does not slide, 2 2 4,
// either way round. Anything else is wrong, provided that some other call shows it is meant to
// merge.
bool merges_a_line_wrongly(const Trace& trace, std::size_t call, int side) {
  const auto in_and_out = [&](std::size_t one) -> std::optional<std::pair<Tiles, Tiles>> {
    const Call& made = trace.calls[one];
    const auto in = line_in(trace, made.before, Role::kArgument, side);
    auto out = line_in(trace, made.after, Role::kResult, side);
    if (!out) out = line_in(trace, made.after, Role::kArgument, side);
    return in && out ? std::optional(std::pair(*in, without_gaps(*out))) : std::nullopt;
  };
  const auto own = in_and_out(call);
  if (!own) return false;
  for (const Tiles& line : {own->first, without_gaps(own->first)}) {
    for (const Tiles& right : {merged(line), merged(reversed(line))}) {
      if (own->second == right || own->second == reversed(right)) return false;
    }
  }
  for (std::size_t other = 1; other < trace.calls.size(); ++other) {
    const auto seen =
        trace.function(other) == trace.function(call) ? in_and_out(other) : std::nullopt;
    if (seen && seen->second.size() < without_gaps(seen->first).size() &&
        seen->second == merged(without_gaps(seen->first)))
      return true;
  }
  return false;
}

// Whether any call of this one's function leaves fewer tiles.
bool ever_merges(const BoardTrace& traced, std::size_t call) {
  return std::any_of(traced.changes().begin(), traced.changes().end(), [&](const Change& change) {
    return traced.trace().function(change.call) == traced.trace().function(call) &&
           traced.board(change.to).count(0) > traced.board(change.from).count(0);
  });
}

// A wrong change, which its call made among its children from `first` to before `end`.
struct Stretch {
  Change change;
  std::size_t first = 0;
  std::size_t end = SIZE_MAX;
};

struct WrongStep {
  Change change;            // The boards to show.
  std::size_t culprit = 0;  // The call that made the change, or a helper that does a part of it.
};

WrongStep narrowed(const BoardTrace& traced, const Stretch& stretch);

std::optional<WrongStep> one_helper_makes_the_whole_change(const BoardTrace& traced,
                                                           const Stretch& stretch) {
  const auto& [change, first, end] = stretch;
  const std::vector<Change> inner = traced.changes_within(change.call, first, end);
  if (inner.size() != 1 || !traced.positions().alike(inner[0].from, change.from) ||
      !traced.positions().alike(inner[0].to, change.to))
    return std::nullopt;
  // A helper that only ever slides is not to blame for a merge that its caller missed.
  const bool only_slides = first == 0 && end == SIZE_MAX && !ever_merges(traced, inner[0].call) &&
                           ever_merges(traced, change.call);
  return only_slides ? std::nullopt : std::optional(narrowed(traced, {inner[0]}));
}

std::optional<WrongStep> helper_does_no_part_of_a_move(const BoardTrace& traced,
                                                       const Stretch& stretch) {
  const Positions& positions = traced.positions();
  for (const auto [call, from, to] :
       traced.changes_within(stretch.change.call, stretch.first, stretch.end)) {
    if (positions.is_valid(from) && positions.is_valid(to) && !positions.is_legal(from, to) &&
        !is_part_of_a_move(positions, from, to))
      return WrongStep{stretch.change, call};
  }
  return std::nullopt;
}

std::optional<WrongStep> helper_merges_a_line_wrongly(const BoardTrace& traced,
                                                      const Stretch& stretch) {
  const auto& [change, first, end] = stretch;
  for (const std::size_t child : traced.trace().calls[change.call].children) {
    if (child >= first && child < end &&
        merges_a_line_wrongly(traced.trace(), child, traced.board(change.from).rows()))
      return WrongStep{change, child};
  }
  return std::nullopt;
}

// The rules that pass the blame from a call to one of its helpers.
constexpr std::array kNarrowingRules = {
    one_helper_makes_the_whole_change, helper_does_no_part_of_a_move, helper_merges_a_line_wrongly};

// If search() calls move(), which calls push() for each row, a wrong board in search() is narrowed
// to move(), and from there to push() if that is seen to merge a row wrongly.
WrongStep narrowed(const BoardTrace& traced, const Stretch& stretch) {
  return first_result(kNarrowingRules, traced, stretch)
      .value_or(WrongStep{stretch.change, stretch.change.call});
}

// `right` is null if it is not known which move was meant.
Message what_differs(const Matrix& before, const Matrix& yours, const Matrix* right) {
  for (const std::uint64_t cell : yours.cells()) {
    if (cell == 1 || (cell != 0 && !std::has_single_bit(cell)))
      return msg::is_no_tile(static_cast<std::int64_t>(cell));
  }
  if (yours.sum() != before.sum()) return msg::sum_changes(before.sum(), yours.sum());
  if (right == nullptr || yours.count(0) == right->count(0)) return msg::tiles_misplaced();
  return yours.count(0) > right->count(0) ? msg::merged_too_much() : msg::merged_too_little();
}

// The events between which a call made a change, among its children from `first` to before `end`.
Sighted sighting_of(const Trace& trace, std::size_t call, std::size_t first, std::size_t end) {
  return {trace.run.input,
          first == 0 ? trace.calls[call].first_event : trace.calls[first - 1].last_event,
          end == SIZE_MAX ? trace.calls[call].last_event : trace.calls[end].first_event, -1};
}

}  // namespace

bool is_part_of_a_move(const Positions& positions, Position from, Position to) {
  const Matrix& before = positions.board(from);
  const Matrix& after = positions.board(to);
  std::set<int> rows;
  std::set<int> columns;
  for (const Cell cell : before.differences_from(after)) {
    rows.insert(cell.row);
    columns.insert(cell.column);
  }
  if (rows.size() <= 1 || columns.size() <= 1) return true;
  const Directions all = kAllDirections;
  return positions.is_valid(from) && positions.is_valid(to) &&
         (is_mutated_move(before, after, {.no_merge = all}) ||
          is_mutated_move(before, after, {.no_slide_after = all}) ||
          is_mutated_move(before, after, {.no_slide_before = all, .no_slide_after = all}) ||
          is_mutated_move(before, after, {.no_slide_before = all}));
}

std::vector<Step> steps_along(const BoardTrace& traced, const std::vector<Position>& path,
                              const Matrix& yours, const Matrix& right) {
  std::vector<Step> steps;
  steps.reserve(path.size() + 1);
  for (const Position position : path)
    steps.push_back({traced.board(position).signed_rows(), traced.board(position).signed_rows()});
  steps.push_back({yours.signed_rows(), right.signed_rows()});
  return steps;
}

Cell wrong_cell(const Matrix& before, const Matrix& yours, const Matrix& right) {
  const Cells wrong = yours.differences_from(right);
  const auto changed = std::find_if(wrong.begin(), wrong.end(),
                                    [&](Cell cell) { return yours[cell] != before[cell]; });
  return changed == wrong.end() ? wrong.at(0) : *changed;
}

Finding stale_board_finding(const std::optional<Place>& place, int line, const Matrix& right,
                            const Matrix& used) {
  Finding finding = finding_at(place, FindingKind::kStaleBoard, msg::goes_on_from_stale_board(),
                               msg::restore_advice(line),
                               {board_exhibit("right", msg::should_start_from(), right),
                                board_exhibit("yours", msg::starts_from(), used)});
  finding.line = line;
  return finding;
}

Finding wrong_move_finding(const BoardTrace& traced, const Change& change,
                           const std::vector<Position>& path, std::size_t first, std::size_t end) {
  const Trace& trace = traced.trace();
  const WrongStep step = narrowed(traced, {change, first, end});
  const std::optional<Intent> intent = intent_of(traced, step.change);
  const Matrix& before = traced.board(step.change.from);
  const Matrix& yours = traced.board(step.change.to);

  Finding finding = {.kind = FindingKind::kWrongMove,
                     .text = msg::top_level_moves_wrongly(),
                     .place = place_of(trace, step.culprit),
                     .exhibits = {board_exhibit("before", msg::before(), before),
                                  board_exhibit("yours", msg::yours(), yours)},
                     .sighted = step.change.call == change.call
                                    ? sighting_of(trace, change.call, first, end)
                                    : sighting_of(trace, step.change.call, 0, SIZE_MAX)};
  if (const Call& call = trace.calls[step.culprit]; finding.place) {
    Messages where = {lines_of(call.place)};
    if (call.called_from > 0 && !traced.is_of_the_search(step.culprit))
      where.push_back(msg::called_from_line(call.called_from));
    if (!path.empty()) where.push_back(msg::move_number(path.size()));
    finding.text = (!intent || intent->direction ? msg::moves_wrongly : msg::copies_wrongly)(
        call.place.function, Message::joined(where, ", "));
  }
  Messages sentences = {msg::no_move_gives_this(), what_differs(before, yours, nullptr)};
  if (intent) {
    const Matrix right = intent->applied(traced.positions(), step.change.from);
    const Cell cell = wrong_cell(before, yours, right);
    finding.exhibits.push_back(board_exhibit("right", msg::right_board(), right));
    sentences = {what_differs(before, yours, &right),
                 msg::first_difference(cell.row + 1, cell.column + 1,
                                       static_cast<std::int64_t>(yours[cell]), right[cell])};
    if (const std::optional<unsigned> direction = intent->direction) {
      sentences.insert(sentences.begin(),
                       (intent->symmetry == 0 ? msg::nearest_move : msg::nearest_turned_move)(
                           draw::direction_name(kLetters[*direction])));
      if (intent->symmetry == 0) finding.sighted.variant = static_cast<int>(*direction);
    }
    std::vector<Position> earlier = path;
    if (earlier.empty()) earlier.emplace_back();
    earlier.back() = step.change.from;
    finding.steps = steps_along(traced, earlier, yours, right);
  }
  finding.details = {Message::joined(sentences, " ")};
  if (step.culprit != step.change.call) finding.details.push_back(msg::whole_move_shown());
  return finding;
}

}  // namespace tessera::judge::slide
