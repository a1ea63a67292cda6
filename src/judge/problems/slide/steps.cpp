#include "judge/problems/slide/steps.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "judge/problems/slide/blame.hpp"
#include "messages/findings.hpp"

namespace tessera::judge::slide {
namespace {

constexpr std::size_t kMostStepsLookedAt = 60;
constexpr std::size_t kMostHelpersInAMove = 4;

Finding stale_finding(Followed& followed, std::size_t call, const Message& what,
                      std::vector<Exhibit> exhibits, const Message& advice) {
  const Place& place = followed.trace().calls[call].place;
  if (call == 0)
    return {"stale-board", msg::at_top_level(what), std::nullopt, {advice}, std::move(exhibits)};
  return {"stale-board",
          msg::in_function(place.function, what, msg::lines(place.first_line, place.last_line)),
          place,
          {advice},
          std::move(exhibits)};
}

// A recursive search: each call's board must be one move from its caller's.
class SearchSteps {
 public:
  explicit SearchSteps(Followed& followed)
      : followed_(followed), positions_(followed.positions()), nodes_(followed.nodes()) {}

  std::vector<Finding> findings() {
    std::vector<const Node*> illegal;
    for (const Node& node : nodes_) {
      const Position from = followed_.parent_position(node);
      if (!positions_.is_valid(from) || positions_.is_legal(from, node.position)) continue;
      first_moves_are_legal_ = first_moves_are_legal_ && node.previous_sibling;
      if (illegal.size() < kMostStepsLookedAt) illegal.push_back(&node);
    }
    std::optional<Finding> wrong;
    std::optional<Finding> stale;
    bool stale_is_certain = false;
    for (const Node* node : illegal) {
      const std::optional<Position> used = board_moved_by_helper(*node);
      if (const auto source = used ? used : earlier_board_that_explains(*node)) {
        if (!stale || (used && !stale_is_certain)) stale = not_restored(*node, *source);
        stale_is_certain = stale_is_certain || used;
      } else if (!wrong) {
        wrong = wrong_move(*node);
      }
    }
    // A wrong move may by chance give what a move of an earlier board gives.
    if (wrong && !stale_is_certain) stale.reset();
    if (illegal.empty()) stale = result_thrown_away();
    std::vector<Finding> found;
    for (std::optional<Finding>* finding : {&wrong, &stale}) {
      if (*finding) found.push_back(std::move(**finding));
    }
    return found;
  }

 private:
  [[nodiscard]] std::size_t caller(const Node& node) const {
    return followed_.trace().calls[node.call].parent;
  }
  [[nodiscard]] std::size_t span_start(const Node& node) const {
    return node.previous_sibling ? nodes_[*node.previous_sibling].call + 1 : 0;
  }

  bool was_searched_before(Position position, const Node& node) {
    return std::any_of(nodes_.data(), &node, [&](const Node& earlier) {
      return positions_.alike(earlier.position, position);
    });
  }

  // The board that a helper moved to make the node's, if that was not its parent's.
  std::optional<Position> board_moved_by_helper(const Node& node) {
    const std::vector<Change> changes =
        changes_within(followed_, caller(node), span_start(node), node.call);
    if (!node.previous_sibling || changes.empty() ||
        !positions_.alike(changes.back().to, node.position))
      return std::nullopt;
    const Position source = changes[0].from;
    if (positions_.alike(source, followed_.parent_position(node)) ||
        !positions_.is_legal(source, node.position))
      return std::nullopt;
    return first_moves_are_legal_ || was_searched_before(source, node) ? std::optional(source)
                                                                       : std::nullopt;
  }

  // A board from the last branch, of which the node's is a move.
  std::optional<Position> earlier_board_that_explains(const Node& node) {
    if (!node.previous_sibling) return std::nullopt;
    const Position parent = followed_.parent_position(node);
    for (const Change& change :
         changes_within(followed_, caller(node), span_start(node), node.call)) {
      if (positions_.alike(change.from, parent))
        return std::nullopt;  // It did start from the right one.
    }
    for (const Node* earlier = &node; earlier-- != &nodes_[*node.previous_sibling];) {
      if (!positions_.alike(earlier->position, parent) &&
          positions_.is_legal(earlier->position, node.position))
        return earlier->position;
    }
    return std::nullopt;
  }

  Finding not_restored(const Node& node, Position used) {
    const Matrix& right = positions_.board(followed_.parent_position(node));
    const int line = followed_.trace().calls[node.call].called_from;
    Finding finding =
        stale_finding(followed_, caller(node), msg::goes_on_from_stale_board(),
                      {board_exhibit("right", msg::should_start_from(), right),
                       board_exhibit("yours", msg::starts_from(), positions_.board(used))},
                      msg::restore_advice(line));
    finding.focus.line = line;
    std::vector<Position> path = path_to(followed_, node);
    path.pop_back();
    finding.steps = steps_along(positions_, path, positions_.board(used), right);
    return finding;
  }

