// Findings about single steps of a search.
#include <map>
#include <set>
#include <utility>

#include "judge/problems/slide/blame.hpp"
#include "judge/problems/slide/board.hpp"

namespace tessera::judge::slide {
namespace {

constexpr std::size_t kMostStepsLookedAt = 60;
constexpr int kMostWrongSteps = 12;
// A search that seems to throw its moves away must be seen to go at least this deep.
constexpr std::size_t kLevelOfARealSearch = 3;
// A turn, a slide, a merge and a slide.
constexpr std::size_t kMostHelpersInAMove = 4;
// A function is taken to move the board if this share of its changes are right moves.
constexpr int kPercentLegalOfAMover = 40;
// And it is taken to be right if it makes this many, and nothing else.
constexpr int kMovesOfARightMover = 3;
// A right search has come back to the input before it has made this many sequences of moves.
constexpr std::ptrdiff_t kSequencesBeforeARestart = 8;

// One for each direction.
void add_if_new(std::vector<Finding>& found, Finding finding) {
  const auto is_alike = [&](const Finding& one) {
    return one.sighted.variant == finding.sighted.variant;
  };
  if (std::none_of(found.begin(), found.end(), is_alike)) found.push_back(std::move(finding));
}

// A recursive search: each call's board must be one move from its caller's. If it is not, but is a
// move of an earlier board, that board was not restored. Otherwise the move is wrong.
class SearchSteps {
 public:
  explicit SearchSteps(const BoardTrace& traced)
      : traced_(traced), positions_(traced.positions()), nodes_(traced.nodes()) {}

  std::vector<Finding> findings() {
    std::vector<const Node*> illegal;
    for (const Node& node : nodes_) {
      const Position from = traced_.parent_position(node);
      if (!positions_.is_valid(from) || positions_.is_legal(from, node.position)) continue;
      first_moves_are_legal_ = first_moves_are_legal_ && node.previous_sibling;
      if (illegal.size() < kMostStepsLookedAt) illegal.push_back(&node);
    }
    std::vector<Finding> found;
    std::optional<Finding> stale = illegal.empty() ? result_thrown_away() : std::nullopt;
    bool stale_is_certain = false;
    int wrong_steps = 0;
    for (const Node* node : illegal) {
      const std::optional<Position> used = board_moved_by_helper(*node);
      if (const auto source = used ? used : earlier_board_that_explains(*node)) {
        if (!stale || (used && !stale_is_certain)) stale = not_restored(*node, *source);
        stale_is_certain = stale_is_certain || used;
      } else if (++wrong_steps <= kMostWrongSteps) {
        if (std::optional<Finding> finding = wrong_step(*node))
          add_if_new(found, std::move(*finding));
      }
    }
    // A wrong move may by chance give what a move of an earlier board gives.
    if (stale && (found.empty() || stale_is_certain)) found.push_back(std::move(*stale));
    return found;
  }

 private:
  [[nodiscard]] std::size_t caller(const Node& node) const {
    return traced_.trace().calls[node.call].parent;
  }
  // The node's board is made by the calls from this one up to its own.
  [[nodiscard]] std::size_t span_start(const Node& node) const {
    return node.previous_sibling ? nodes_[*node.previous_sibling].call + 1 : 0;
  }
  [[nodiscard]] std::vector<Change> changes_before(const Node& node) const {
    return traced_.changes_within(caller(node), span_start(node), node.call);
  }

  // Where helpers make only right moves, no move is wrong. There may be too many of them, or the
  // search may hold a whole level of boards, and the node's is then no child of its parent's.
  std::optional<Finding> wrong_step(const Node& node) {
    const Change whole = {caller(node), traced_.parent_position(node), node.position};
    const std::vector<Change> parts = changes_before(node);
    const auto is_right = [&](const Change& one) { return positions_.is_legal(one.from, one.to); };
    const auto makes_it = [&](const Change& one) { return positions_.alike(one.to, whole.to); };
    if (!std::all_of(parts.begin(), parts.end(), is_right) ||
        std::none_of(parts.begin(), parts.end(), makes_it))
      return wrong_move_finding(traced_, whole, traced_.path_to(node), span_start(node), node.call);
    const auto is_broken = [&](const Change& one, const Change& next) {
      return !positions_.alike(one.to, next.from);
    };
    if (!positions_.alike(parts[0].from, whole.from) || !makes_it(parts.back()) ||
        std::adjacent_find(parts.begin(), parts.end(), is_broken) != parts.end())
      return std::nullopt;
    const Call& second = traced_.trace().calls[parts.at(1).call];
    Finding finding = finding_at(place_of(traced_.trace(), whole.call), FindingKind::kWrongMove,
                                 msg::counts_moves_as_one(parts.size()),
                                 msg::moves_again(second.place.function, second.called_from),
                                 {board_exhibit("before", msg::before(), traced_.board(whole.from)),
                                  board_exhibit("yours", msg::yours(), traced_.board(whole.to))});
    finding.line = second.called_from;
    finding.sighted.variant = -1;
    return finding;
  }

