// Findings about a search as a whole, from the boards that it reached.
#include <bit>
#include <map>

#include "draw/picture.hpp"
#include "judge/problems/slide/blame.hpp"
#include "judge/problems/slide/board.hpp"

namespace tessera::judge::slide {
namespace {

// So many answers must be too low before the answers alone are taken to show a depth.
constexpr int kRunsToShowADepth = 5;
// A function with more helpers that change the board plays several moves, and is no mover.
constexpr std::size_t kMostHelpersOfAMover = 3;

struct Sighting {
  Position position = 0;
  int distance = 0;
};

// The first sighting of each reachable board, by its canonical position.
std::map<Position, Sighting> sightings(const BoardTrace& traced) {
  std::map<Position, Sighting> seen;
  for (std::size_t call = 1; call < traced.trace().calls.size(); ++call) {
    for (const auto* boards : {&traced.before(call), &traced.after(call)}) {
      for (const BoardVariable& held : *boards) {
        if (const std::optional<int> distance = traced.positions().distance(held.position))
          seen.emplace(traced.positions().canonical(held.position),
                       Sighting{held.position, *distance});
      }
    }
  }
  return seen;
}

// Of the boards whose largest tile is this one, the nearest to the start.
std::optional<Sighting> sighting_of_tile(const BoardTrace& traced, std::uint64_t tile) {
  std::optional<Sighting> best;
  for (const auto& [canonical, sighting] : sightings(traced)) {
    if (traced.board(canonical).largest() == tile && (!best || sighting.distance < best->distance))
      best = sighting;
  }
  return best;
}

std::uint64_t number_in(const std::optional<std::string>& text) {
  return static_cast<std::uint64_t>(
      std::max<std::int64_t>(0, integer_in(text.value_or("")).value_or(0)));
}

// A helper that is given a board with the best tile and returns a smaller number, though it returns
// the largest tile of others.
std::optional<Place> faulty_scorer(const BoardTrace& traced, std::uint64_t best) {
  const Trace& trace = traced.trace();
  std::set<std::string> returns_tiles;
  std::map<std::string, std::size_t> slips;
  for (std::size_t call = 1; call < trace.calls.size(); ++call) {
    const std::vector<BoardVariable>& given = traced.before(call);
    const std::optional<std::int64_t> number = number_returned(trace, call);
    if (!number || given.empty() || given.back().role != Role::kArgument ||
        !trace.calls[call].children.empty() || traced.change_in(call))
      continue;
    const auto result = static_cast<std::uint64_t>(*number);
    if (std::has_single_bit(result & ~std::uint64_t{1})) returns_tiles.insert(trace.function(call));
    if (traced.board(given.back().position).largest() == best && result < best)
      slips[trace.function(call)] = call;
  }
  for (const auto& [function, call] : slips) {
    if (returns_tiles.contains(function)) return trace.calls[call].place;
  }
  return std::nullopt;
}

// Walks the ways to the answer as far as the program did. If only left, up, up makes the answer,
// and the program held the board after left but never the next one, then its dead end is up at
// move 2.
class BestWays {
 public:
  BestWays(const BoardTrace& traced, int moves)
      : positions_(traced.positions()),
        seen_(sightings(traced)),
        moves_(moves),
        goal_(number_in(traced.trace().run.expected)) {
    // In a recursive search, a board that is reached too late is of no use.
    for (const Node& node : traced.nodes()) {
      const auto level = static_cast<int>(traced.path_to(node).size());
      const auto [entry, is_new] = earliest_.emplace(positions_.canonical(node.position), level);
      entry->second = std::min(entry->second, level);
    }
    for (const Change& change : traced.changes()) {
      if (positions_.is_one_move(change.from, change.to) &&
          !positions_.alike(change.from, change.to))
        moved_on_.insert(positions_.canonical(change.from));
    }
  }

  struct DeadEnd {
    std::vector<Position> path;
    unsigned direction = 0;  // Of a move that it did not go on with.
  };

  // The one that is furthest along.
  std::optional<DeadEnd> dead_end() {
    std::vector<Position> path = {Positions::kStart};
    walk(path);
    return furthest_;
  }