  Finding wrong_move(const Node& node) {
    std::vector<Position> path = path_to(followed_, node);
    path.pop_back();
    const Change change = {caller(node), followed_.parent_position(node), node.position};
    const WrongStep step = narrowed(followed_, change, span_start(node), node.call);
    Finding finding = wrong_move_finding(followed_, step, path);
    if (step.culprit == caller(node))
      finding.focus.line = followed_.trace().calls[node.call].called_from;
    return finding;
  }

  // Moves are made, and yet no call of the search, and no later move, ever starts from one.
  std::optional<Finding> result_thrown_away() {
    const auto is_start = [&](Position position) {
      return positions_.alike(position, Positions::kStart);
    };
    std::optional<Change> first;
    for (std::size_t i = 0; i < nodes_.size(); ++i) {
      if (!is_start(nodes_[i].position)) return std::nullopt;
      const bool is_leaf = i + 1 == nodes_.size() || nodes_[i + 1].parent != i;
      for (const Change& change : changes_within(followed_, nodes_[i].call)) {
        if (!is_start(change.from)) return std::nullopt;
        if (!first && !is_leaf && positions_.is_one_move(change.from, change.to)) first = change;
      }
    }
    if (!first ||
        std::none_of(nodes_.begin(), nodes_.end(), [](const Node& node) { return node.level > 2; }))
      return std::nullopt;
    const Call& mover = followed_.trace().calls[first->call];
    Finding finding =
        stale_finding(followed_, mover.parent, msg::throws_moved_board_away(),
                      {board_exhibit("right", msg::moved_board(), positions_.board(first->to)),
                       board_exhibit("yours", msg::goes_on_with(), positions_.board(first->from))},
                      msg::use_result_advice(mover.place.function, mover.called_from));
    finding.focus.line = mover.called_from;
    finding.steps = steps_along(positions_, {first->from}, positions_.board(first->from),
                                positions_.board(first->to));
    return finding;
  }

  Followed& followed_;
  Positions& positions_;
  const std::vector<Node>& nodes_;
  bool first_moves_are_legal_ = true;
};

// Any other search: the functions that are seen to make whole moves must always make them.
class MoverSteps {
 public:
  explicit MoverSteps(Followed& followed)
      : followed_(followed), positions_(followed.positions()), trace_(followed.trace()) {
    for (std::size_t call = 1; call < trace_.calls.size(); ++call) {
      const std::optional<Change> change = followed.change_in(call);
      if (!change || !positions_.is_valid(change->from)) continue;
      changes_.push_back(*change);
      if (!positions_.alike(change->from, change->to)) count(*change);
    }
    find_searched_results();
  }

  std::vector<Finding> findings(int moves) {
    for (const Change& change : changes_) {
      if (is_mover(change.call) && positions_.distance(change.from) &&
          !positions_.is_legal(change.from, change.to))
        return {wrong_move_finding(followed_, narrowed(followed_, change), {})};
    }
    if (std::optional<Finding> finding = never_restarts(moves)) return {std::move(*finding)};
    return {};
  }

 private:
  using Branches = std::map<Position, std::set<Position>>;  // From a board to its results.

  struct Record {
    int changes = 0;
    int legal = 0;
    int whole = 0;  // Changes that no mere part of a move makes.
    bool plays_several = false;
    bool adds_tiles = false;
    std::string caller;
    bool changes_the_sum = false;  // Of the tiles, which no part of a right move does.
    bool false_result_is_searched = false;
  };

  void count(const Change& change) {
    Record& record = records_[trace_.function(change.call)];
    const bool is_legal = positions_.is_one_move(change.from, change.to);
    ++record.changes;
    record.caller = trace_.function(trace_.calls[change.call].parent);
    record.adds_tiles = record.adds_tiles || positions_.board(change.to).count(0) <
                                                 positions_.board(change.from).count(0);
    record.legal += is_legal ? 1 : 0;
    record.whole += is_part_of_a_move(positions_, change.from, change.to) ? 0 : 1;
    const auto sum = [&](Position position) { return positions_.board(position).sum(); };
    if (positions_.distance(change.from) && positions_.is_valid(change.to) && sum(change.to) > 0)
      record.changes_the_sum = record.changes_the_sum || sum(change.to) != sum(change.from);
    // It reaches a true position through more helpers than a move needs, or in a leaf of the
    // search.
    const std::vector<std::size_t>& search = followed_.search_calls();
    const bool is_search =
        !search.empty() && trace_.function(search[0]) == trace_.function(change.call);
    const std::vector<Change> inner = changes_within(followed_, change.call);
    const bool of_legal_moves =
        inner.size() > 1 && std::all_of(inner.begin(), inner.end(), [&](const Change& one) {
          return positions_.is_valid(one.from) && positions_.is_one_move(one.from, one.to);
        });
    const bool reaches_far =
        positions_.distance(change.to) && (is_search || inner.size() > kMostHelpersInAMove);
    if (!is_legal && (of_legal_moves || reaches_far)) record.plays_several = true;
  }

