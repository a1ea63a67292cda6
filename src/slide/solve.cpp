#include "slide/solve.hpp"

#include <algorithm>
#include <new>

#include "base/error.hpp"
#include "base/threads.hpp"
#include "grid/access.hpp"
#include "messages/library.hpp"

namespace tessera {
namespace slide {
namespace {

// Beyond what any machine has, and small enough that bytes cannot overflow.
constexpr std::uint64_t kMaxMemoryMib = std::uint64_t{1} << 26U;
// Room for the frontier of a small search, out of the 32 MiB that the docs allow above the limit.
constexpr std::uint64_t kLeastFrontierBytes = std::uint64_t{16} << 20U;

void validate(const SlideOptions& options) {
  if (options.moves && (*options.moves < 0 || *options.moves > SlideOptions::kMaxMoves)) {
    throw Error(msg::moves_outside_limit(*options.moves, SlideOptions::kMaxMoves));
  }
  if (options.time_limit_seconds && !(*options.time_limit_seconds > 0)) {
    throw Error(msg::time_limit_not_positive());
  }
  if (options.memory_mib == 0) throw Error(msg::memory_limit_not_positive());
  validate_threads(options.threads);
}

// Works down from the counting bound, so that a stopped search has the best bound that it could
// prove. A higher goal is cut sooner, so those proofs cost little beside the last. Where they stop
// getting much dearer, it is quicker to go straight to the tile above the best. While they cost
// next to nothing, every other one is left out.
void find_largest(const Search& search, int moves) {
  constexpr std::uint64_t kLeastGrowth = 2;
  constexpr std::uint64_t kCheapNodes = 4096;
  constexpr std::uint64_t kNodesToStepTwice = 512;
  Scoreboard& scoreboard = search.scoreboard;
  bool descending = moves != kNoMoveLimit;
  std::optional<std::uint64_t> last_cost;
  while (scoreboard.level() < scoreboard.upper_level() && !scoreboard.stopped()) {
    const int step = last_cost && *last_cost < kNodesToStepTwice ? 1 : 0;
    const int above_best = scoreboard.level() + 1;
    const Goal goal = {
        descending ? std::max(scoreboard.upper_level() - step, above_best) : above_best, moves};
    const std::uint64_t nodes_before = scoreboard.nodes();
    // Every higher tile is made from tiles of this level.
    if (settle(search, goal) == Verdict::kImpossible) scoreboard.set_upper_bound(goal.level - 1);
    const std::uint64_t cost = scoreboard.nodes() - nodes_before;
    if (cost > kCheapNodes && cost < kLeastGrowth * last_cost.value_or(0)) descending = false;
    last_cost = cost;
  }
}

bool counting_shows_shortest(const Search& search) {
  const int length = search.scoreboard.length();
  return length == 0 || search.root.counting_bound(length - 1) < search.scoreboard.level();
}

// True once no shorter moves can exist.
bool find_shortest(const Search& search) {
  search.beam_search.restart();
  while (!counting_shows_shortest(search)) {
    const Verdict verdict =
        settle(search, {search.scoreboard.level(), search.scoreboard.length() - 1});
    if (verdict != Verdict::kReached) return verdict == Verdict::kImpossible;
  }
  return true;
}

}  // namespace

SlideSolution solve(const Board& board, const SlideOptions& options, const Tuning& tuning) {
  validate(options);
  const int moves = options.moves.value_or(kNoMoveLimit);
  const std::uint64_t bytes = std::min(options.memory_mib, kMaxMemoryMib) << 20U;
  const Root root(board, kernel_for(tuning.instructions));
  Scoreboard scoreboard(options, level_of(board.largest()), root.counting_bound(moves));
  Table table(bytes / 2);
  BeamSearch beam_search(root, scoreboard, bytes / 4);
  const Search search = {root,
                         scoreboard,
                         table,
                         beam_search,
                         tuning,
                         options.threads,
                         bytes / 4 + kLeastFrontierBytes};
  bool shortest = false;
  try {
    find_largest(search, moves);
    if (scoreboard.level() == scoreboard.upper_level()) {
      shortest = options.shortest ? find_shortest(search) : counting_shows_shortest(search);
    }
  } catch (const std::bad_alloc&) {
    scoreboard.stop(SlideEnd::kMemoryLimit);
  }
  SlideSolution solution = scoreboard.solution();
  solution.shortest = shortest;
  if (solution.exact() && (shortest || !options.shortest)) solution.end = SlideEnd::kFinished;
  return solution;
}

}  // namespace slide

SlideSolution solve_2048(const Board& board, const SlideOptions& options) {
  return slide::solve(board, options, {});
}

}  // namespace tessera