 private:
  void walk(std::vector<Position>& path) {
    const auto step = static_cast<int>(path.size());
    if (step > moves_ || !walked_.emplace(positions_.canonical(path.back()), step).second) return;
    for (unsigned direction = 0; direction < 4; ++direction) {
      const Position next = positions_.moved(path.back(), direction);
      if (next == path.back() || best_tile(positions_.board(next), moves_ - step) != goal_)
        continue;
      if (const auto seen = seen_.find(positions_.canonical(next)); seen != seen_.end()) {
        path.push_back(seen->second.position);
        walk(path);
        path.pop_back();
      } else if (is_in_time(path) && positions_.distance(path.back()) == step - 1 &&
                 (!furthest_ || path.size() > furthest_->path.size())) {
        furthest_ = {path, direction};
      }
    }
  }

  // One level is allowed for a search that moves after it is entered. A board that no call was
  // handed must be moved on, or be made from one that was, or it may have come with the last move.
  bool is_in_time(const std::vector<Position>& path) {
    const auto is_handed_down = [&](std::size_t step) {
      const auto found = earliest_.find(positions_.canonical(path[step]));
      return step == 0 || (found != earliest_.end() && found->second <= static_cast<int>(step) + 1);
    };
    const Position last = positions_.canonical(path.back());
    if (earliest_.contains(last)) return is_handed_down(path.size() - 1);
    return moved_on_.contains(last) || (path.size() > 1 && is_handed_down(path.size() - 2));
  }

  const Positions& positions_;
  std::map<Position, Sighting> seen_;
  std::map<Position, int> earliest_;
  std::set<Position> moved_on_;
  int moves_;
  std::uint64_t goal_;
  std::set<std::pair<Position, int>> walked_;
  std::optional<DeadEnd> furthest_;
};

// The call of the recursive search, or else of the function that calls a mover; 0 if there is none.
std::size_t searching_call(const BoardTrace& traced) {
  if (traced.search() != 0) return traced.search();
  for (const auto [call, from, to] : traced.changes()) {
    if (!traced.positions().alike(from, to) && traced.positions().is_one_move(from, to) &&
        traced.changes_within(call).size() <= kMostHelpersOfAMover)
      return traced.trace().calls[call].parent;
  }
  return 0;
}

// What the rules below look at.
struct SeenSearch {
  const std::deque<BoardTrace>& traces;
  int moves;
  const Runner& runner;
  const BoardTrace& traced = traces[0];  // The counterexample's.
  const Run& run = traced.trace().run;