  // What looks like a part of a move is all of it, if the search branches from its result. A call
  // that changes a board, followed by one that starts from that board again, is such a branching.
  void find_searched_results() {
    std::map<std::string, const Change*> last;
    std::map<std::string, Branches> branches;
    for (const Change& change : changes_) {
      const std::string& function = trace_.function(change.call);
      const Change* earlier = std::exchange(last[function], &change);
      if (earlier != nullptr && earlier->from == change.from && earlier->to != earlier->from)
        branches[function][earlier->from].insert(earlier->to);
    }
    for (const auto& [function, results] : branches) {
      if (branches_from_false_result(results)) records_[function].false_result_is_searched = true;
    }
  }

  bool branches_from_false_result(const Branches& branches) {
    for (const auto& [from, made] : branches) {
      if (!positions_.distance(from)) continue;
      for (const Position to : made) {
        if (branches.contains(to) && !positions_.distance(to) && !positions_.is_legal(from, to))
          return true;
      }
    }
    return false;
  }

  bool is_mover(std::size_t call) {
    const Record& record = records_[trace_.function(call)];
    if (record.false_result_is_searched && !record.plays_several && !record.adds_tiles) return true;
    // Beside three functions that always make a move, a fourth is the last direction.
    const auto is_right_sibling = [&](const auto& entry) {
      const Record& other = entry.second;
      return &other != &record && other.caller == record.caller && other.legal > 2 &&
             other.legal == other.changes;
    };
    if (record.legal > 0 && !record.adds_tiles && !record.plays_several &&
        std::count_if(records_.begin(), records_.end(), is_right_sibling) == 3)
      return true;
    const bool often_legal = 10 * record.legal >= 4 * record.changes;
    return record.whole > 0 && !record.plays_several &&
           (often_legal || (record.legal > 0 && record.changes_the_sum));
  }

  // A right search comes back to the input, to try its other directions.
  std::optional<Finding> never_restarts(int moves) {
    std::vector<Change> made = changes_;
    std::erase_if(made, [&](const Change& change) { return !is_mover(change.call); });
    const auto is_start = [&](Position position) {
      return positions_.alike(position, Positions::kStart);
    };
    const auto first = std::find_if(made.begin(), made.end(),
                                    [&](const Change& change) { return !is_start(change.to); });
    if (!trace_.complete || made.end() - first <= std::ptrdiff_t{8} * moves ||
        !is_start(made[0].from))
      return std::nullopt;
    // It may keep all four results of the input before it goes on.
    if (std::any_of(first + 1, made.end(),
                    [&](const Change& change) { return is_start(change.from); }))
      return std::nullopt;
    for (auto change = first + 1; change != made.end(); ++change) {
      if (!positions_.alike(change->from, (change - 1)->to)) return std::nullopt;
    }
    const Change& late = made.back();
    return stale_finding(
        followed_, trace_.calls[late.call].parent, msg::never_returns_to_input(),
        {board_exhibit("right", msg::input_board(), positions_.board(Positions::kStart)),
         board_exhibit("yours", msg::last_board(), positions_.board(late.from))},
        msg::reset_advice(made.size(), trace_.function(late.call)));
  }

  Followed& followed_;
  Positions& positions_;
  const Trace& trace_;
  std::vector<Change> changes_;
  std::map<std::string, Record> records_;
};

}  // namespace

std::vector<Position> path_to(const Followed& followed, const Node& node) {
  std::vector<Position> path;
  for (const Node* at = &node; at != nullptr;
       at = at->parent ? &followed.nodes()[*at->parent] : nullptr)
    path.insert(path.begin(), at->position);
  // The top call may be given the input, or a board that is moved already.
  if (path[0] != Positions::kStart || path.size() == 1)
    path.insert(path.begin(), Positions::kStart);
  return path;
}

std::vector<Finding> step_findings(Followed& followed, int moves) {
  std::vector<Finding> findings = SearchSteps(followed).findings();
  const bool passes_moves_down =
      std::any_of(followed.nodes().begin(), followed.nodes().end(), [&](const Node& node) {
        return !followed.positions().alike(node.position, Positions::kStart);
      });
  return findings.empty() && !passes_moves_down ? MoverSteps(followed).findings(moves) : findings;
}

}  // namespace tessera::judge::slide