  // The board that a helper moved to make the node's, if that was not its parent's.
  std::optional<Position> board_moved_by_helper(const Node& node) {
    const std::vector<Change> changes = changes_before(node);
    if (!node.previous_sibling || changes.empty() ||
        !positions_.alike(changes.back().to, node.position))
      return std::nullopt;
    const Position source = changes[0].from;
    if (positions_.alike(source, traced_.parent_position(node)) ||
        !positions_.is_legal(source, node.position))
      return std::nullopt;
    const auto had_it = [&](const Node& one) { return positions_.alike(one.position, source); };
    if (!first_moves_are_legal_ && std::none_of(nodes_.data(), &node, had_it)) return std::nullopt;
    return source;
  }

  // A board from the last branch, of which the node's is a move.
  std::optional<Position> earlier_board_that_explains(const Node& node) {
    if (!node.previous_sibling) return std::nullopt;
    const Position parent = traced_.parent_position(node);
    for (const Change& change : changes_before(node)) {
      if (positions_.alike(change.from, parent)) return std::nullopt;  // It did start from there.
    }
    for (const Node* earlier = &node; earlier-- != &nodes_[*node.previous_sibling];) {
      if (!positions_.alike(earlier->position, parent) &&
          positions_.is_legal(earlier->position, node.position))
        return earlier->position;
    }
    return std::nullopt;
  }

  Finding not_restored(const Node& node, Position used) {
    const Matrix& right = traced_.board(traced_.parent_position(node));
    const int line = traced_.trace().calls[node.call].called_from;
    Finding finding = stale_board_finding(place_of(traced_.trace(), caller(node)), line, right,
                                          traced_.board(used));
    finding.steps = steps_along(traced_, traced_.path_to(node), traced_.board(used), right);
    return finding;
  }

  // Moves are made, and yet no call of the search, and no later move, ever starts from one.
  std::optional<Finding> result_thrown_away() {
    std::optional<Change> first;
    bool goes_deep = false;
    for (std::size_t i = 0; i < nodes_.size(); ++i) {
      if (!positions_.is_start(nodes_[i].position)) return std::nullopt;
      goes_deep = goes_deep || nodes_[i].level >= kLevelOfARealSearch;
      const bool is_leaf = i + 1 == nodes_.size() || nodes_[i + 1].parent != i;
      for (const Change& change : traced_.changes_within(nodes_[i].call)) {
        if (!positions_.is_start(change.from)) return std::nullopt;
        if (!first && !is_leaf && positions_.is_one_move(change.from, change.to)) first = change;
      }
    }
    if (!first || !goes_deep) return std::nullopt;
    const Call& mover = traced_.trace().calls[first->call];
    const Matrix& kept = traced_.board(first->from);
    const Matrix& moved = traced_.board(first->to);
    Finding finding = finding_at(place_of(traced_.trace(), mover.parent), FindingKind::kStaleBoard,
                                 msg::throws_moved_board_away(),
                                 msg::use_result_advice(mover.place.function, mover.called_from),
                                 {board_exhibit("right", msg::moved_board(), moved),
                                  board_exhibit("yours", msg::goes_on_with(), kept)});
    finding.line = mover.called_from;
    finding.steps = steps_along(traced_, {first->from}, kept, moved);
    return finding;
  }

  const BoardTrace& traced_;
  const Positions& positions_;
  const std::vector<Node>& nodes_;
  bool first_moves_are_legal_ = true;
};

// Any other search: the functions that are meant to make one whole move, the movers, must always
// make one. They are told from helpers by what all their calls do.

struct Habits {
  std::string caller;
  int changes = 0;
  int right_moves = 0;
  bool does_more_than_a_part = false;  // More than slide, merge, or move one line.
  bool plays_several_moves = false;
  bool adds_tiles = false;
  bool changes_the_sum = false;  // Of the tiles, which no part of a right move does.
  const Change* last = nullptr;
  // From a board to the results that it made of it before starting from that board again.
  std::map<Position, std::set<Position>> branches;

