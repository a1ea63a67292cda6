#include "judge/problems/slide/coverage.hpp"

#include <algorithm>
#include <bit>
#include <map>

#include "draw/picture.hpp"
#include "judge/problems/slide/blame.hpp"
#include "judge/problems/slide/board.hpp"
#include "judge/problems/slide/steps.hpp"
#include "messages/findings.hpp"

namespace tessera::judge::slide {
namespace {

struct Sighting {
  std::size_t call = 0;
  Position position = 0;
  int distance = 0;
};

// The first sighting of each true position, by its family.
std::map<Position, Sighting> sightings(Followed& followed) {
  std::map<Position, Sighting> seen;
  for (std::size_t call = 1; call < followed.trace().calls.size(); ++call) {
    for (const auto* boards : {&followed.before(call), &followed.after(call)}) {
      for (const Held& held : *boards) {
        if (const std::optional<int> distance = followed.positions().distance(held.position))
          seen.emplace(followed.positions().family(held.position),
                       Sighting{call, held.position, *distance});
      }
    }
  }
  return seen;
}

// The nearest to the start.
std::optional<Sighting> sighting_of_tile(Followed& followed, std::uint64_t tile) {
  std::optional<Sighting> best;
  for (const auto& [family, sighting] : sightings(followed)) {
    if (followed.positions().board(family).largest() == tile &&
        (!best || sighting.distance < best->distance))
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
std::optional<Place> faulty_scorer(Followed& followed, std::uint64_t best) {
  const Trace& trace = followed.trace();
  std::map<std::string, std::pair<bool, std::size_t>> scores_and_slip;
  for (std::size_t call = 1; call < trace.calls.size(); ++call) {
    const std::vector<Held>& given = followed.before(call);
    const Variable* returned = trace.calls[call].result();
    if (given.empty() || returned == nullptr || !trace.calls[call].children.empty()) continue;
    const std::optional<std::int64_t> result = trace.values[returned->value].number;
    const std::uint64_t largest = followed.positions().board(given.back().position).largest();
    if (!result || followed.change_in(call) || given.back().role != Variable::Role::kArgument)
      continue;
    auto& [scores, slip] = scores_and_slip[trace.function(call)];
    scores = scores || std::has_single_bit(static_cast<std::uint64_t>(*result) & ~std::uint64_t{1});
    if (largest == best && static_cast<std::uint64_t>(*result) < best) slip = call;
  }
  for (const auto& [function, record] : scores_and_slip) {
    if (record.first && record.second != 0) return trace.calls[record.second].place;
  }
  return std::nullopt;
}

// Walks the ways to the answer as far as the program did.
class BestWays {
 public:
  BestWays(Followed& followed, int moves)
      : positions_(followed.positions()),
        seen_(sightings(followed)),
        moves_(moves),
        goal_(number_in(followed.trace().run.expected)) {
    // In a recursive search, a board that is reached too late is of no use.
    for (const Node& node : followed.nodes()) {
      const auto level = static_cast<int>(path_to(followed, node).size()) - 1;
      const auto [entry, is_new] = earliest_.emplace(positions_.family(node.position), level);
      entry->second = std::min(entry->second, level);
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

  [[nodiscard]] Position as_seen(Position position) {
    const auto found = seen_.find(positions_.family(position));
    return found == seen_.end() ? position : found->second.position;
  }

 private:
  void walk(std::vector<Position>& path) {
    const auto step = static_cast<int>(path.size());
    if (step > moves_ || !walked_.emplace(positions_.family(path.back()), step).second) return;
    for (unsigned direction = 0; direction < 4; ++direction) {
      const Position next = positions_.moved(path.back(), direction);
      if (next == path.back() || best_tile(positions_.board(next), moves_ - step) != goal_)
        continue;
      if (seen_.contains(positions_.family(next))) {
        path.push_back(as_seen(next));
        walk(path);
        path.pop_back();
      } else if (is_in_time(path.back(), step - 1) &&
                 positions_.distance(path.back()) == step - 1 &&
                 (!furthest_ || path.size() > furthest_->path.size())) {
        furthest_ = {path, direction};
      }
    }
  }

  // One level is allowed for a search that moves after it is entered.
  bool is_in_time(Position position, int step) {
    const auto found = earliest_.find(positions_.family(position));
    return found == earliest_.end() || found->second <= step + 1;
  }

  Positions& positions_;
  std::map<Position, Sighting> seen_;
  std::map<Position, int> earliest_;
  int moves_;
  std::uint64_t goal_;
  std::set<std::pair<Position, int>> walked_;
  std::optional<DeadEnd> furthest_;
};

}  // namespace

Message said_of(const std::optional<Place>& place, const Message& what) {
  return place ? msg::in_function(place->function, what,
                                  msg::lines(place->first_line, place->last_line))
               : msg::at_top_level(what);
}

std::optional<Place> search_place(Followed& followed) {
  const Trace& trace = followed.trace();
  if (!followed.search_calls().empty()) return trace.calls[followed.search_calls()[0]].place;
  for (std::size_t call = 1; call < trace.calls.size(); ++call) {
    const std::optional<Change> change = followed.change_in(call);
    const std::size_t caller = trace.calls[call].parent;
    if (change && !followed.positions().alike(change->from, change->to) &&
        followed.positions().is_one_move(change->from, change->to) &&
        changes_within(followed, call).size() <= 3)
      return caller == 0 ? std::nullopt : std::optional(trace.calls[caller].place);
  }
  return std::nullopt;
}

int deepest_seen(Followed& followed) {
  int deepest = 0;
  for (const auto& [family, sighting] : sightings(followed))
    deepest = std::max(deepest, sighting.distance);
  return deepest;
}

std::optional<Finding> best_not_scored(Followed& followed, int moves,
                                       const std::optional<Place>& search) {
  const Run& run = followed.trace().run;
  const std::uint64_t best = number_in(run.expected);
  const std::optional<Sighting> seen = sighting_of_tile(followed, best);
  const bool is_no_tile = run.answer && !std::has_single_bit(number_in(run.answer));
  if (!seen || seen->distance > moves || !(run.too_low || is_no_tile)) return std::nullopt;
  std::optional<Place> place = faulty_scorer(followed, best);
  if (!place && run.too_low) place = search;
  return Finding{
      "best-not-scored",
      said_of(place, msg::does_not_score(best, run.answer.value_or(""))),
      place,
      {seen->distance == 0 ? msg::score_input_advice(best)
                           : msg::score_advice(best, seen->distance)},
      {board_exhibit("board", msg::reached_board(), followed.positions().board(seen->position))}};
}

std::optional<Finding> searched_too_deep(Followed& followed, int moves,
                                         const std::optional<Place>& search) {
  const Run& run = followed.trace().run;
  const std::optional<Sighting> seen =
      run.failed() ? sighting_of_tile(followed, number_in(run.answer)) : std::nullopt;
  // A board that was never reset, or wrongly moved, may look the same. So the search itself must be
  // seen to hand moved boards down that far.
  const auto hands_down = [&](const Node& node) {
    return followed.positions().distance(node.position) >= moves;
  };
  const std::vector<Node>& nodes = followed.nodes();
  if (!seen || seen->distance <= moves || std::none_of(nodes.begin(), nodes.end(), hands_down))
    return std::nullopt;

  return Finding{
      "wrong-depth",
      said_of(search, msg::searches_too_deep(moves)),
      search,
      {msg::too_deep_advice(seen->distance, run.answer.value_or(""))},
      {board_exhibit("board", msg::reached_board(), followed.positions().board(seen->position))}};
}

std::optional<Finding> move_not_tried(Followed& followed, int moves, bool sees_last_move,
                                      const std::optional<Place>& search) {
  const Run& run = followed.trace().run;
  if (!run.too_low || !followed.trace().complete ||
      sighting_of_tile(followed, number_in(run.expected)))
    return std::nullopt;
  const auto dead_end = BestWays(followed, moves).dead_end();
  if (!dead_end || (std::ssize(dead_end->path) == moves && !sees_last_move)) return std::nullopt;
  Positions& positions = followed.positions();
  const Matrix& reached = positions.board(dead_end->path.back());
  const Matrix& next = positions.board(positions.moved(dead_end->path.back(), dead_end->direction));
  const Message direction = draw::direction_name(kLetters[dead_end->direction]);

  return Finding{"move-not-tried",
                 said_of(search, msg::never_goes_on(direction, dead_end->path.size())),
                 search,
                 {msg::not_tried_advice(run.expected)},
                 {board_exhibit("before", msg::reached_board(), reached),
                  board_exhibit("right", msg::never_reached(), next)},
                 steps_along(positions, dead_end->path, reached, next)};
}

}  // namespace tessera::judge::slide
