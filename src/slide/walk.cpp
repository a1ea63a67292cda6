#include "slide/walk.hpp"

#include <bit>
#include <utility>

namespace tessera::slide {
namespace {

// Paths seldom meet while every move merges several tiles, so a look in the table then pays only
// above a large subtree.
constexpr int kMovesWorthALookup = 12;
constexpr int kQuietMovesWorthALookup = 6;

}  // namespace

Walk::State Walk::advance(std::uint64_t positions) {
  State state = State::kGoing;
  std::uint64_t made = 0;
  while (state == State::kGoing && made < positions) {
    std::unique_ptr<Batch> batch = frontier_.take();
    if (!batch) {
      state = State::kExhausted;
      break;
    }
    made += 2 * static_cast<std::uint64_t>(batch->boards.count());
    if (!open(*batch)) state = State::kEnded;
    frontier_.recycle(std::move(batch));
  }
  scoreboard_.add_nodes(made);
  table_.note_claims(std::exchange(claims_, 0));
  return state;
}

bool Walk::open(Batch& batch) {
  const Goal& goal = question_.goal;
  branch_.move(batch);
  const int top_level = branch_.top_level();
  if (top_level >= goal.level || top_level > scoreboard_.level())
    scoreboard_.offer(top_level, branch_.best_moves());
  // With moves counted, the bound lets no node use the last move without reaching the goal.
  if (top_level >= goal.level || batch.depth + 1 == goal.moves) return false;
  const int moves_left = question_.count_moves ? goal.moves - batch.depth - 1 : kNoMoveLimit;
  branch_.list_children(goal.level - moves_left, moves_left > 1);
  claim(moves_left);
  branch_.add_children_to(frontier_);
  return true;
}

// A position need not be searched again with no more moves left than before. It is claimed on
// entry, which also ends cycles: whoever claimed it finishes it, or the round proves nothing.
void Walk::claim(int moves_left) {
  LaneSet parents = branch_.parents();
  const bool mostly_quiet = 2 * std::popcount(branch_.quiet_parents()) > std::popcount(parents);
  if (parents == 0 || moves_left < (mostly_quiet ? kQuietMovesWorthALookup : kMovesWorthALookup))
    return;
  PerLane<Fingerprint> prints;
  branch_.fingerprint(prints);
  for_each_lane(parents, [&](std::size_t lane) { table_.prefetch(prints[lane]); });
  for_each_lane(parents, [&](std::size_t lane) {
    if (!table_.claim(prints[lane], moves_left)) parents ^= only_lane(lane);
  });
  claims_ += static_cast<std::uint64_t>(std::popcount(parents));
  branch_.keep_only(parents);
}

}  // namespace tessera::slide