  // On a board that cannot move, a search may never show itself, so the last trace is asked first.
  [[nodiscard]] std::optional<Place> place() const {
    std::optional<Place> found;
    for (auto one = traces.rbegin(); one != traces.rend() && !found; ++one)
      found = place_of(one->trace(), searching_call(*one));
    return found;
  }
};

// It answered with a tile from a board that takes more moves than are allowed.
std::optional<Finding> searches_too_deep(const SeenSearch& search) {
  const BoardTrace& traced = search.traced;
  const std::optional<Sighting> seen =
      search.run.failed() ? sighting_of_tile(traced, number_in(search.run.answer)) : std::nullopt;
  // A board that was never reset, or wrongly moved, may look the same. So the search itself must be
  // seen to hand moved boards down that far.
  const auto hands_down = [&](const Node& node) {
    return traced.positions().distance(node.position) >= search.moves;
  };
  if (!seen || seen->distance <= search.moves ||
      std::none_of(traced.nodes().begin(), traced.nodes().end(), hands_down))
    return std::nullopt;
  return finding_at(search.place(), FindingKind::kWrongDepth, msg::searches_too_deep(search.moves),
                    msg::too_deep_advice(seen->distance, search.run.answer.value_or("")),
                    {board_exhibit("board", msg::reached_board(), traced.board(seen->position))});
}

// Every answer is the right one for some smaller number of moves.
std::optional<Finding> searches_too_shallow(const SeenSearch& search) {
  const std::vector<Run>& runs = search.runner.history();
  if (std::count_if(runs.begin(), runs.end(), std::mem_fn(&Run::too_low)) < kRunsToShowADepth)
    return std::nullopt;
  for (int depth = search.moves - 1; depth >= 1; --depth) {
    const auto agrees = [&](const Run& run) {
      return run.timed_out() || run.answer == std::to_string(best_tile(parse(run.input), depth));
    };
    if (std::all_of(runs.begin(), runs.end(), agrees)) {
      return finding_at(search.place(), FindingKind::kWrongDepth,
                        msg::searches_too_shallow(depth, search.moves),
                        msg::too_shallow_advice(depth));
    }
  }
  return std::nullopt;
}

// It held a reachable board with the best tile, and answered less.
std::optional<Finding> does_not_score_the_best(const SeenSearch& search) {
  const Run& run = search.run;
  const std::uint64_t best = number_in(run.expected);
  const std::optional<Sighting> seen = sighting_of_tile(search.traced, best);
  const bool is_no_tile = run.answer ? !std::has_single_bit(number_in(run.answer))
                                     : run.got.find_first_of("0123456789") == kNowhere;
  if (!seen || seen->distance > search.moves || !(run.too_low || is_no_tile)) return std::nullopt;
  const std::optional<Place> scorer = faulty_scorer(search.traced, best);
  Finding finding = finding_at(
      scorer || !run.too_low ? scorer : search.place(), FindingKind::kBestNotScored,
      run.answer ? msg::does_not_score(best, *run.answer) : msg::prints_no_number(best),
      seen->distance == 0 ? msg::score_input_advice(best) : msg::score_advice(seen->distance),
      {board_exhibit("board", msg::reached_board(), search.traced.board(seen->position))});
  finding.sighted.variant = scorer || !run.too_low ? 1 : 0;
  return finding;
}

// On two inputs, it reached a board on the way to the answer, and none of those that must come
// next.
std::optional<Finding> does_not_try_a_move(const SeenSearch& search) {
  int deepest = 0;
  for (const BoardTrace& traced : search.traces) {
    for (const auto& [position, seen] : sightings(traced))
      deepest = std::max(deepest, seen.distance);
  }
  // Elsewhere, the function that makes the moves may not be the one that chooses them.
  const bool is_recursive =
      std::any_of(search.traces.begin(), search.traces.end(), std::mem_fn(&BoardTrace::search));
  std::vector<Finding> findings;
  for (const BoardTrace& traced : search.traces) {
    const Run& run = traced.trace().run;
    if (!run.too_low || !traced.trace().complete ||
        sighting_of_tile(traced, number_in(run.expected)))
      continue;
    const auto end = BestWays(traced, search.moves).dead_end();
    // A program may keep all its moved boards, or just the last ones, where they cannot be seen.
    if (!end || deepest == 0 || (std::ssize(end->path) == search.moves && deepest < search.moves))
      continue;
    const Matrix& reached = traced.board(end->path.back());
    const Matrix& next = traced.board(traced.positions().moved(end->path.back(), end->direction));
    Finding finding =
        finding_at(is_recursive ? search.place() : std::nullopt, FindingKind::kMoveNotTried,
                   msg::never_goes_on(draw::direction_name(kLetters[end->direction])),
                   msg::not_tried_advice(run.expected),
                   {board_exhibit("before", msg::reached_board(), reached),
                    board_exhibit("right", msg::never_reached(), next)});
    finding.steps = steps_along(traced, end->path, reached, next);
    findings.push_back(with_its_input(std::move(finding), run.input, search.run.input));
  }
  findings = recurring(findings, &Finding::kind);
  return findings.empty() ? std::nullopt : std::optional(findings[0]);
}

constexpr std::array kSearchRules = {searches_too_deep, searches_too_shallow,
                                     does_not_score_the_best, does_not_try_a_move};

}  // namespace

std::optional<Finding> search_finding(const std::deque<BoardTrace>& traces, int moves,
                                      const Runner& runner) {
  return first_result(kSearchRules, SeenSearch{traces, moves, runner});
}

std::optional<Finding> scoring_finding(const std::deque<BoardTrace>& traces, int moves,
                                       const Runner& runner) {
  return does_not_score_the_best({traces, moves, runner});
}

}  // namespace tessera::judge::slide