  void count(const BoardTrace& traced, const Change& change) {
    const Positions& positions = traced.positions();
    if (last != nullptr && last->from == change.from && last->to != last->from)
      branches[last->from].insert(last->to);
    last = &change;
    if (positions.alike(change.from, change.to)) return;
    const Matrix& from = traced.board(change.from);
    const Matrix& to = traced.board(change.to);
    const bool is_right = positions.is_one_move(change.from, change.to);
    caller = traced.trace().function(traced.trace().calls[change.call].parent);
    ++changes;
    right_moves += is_right ? 1 : 0;
    does_more_than_a_part |= !is_part_of_a_move(positions, change.from, change.to);
    adds_tiles |= to.count(0) < from.count(0);
    changes_the_sum |= positions.distance(change.from) && positions.is_valid(change.to) &&
                       to.sum() > 0 && to.sum() != from.sum();
    const std::vector<Change> inner = traced.changes_within(change.call);
    const bool is_made_of_moves =
        inner.size() > 1 && std::all_of(inner.begin(), inner.end(), [&](const Change& one) {
          return positions.is_one_move(one.from, one.to);
        });
    const bool is_a_long_way =
        traced.is_of_the_search(change.call) || inner.size() > kMostHelpersInAMove;
    plays_several_moves |=
        !is_right && (is_made_of_moves || (is_a_long_way && positions.distance(change.to)));
  }
};

struct Functions {
  const Positions& positions;
  std::map<std::string, Habits> habits;
};

// What looks like a part of a move is all of it, if the search branches from its result.
bool search_branches_from_its_false_result(const Habits& own, const Functions& all) {
  for (const auto& [from, made] : own.branches) {
    for (const Position to : made) {
      if (!own.adds_tiles && all.positions.distance(from) && own.branches.contains(to) &&
          !all.positions.distance(to) && !all.positions.is_legal(from, to))
        return true;
    }
  }
  return false;
}

// Beside three functions that always make a right move, a fourth is the last direction.
bool is_the_fourth_direction(const Habits& own, const Functions& all) {
  const auto is_right_sibling = [&](const auto& entry) {
    const Habits& other = entry.second;
    return &other != &own && other.caller == own.caller &&
           other.right_moves >= kMovesOfARightMover && other.right_moves == other.changes;
  };
  return own.right_moves > 0 && !own.adds_tiles &&
         std::count_if(all.habits.begin(), all.habits.end(), is_right_sibling) == kOtherDirections;
}

bool often_makes_a_right_move(const Habits& own, const Functions& /*all*/) {
  return own.does_more_than_a_part && 100 * own.right_moves >= kPercentLegalOfAMover * own.changes;
}

bool moves_but_loses_or_copies_tiles(const Habits& own, const Functions& /*all*/) {
  return own.does_more_than_a_part && own.right_moves > 0 && own.changes_the_sum;
}

constexpr std::array kMoverRules = {search_branches_from_its_false_result, is_the_fourth_direction,
                                    often_makes_a_right_move, moves_but_loses_or_copies_tiles};

std::vector<Change> changes_by_movers(const BoardTrace& traced) {
  std::vector<Change> changes = traced.changes();
  std::erase_if(changes, [&](const Change& one) { return !traced.positions().is_valid(one.from); });
  Functions all = {traced.positions()};
  for (const Change& change : changes)
    all.habits[traced.trace().function(change.call)].count(traced, change);
  std::set<std::string> movers;
  for (const auto& [function, habits] : all.habits) {
    if (!habits.plays_several_moves && first_result(kMoverRules, habits, all))
      movers.insert(function);
  }
  std::erase_if(changes, [&](const Change& one) {
    return !movers.contains(traced.trace().function(one.call));
  });
  return changes;
}

// A right search comes back to the input, to try its other directions.
bool never_restarts(const Positions& positions, const std::vector<Change>& made, int moves) {
  const auto first = std::find_if(made.begin(), made.end(),
                                  [&](const Change& one) { return !positions.is_start(one.to); });
  if (made.end() - first <= kSequencesBeforeARestart * moves || !positions.is_start(made[0].from))
    return false;
  const auto restarts = [&](const Change& earlier, const Change& next) {
    return positions.is_start(next.from) || !positions.alike(next.from, earlier.to);
  };
  return std::adjacent_find(first, made.end(), restarts) == made.end();
}

std::vector<Finding> mover_findings(const BoardTrace& traced, int moves) {
  const Positions& positions = traced.positions();
  const Trace& trace = traced.trace();
  const std::vector<Change> made = changes_by_movers(traced);
  std::vector<Finding> found;
  int wrong_steps = 0;
  for (const Change& change : made) {
    if (positions.distance(change.from) && !positions.is_legal(change.from, change.to) &&
        ++wrong_steps <= kMostWrongSteps)
      add_if_new(found, wrong_move_finding(traced, change));
  }
  if (!found.empty() || !trace.complete || !never_restarts(positions, made, moves)) return found;
  const Change& last = made.back();
  return {finding_at(place_of(trace, trace.calls[last.call].parent), FindingKind::kStaleBoard,
                     msg::never_returns_to_input(), msg::reset_advice(),
                     {board_exhibit("right", msg::input_board(), traced.board(Positions::kStart)),
                      board_exhibit("yours", msg::last_board(), traced.board(last.from))})};
}

}  // namespace

std::vector<Finding> step_findings(const BoardTrace& traced, int moves) {
  std::vector<Finding> findings = SearchSteps(traced).findings();
  const bool passes_moves_down =
      std::any_of(traced.nodes().begin(), traced.nodes().end(),
                  [&](const Node& node) { return !traced.positions().is_start(node.position); });
  return findings.empty() && !passes_moves_down ? mover_findings(traced, moves) : findings;
}

}  // namespace tessera::judge::slide
