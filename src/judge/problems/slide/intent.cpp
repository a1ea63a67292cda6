// Guessing which move a wrong step was meant to be, so that the right board can be shown beside it.
#include <map>

#include "judge/problems/slide/blame.hpp"
#include "judge/problems/slide/board.hpp"

namespace tessera::judge::slide {
namespace {

constexpr std::size_t kMostSimilarCalls = 200;
// On a small board, a wrong move now and then gives a turned right one. So a function is taken to
// turn boards only if at least one of so many right steps does.
constexpr int kStepsForOneTurned = 8;

// The cost of a cell that differs from the guess. Where a call put tiles says more of its aim than
// where it left them.
constexpr std::size_t kCellLeftAlone = 1;
constexpr std::size_t kCellWritten = 2;
// Most programs do not turn the board within a move, so such a guess must be clearly better.
constexpr std::size_t kPlainFactor = 4;
constexpr std::size_t kTurnedFactor = 5;
constexpr std::size_t kTurnedSurcharge = 5;

// How many times its caller has made this call before.
std::ptrdiff_t repetition_of(const Trace& trace, std::size_t call) {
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

// The change, and those by calls of the same function, from the same line, with the same numbers.
std::vector<Change> similar_changes(const BoardTrace& traced, const Change& change) {
  const Trace& trace = traced.trace();
  const auto signature = [&](std::size_t call) {
    std::string text = concat(trace.function(call), ' ', trace.calls[call].called_from);
    for (const Variable& argument : arguments_of(trace, call)) {
      if (trace.values[argument.value].number) text += concat(' ', argument.value);
    }
    return text;
  };
  std::vector<Change> similar = {change};
  const std::optional<Change> own = traced.change_in(change.call);
  if (!own || own->from != change.from || own->to != change.to) return similar;
  const std::string wanted = signature(change.call);
  for (const Change& other : traced.changes()) {
    if (similar.size() < kMostSimilarCalls && signature(other.call) == wanted &&
        traced.positions().is_valid(other.from))
      similar.push_back(other);
  }
  // A direction that is no number is not in the trace, but shows in the order of the calls.
  if (disagree(similar)) {
    const std::ptrdiff_t repetition = repetition_of(trace, change.call);
    std::erase_if(similar,
                  [&](const Change& one) { return repetition_of(trace, one.call) != repetition; });
  }
  return similar;
}

std::vector<std::uint64_t> line_sums(const Matrix& board, bool of_rows) {
  std::vector<std::uint64_t> sums(static_cast<std::size_t>(board.rows()));
  for (const Cell cell : board.positions())
    sums[static_cast<std::size_t>(of_rows ? cell.row : cell.column)] += board[cell];
  return sums;
}

// If the changes keep each row's sum and not each column's, they moved tiles sideways, however few.
// A guess of up or down is then ruled out, and likewise the other way round.
bool is_on_the_wrong_axis(const Positions& positions, const Intent& intent,
                          const std::vector<Change>& changes) {
  const auto all_keep = [&](bool rows, const auto& result_of) {
    return std::all_of(changes.begin(), changes.end(), [&](const Change& one) {
      return line_sums(positions.board(one.from), rows) == line_sums(result_of(one), rows);
    });
  };
  const auto made = [&](const Change& one) { return positions.board(one.to); };
  const bool sideways = all_keep(true, made);
  if (!intent.direction || sideways == all_keep(false, made)) return false;
  if (intent.symmetry == 0)
    return sideways != contains("LR", kLetters.substr(*intent.direction, 1));
  return !all_keep(sideways,
                   [&](const Change& one) { return intent.applied(positions, one.from); });
}

// The right steps of one function, by whether they leave the board lying as it was.
struct RightSteps {
  int plain = 0;
  int turned = 0;

  void count(const Positions& positions, Position from, Position to) {
    if (from == to || !positions.is_valid(from) || !positions.is_legal(from, to)) return;
    bool is_plain = false;
    for (unsigned direction = 0; direction < 4; ++direction)
      is_plain = is_plain || positions.moved(from, direction) == to;
    ++(is_plain ? plain : turned);
  }
};

// A function that does not turn the board in its right steps does not turn it in a wrong one.
// Neither does the fourth direction, beside three functions that never turn it.
bool may_turn_boards(const BoardTrace& traced, std::size_t call) {
  const Trace& trace = traced.trace();
  const auto caller = [&](std::size_t of) { return trace.function(trace.calls[of].parent); };
  RightSteps own;
  std::map<std::string, RightSteps> siblings;
  for (const auto [other, from, to] : traced.changes()) {
    const bool is_own = trace.function(other) == trace.function(call);
    if (is_own || caller(other) == caller(call))
      (is_own ? own : siblings[trace.function(other)]).count(traced.positions(), from, to);
  }
  for (const Node& node : traced.nodes()) {
    if (caller(node.call) == trace.function(call))
      own.count(traced.positions(), traced.parent_position(node), node.position);
  }
  const auto never_turns = [](const auto& entry) {
    return entry.second.plain > 0 && entry.second.turned == 0;
  };
  return std::count_if(siblings.begin(), siblings.end(), never_turns) < kOtherDirections &&
         own.turned > 0 && kStepsForOneTurned * own.turned >= own.plain + own.turned;
}

bool makes_no_new_tile(const Matrix& before, const Matrix& after) {
  return std::all_of(after.cells().begin(), after.cells().end(), [&](std::uint64_t tile) {
    return tile == 0 || after.count(tile) <= before.count(tile);
  });
}

std::size_t cost_of(const Positions& positions, const Intent& intent,
                    const std::vector<Change>& changes) {
  std::size_t cost = 0;
  for (const Change& one : changes) {
    const Matrix& made = positions.board(one.to);
    for (const Cell cell : made.differences_from(intent.applied(positions, one.from)))
      cost += made[cell] == positions.board(one.from)[cell] ? kCellLeftAlone : kCellWritten;
  }
  return intent.symmetry == 0 ? kPlainFactor * cost : kTurnedFactor * cost + kTurnedSurcharge;
}

}  // namespace

// Say that move(board, 2) makes "4 0 2" of the row "2 2 2". That alone is near to several moves, so
// every call of move(..., 2) is looked at, and the guess that is nearest to them all wins.
std::optional<Intent> intent_of(const BoardTrace& traced, const Change& change) {
  const Positions& positions = traced.positions();
  const std::vector<Change> similar = similar_changes(traced, change);
  std::vector<std::optional<unsigned>> directions = {0U, 1U, 2U, 3U};
  // A step of the search is meant to be a move, and so is a helper that makes new tiles.
  if (similar.size() > 1 && std::all_of(similar.begin(), similar.end(), [&](const Change& one) {
        return makes_no_new_tile(traced.board(one.from), traced.board(one.to));
      }))
    directions.emplace_back();
  Intent best = {0};
  std::size_t least = SIZE_MAX;
  bool is_tied = false;
  const unsigned symmetries = may_turn_boards(traced, change.call) ? Matrix::kSymmetries : 1;
  for (unsigned symmetry = 0; symmetry < symmetries; ++symmetry) {
    for (const std::optional<unsigned> direction : directions) {
      const Intent intent = {direction, symmetry};
      const std::size_t cost = cost_of(positions, intent, similar);
      if (cost > least || is_on_the_wrong_axis(positions, intent, similar) ||
          is_on_the_wrong_axis(positions, intent, {change}))
        continue;
      const bool differs = direction && intent.applied(positions, change.from) !=
                                            best.applied(positions, change.from);
      is_tied = cost == least && (is_tied || differs);
      if (std::exchange(least, cost) > cost) best = intent;
    }
  }
  return is_tied || least == SIZE_MAX ? std::nullopt : std::optional(best);
}

}  // namespace tessera::judge::slide
