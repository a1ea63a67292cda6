#include "judge/problems/slide/blame.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "draw/picture.hpp"
#include "judge/problems/slide/board.hpp"
#include "judge/problems/slide/line_mover.hpp"
#include "messages/findings.hpp"

namespace tessera::judge::slide {
namespace {

using Tiles = std::vector<std::int64_t>;

constexpr unsigned kNoMove = 4;
constexpr std::size_t kMostVotes = 200;
constexpr int kStepsForOneTurned = 8;

bool is_bent_move(const Matrix& from, const Matrix& to, const Rules& rules) {
  const auto side = static_cast<std::size_t>(from.rows());
  for (unsigned direction = 0; direction < 4; ++direction) {
    Levels levels = levels_of(from);
    LineMover mover(rules, direction);
    for (std::size_t line = 0; line < side; ++line) mover.move(levels, side, line, 0, side);
    if (levels == levels_of(to)) return true;
  }
  return false;
}

Cells differences(const Matrix& a, const Matrix& b) {
  Cells cells = a.positions();
  std::erase_if(cells, [&](Cell cell) { return a[cell] == b[cell]; });
  return cells;
}

// Helpers that take one line.

std::optional<Tiles> line_in(const Trace& trace, const std::vector<Variable>& variables,
                             Variable::Role role, int side) {
  std::optional<Tiles> line;
  for (const Variable& variable : variables) {
    const Value& value = trace.values[variable.value];
    if (variable.role != role || value.depth() != 1 || std::ssize(value.items) > side) continue;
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

// A helper that is seen to merge must merge rightly, from either end, with or without sliding.
bool merges_a_line_wrongly(const Trace& trace, std::size_t call, int side) {
  const auto in_and_out = [&](std::size_t one) -> std::optional<std::pair<Tiles, Tiles>> {
    const Call& made = trace.calls[one];
    const auto in = line_in(trace, made.before, Variable::Role::kArgument, side);
    auto out = line_in(trace, made.after, Variable::Role::kResult, side);
    if (!out) out = line_in(trace, made.after, Variable::Role::kArgument, side);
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

// Which move and symmetry a call is meant to make, from what its like make of their boards.
struct Intent {
  unsigned direction = 0;
  unsigned symmetry = 0;

  [[nodiscard]] Matrix applied(Positions& positions, Position from) const {
    return positions.board(direction == kNoMove ? from : positions.moved(from, direction))
        .image(symmetry);
  }
};

// How many times its caller has made this call before.
std::ptrdiff_t turn_of(const Trace& trace, std::size_t call) {
  const std::vector<std::size_t>& siblings = trace.calls[trace.calls[call].parent].children;
  return std::count_if(siblings.begin(), siblings.end(), [&](std::size_t other) {
    return other < call && trace.calls[other].called_from == trace.calls[call].called_from &&
           trace.function(other) == trace.function(call);
  });
}

bool disagree(const std::vector<Change>& changes) {
  std::map<Position, Position> results;
  return std::any_of(changes.begin(), changes.end(), [&](const Change& one) {
    return results.try_emplace(one.from, one.to).first->second != one.to;
  });
}

std::vector<Change> changes_like(Followed& followed, const Change& change) {
  const Trace& trace = followed.trace();
  const auto signature = [&](std::size_t call) {
    std::string text = concat(trace.function(call), ' ', trace.calls[call].called_from);
    for (const Variable& variable : trace.calls[call].before) {
      if (variable.role == Variable::Role::kArgument && trace.values[variable.value].depth() == 0)
        text += concat(' ', variable.value);
    }
    return text;
  };
  std::vector<Change> like = {change};
  const std::optional<Change> own = followed.change_in(change.call);
  if (!own || own->from != change.from || own->to != change.to) return like;
  const std::string wanted = signature(change.call);
  for (std::size_t call = 1; call < trace.calls.size() && like.size() < kMostVotes; ++call) {
    const auto other = signature(call) == wanted ? followed.change_in(call) : std::nullopt;
    if (other && followed.positions().is_valid(other->from)) like.push_back(*other);
  }
  // A direction that is no number is not in the trace, but shows in the order of the calls.
  if (disagree(like)) {
    const std::ptrdiff_t turn = turn_of(trace, change.call);
    std::erase_if(like, [&](const Change& one) { return turn_of(trace, one.call) != turn; });
  }
  return like;
}

std::vector<std::uint64_t> line_sums(const Matrix& board, bool of_rows) {
  std::vector<std::uint64_t> sums(static_cast<std::size_t>(board.rows()));
  for (const Cell cell : board.positions())
    sums[static_cast<std::size_t>(of_rows ? cell.row : cell.column)] += board[cell];
  return sums;
}

// Tiles that stay in their rows, and not in their columns, were moved sideways however few went.
bool crosses_kept_lines(Positions& positions, const Intent& intent,
                        const std::vector<Change>& like) {
  const auto all_keep = [&](bool rows, const auto& result_of) {
    return std::all_of(like.begin(), like.end(), [&](const Change& one) {
      return line_sums(positions.board(one.from), rows) == line_sums(result_of(one), rows);
    });
  };
  const auto made = [&](const Change& one) { return positions.board(one.to); };
  const bool sideways = all_keep(true, made);
  if (intent.direction == kNoMove || sideways == all_keep(false, made)) return false;
  if (intent.symmetry == 0)
    return sideways != (kLetters[intent.direction] == 'L' || kLetters[intent.direction] == 'R');
  return !all_keep(sideways,
                   [&](const Change& one) { return intent.applied(positions, one.from); });
}

// The right steps of one function, by whether they leave the board lying as it was.
struct RightSteps {
  int plain = 0;
  int turned = 0;

  void count(Positions& positions, Position from, Position to) {
    if (from == to || !positions.is_valid(from) || !positions.is_legal(from, to)) return;
    bool is_plain = false;
    for (unsigned direction = 0; direction < 4; ++direction)
      is_plain = is_plain || positions.moved(from, direction) == to;
    ++(is_plain ? plain : turned);
  }
};

// A function that does not turn the board in its right steps does not turn it in a wrong one.
// Neither does the fourth direction, beside three functions that never turn it.
bool may_turn_boards(Followed& followed, std::size_t call) {
  const Trace& trace = followed.trace();
  const auto caller = [&](std::size_t of) -> const std::string& {
    return trace.function(trace.calls[of].parent);
  };
  RightSteps own;
  std::map<std::string, RightSteps> siblings;
  for (std::size_t other = 1; other < trace.calls.size(); ++other) {
    const bool is_own = trace.function(other) == trace.function(call);
    if (!is_own && caller(other) != caller(call)) continue;
    if (const std::optional<Change> change = followed.change_in(other)) {
      (is_own ? own : siblings[trace.function(other)])
          .count(followed.positions(), change->from, change->to);
    }
  }
  for (const Node& node : followed.nodes()) {
    if (caller(node.call) == trace.function(call))
      own.count(followed.positions(), followed.parent_position(node), node.position);
  }
  const auto never_turns = [](const auto& entry) {
    return entry.second.plain > 0 && entry.second.turned == 0;
  };
  // On a small board, a wrong move now and then gives a turned right one.
  return std::count_if(siblings.begin(), siblings.end(), never_turns) < 3 &&
         kStepsForOneTurned * own.turned >= own.plain + own.turned;
}

Intent intent_of(Followed& followed, const Change& change) {
  Positions& positions = followed.positions();
  const std::vector<Change> like = changes_like(followed, change);
  // A step of the search is meant to be a move, and so is a helper that makes new tiles.
  const bool may_only_copy =
      like.size() > 1 && std::all_of(like.begin(), like.end(), [&](const Change& one) {
        const Matrix& before = positions.board(one.from);
        const std::vector<std::uint64_t>& after = positions.board(one.to).cells();
        return std::all_of(after.begin(), after.end(), [&](std::uint64_t tile) {
          return tile == 0 || positions.board(one.to).count(tile) <= before.count(tile);
        });
      });
  Intent best;
  std::size_t least = SIZE_MAX;
  const unsigned symmetries = may_turn_boards(followed, change.call) ? Matrix::kSymmetries : 1;
  for (unsigned symmetry = 0; symmetry < symmetries; ++symmetry) {
    for (unsigned direction = 0; direction < kNoMove + (may_only_copy ? 1 : 0); ++direction) {
      const Intent intent = {direction, symmetry};
      if (crosses_kept_lines(positions, intent, like) ||
          crosses_kept_lines(positions, intent, {change}))
        continue;
      std::size_t distance = 0;
      for (const Change& one : like) {
        // Where it put tiles says more of its aim than where it left them.
        const Matrix& made = positions.board(one.to);
        for (const Cell cell : differences(intent.applied(positions, one.from), made))
          distance += made[cell] == positions.board(one.from)[cell] ? 1U : 2U;
      }
      // Most programs do not turn the board within a move, so that reading must be clearly better.
      distance = 4 * distance + (symmetry == 0 ? 0 : distance + 5);
      if (distance >= least) continue;
      least = distance;
      best = intent;
    }
  }
  return best;
}

// Whether any call of this one's function leaves fewer tiles.
bool ever_merges(Followed& followed, std::size_t call) {
  const Trace& trace = followed.trace();
  for (std::size_t other = 1; other < trace.calls.size(); ++other) {
    const auto change =
        trace.function(other) == trace.function(call) ? followed.change_in(other) : std::nullopt;
    if (change && followed.positions().board(change->to).count(0) >
                      followed.positions().board(change->from).count(0))
      return true;
  }
  return false;
}

std::vector<Focus::Argument> numbers_given(const Trace& trace, const Call& call) {
  std::vector<Focus::Argument> numbers;
  for (const Variable& variable : call.before) {
    const std::optional<std::int64_t> number = trace.values[variable.value].number;
    if (variable.role == Variable::Role::kArgument && number)
      numbers.push_back({variable.name, *number});
  }
  return numbers;
}

Message what_differs(const Matrix& before, const Matrix& yours, const Matrix& right) {
  const auto sum = [](const Matrix& board) { return static_cast<std::int64_t>(board.sum()); };
  if (sum(yours) > sum(before)) return msg::tiles_gained(sum(before), sum(yours));
  if (sum(yours) < sum(before)) return msg::tiles_lost(sum(before), sum(yours));
  if (yours.count(0) > right.count(0)) return msg::merged_too_much();
  if (yours.count(0) < right.count(0)) return msg::merged_too_little();
  return msg::tiles_misplaced();
}

}  // namespace

std::vector<Change> changes_within(Followed& followed, std::size_t call, std::size_t first,
                                   std::size_t end) {
  std::vector<Change> changes;
  for (const std::size_t child : followed.trace().calls[call].children) {
    const auto change = child >= first && child < end ? followed.change_in(child) : std::nullopt;
    if (change && !followed.positions().alike(change->from, change->to)) changes.push_back(*change);
  }
  return changes;
}

bool is_part_of_a_move(Positions& positions, Position from, Position to) {
  const Matrix& before = positions.board(from);
  const Matrix& after = positions.board(to);
  std::set<int> rows;
  std::set<int> columns;
  for (const Cell cell : differences(before, after)) {
    rows.insert(cell.row);
    columns.insert(cell.column);
  }
  if (rows.size() <= 1 || columns.size() <= 1) return true;
  const Directions all = kAllDirections;
  return positions.is_valid(from) && positions.is_valid(to) &&
         (is_bent_move(before, after, {.no_merge = all}) ||
          is_bent_move(before, after, {.no_slide_after = all}) ||
          is_bent_move(before, after, {.no_slide_before = all, .no_slide_after = all}) ||
          is_bent_move(before, after, {.no_slide_before = all}));
}

WrongStep narrowed(Followed& followed, const Change& change, std::size_t first, std::size_t end) {
  Positions& positions = followed.positions();
  const Trace& trace = followed.trace();
  const std::vector<Change> inner = changes_within(followed, change.call, first, end);
  if (inner.size() == 1 && positions.alike(inner[0].from, change.from) &&
      positions.alike(inner[0].to, change.to)) {
    // A helper that only ever slides is not to blame for a merge that its caller missed.
    const bool only_slides = first == 0 && end == SIZE_MAX &&
                             !ever_merges(followed, inner[0].call) &&
                             ever_merges(followed, change.call);
    if (!only_slides) return narrowed(followed, inner[0]);
  }
  // Among several helpers, one that does what no part of a move does.
  for (const Change& part : inner) {
    if (positions.is_valid(part.from) && positions.is_valid(part.to) &&
        !positions.is_legal(part.from, part.to) &&
        !is_part_of_a_move(positions, part.from, part.to))
      return {change, part.call};
  }
  for (const std::size_t child : trace.calls[change.call].children) {
    if (child >= first && child < end &&
        merges_a_line_wrongly(trace, child, positions.board(change.from).rows()))
      return {change, child};
  }
  return {change, change.call};
}

Exhibit board_exhibit(std::string_view key, Message title, const Matrix& board) {
  return {key, std::move(title), board.signed_rows(), true};
}

std::vector<Step> steps_along(Positions& positions, const std::vector<Position>& path,
                              const Matrix& yours, const Matrix& right) {
  std::vector<Step> steps;
  steps.reserve(path.size() + 1);
  for (const Position position : path)
    steps.push_back(
        {positions.board(position).signed_rows(), positions.board(position).signed_rows()});
  steps.push_back({yours.signed_rows(), right.signed_rows()});
  return steps;
}

Finding wrong_move_finding(Followed& followed, const WrongStep& step,
                           const std::vector<Position>& path) {
  Positions& positions = followed.positions();
  const Call& call = followed.trace().calls[step.culprit];
  const Intent intent = intent_of(followed, step.change);
  const Matrix& before = positions.board(step.change.from);
  const Matrix& yours = positions.board(step.change.to);
  const Matrix right = intent.applied(positions, step.change.from);

  Finding finding = {"wrong-move", msg::top_level_moves_wrongly()};
  if (step.culprit != 0) {
    Messages where = {msg::lines(call.place.first_line, call.place.last_line)};
    const bool is_search =
        !followed.search_calls().empty() &&
        followed.trace().function(followed.search_calls()[0]) == call.place.function;
    if (call.called_from > 0 && !is_search)
      where.push_back(msg::called_from_line(call.called_from));
    if (!path.empty()) where.push_back(msg::move_number(path.size()));
    finding.text = (intent.direction == kNoMove ? msg::copies_wrongly : msg::moves_wrongly)(
        call.place.function, Message::joined(where, ", "));
    finding.place = call.place;
    finding.focus.arguments = numbers_given(followed.trace(), call);
  }
  finding.exhibits = {board_exhibit("before", msg::before(), before),
                      board_exhibit("yours", msg::yours(), yours),
                      board_exhibit("right", msg::right_board(), right)};
  const Cell first = differences(yours, right).at(0);
  finding.details = {msg::first_difference(first.row + 1, first.column + 1,
                                           static_cast<std::int64_t>(yours[first]), right[first]),
                     what_differs(before, yours, right)};
  if (intent.direction != kNoMove) {
    const Message direction = draw::direction_name(kLetters[intent.direction]);
    finding.details.insert(finding.details.begin(), intent.symmetry == 0
                                                        ? msg::nearest_move(direction)
                                                        : msg::nearest_turned_move(direction));
  }
  finding.details = {Message::joined(finding.details, " ")};
  if (step.culprit != step.change.call) finding.details.push_back(msg::whole_move_shown());
  std::vector<Position> earlier = path;
  if (earlier.empty()) earlier.emplace_back();
  earlier.back() = step.change.from;
  finding.steps = steps_along(positions, earlier, yours, right);
  return finding;
}

}  // namespace tessera::judge::slide
