#include "slide/branch.hpp"

#include <algorithm>
#include <bit>

#include "base/bits.hpp"
#include "grid/access.hpp"

namespace tessera::slide {

void Branch::move(Batch& batch) {
  batch_ = &batch;
  kernel_ = &widest_->for_count(batch.boards.count());
  kernel_->move(batch.boards, moved_);
}

int Branch::top_level() const {
  std::uint8_t top = 0;
  for (std::size_t lane = 0; lane < static_cast<std::size_t>(batch_->boards.count()); ++lane)
    top = std::max(top, moved_.top_levels[lane]);
  return top;
}

std::string Branch::best_moves() const {
  const Slice& levels = moved_.top_levels;
  const auto lane = std::find(levels.begin(), levels.end(), top_level()) - levels.begin();
  return batch_->nodes[static_cast<std::size_t>(lane)].route.moves();
}

void Branch::list_children(int last_chance, bool looks_ahead) {
  const int count = batch_->boards.count();
  along_ = across_ = {low_bits(count), low_bits(count)};
  last_chance_tile_ = static_cast<std::int64_t>(tile_of(last_chance));
  if (last_chance > 0) {
    kernel_->count_stranded(moved_, last_chance, stranded_);
    apply_counting_bound(last_chance);
  }
  drop_repeats();
  if (last_chance > 0 && looks_ahead) look_ahead(last_chance);
  drop_idle_repeats();
}

std::int64_t Branch::slack_after(Step step, std::size_t lane) const {
  const Stranded& stranded = stranded_[step.side];
  return batch_->nodes[lane].slack -
         last_chance_tile_ * (step.turns ? stranded.across : stranded.along)[lane];
}

void Branch::apply_counting_bound(int last_chance) {
  for (std::size_t lane = 0; lane < kLanes; ++lane) {
    spare_[lane] = static_cast<std::uint16_t>(
        std::min<std::int64_t>(batch_->nodes[lane].slack >> (last_chance - 1), INT16_MAX));
  }
  for (unsigned side = 0; side < 2; ++side) {
    along_[side] &= kernel_->at_most(stranded_[side].along, spare_, batch_->boards.count());
    across_[side] &= kernel_->at_most(stranded_[side].across, spare_, batch_->boards.count());
  }
}

void Branch::look_ahead(int last_chance) {
  // A pass costs about what opening a sixth of the batch does, and more tiles are seldom stranded.
  constexpr int kShareWorthAPass = 6;
  constexpr int kTilesInReach = 24;
  constexpr int kLongestPause = 31;
  const int count = batch_->boards.count();
  const auto pays = [&](LaneSet lanes) {
    return kShareWorthAPass * std::popcount(lanes) >= kLanes;
  };
  for (unsigned child = 0; child < 4; ++child) {
    const unsigned side = child % 2;
    const bool turns = child >= 2;
    LaneSet& lanes = (turns ? across_ : along_)[side];
    if (!pays(lanes)) continue;
    const PerLane<std::uint16_t>& lost = turns ? stranded_[side].across : stranded_[side].along;
    PerLane<std::uint16_t> spare;  // In tiles of the next level.
    for (std::size_t lane = 0; lane < kLanes; ++lane)
      spare[lane] = static_cast<std::uint16_t>(spare_[lane] - lost[lane]) / 2;
    Pause& pause = pauses_[static_cast<std::size_t>(last_chance)][child];
    if (spare[static_cast<std::size_t>(std::countr_zero(lanes))] > kTilesInReach ||
        pause.left-- > 0)
      continue;
    PerLane<std::uint16_t> least{};
    kernel_->foresee_stranded(moved_.side(side), turns, last_chance + 1, least);
    const LaneSet hopeless = lanes & ~kernel_->at_most(least, spare, count);
    lanes ^= hopeless;
    // Where it does not pay, it is tried more and more seldom.
    pause.left = pause.length = static_cast<std::int8_t>(
        pays(hopeless) ? 0 : std::min(2 * pause.length + 1, kLongestPause));
  }
}

void Branch::drop_repeats() {
  LaneSet changed = 0;
  odd_runs_ = quiet_ = 0;
  for_each_lane(parents(), [&](std::size_t lane) {
    const auto merges = static_cast<std::uint8_t>(batch_->nodes[lane].tiles - moved_.tiles[lane]);
    odd_runs_ |= LaneSet{moved_.odd_runs[lane]} << lane;
    changed |= LaneSet{moved_.changes[lane] != 0 ? 1U : 0U} << lane;
    quiet_ |= LaneSet{merges <= 1 ? 1U : 0U} << lane;
  });
  // Without an odd run both sides have the same tiles in the same order in each line, so they have
  // the same moves along this axis.
  along_[1] &= odd_runs_;
  // A move that changes nothing is in no shortest answer.
  across_[0] &= changed;
}

// If those moves merge nothing, they only lead back to the two sides. To see that takes a pass over
// the batch, which costs about as much as opening a sixteenth of it.
void Branch::drop_idle_repeats() {
  if (16 * std::popcount(along_[0] & ~odd_runs_) >= batch_->boards.count())
    along_[0] &= odd_runs_ | kernel_->with_equal_neighbours(moved_.side(0));
}

LaneSet Branch::parents() const { return along_[0] | along_[1] | across_[0] | across_[1]; }

void Branch::keep_only(LaneSet parents) {
  for (LaneSet& lanes : along_) lanes &= parents;
  for (LaneSet& lanes : across_) lanes &= parents;
}

void Branch::add_children_to(Frontier& frontier) const {
  if (parents() == 0) return;
  const Outline upright = kernel_->outline(moved_, parents());
  const Outline turned = upright.turned();
  for (const bool turns : {false, true}) {
    frontier.add(batch_->depth + 1,
                 {{&moved_.side(0), &moved_.side(1)},
                  turns ? across_ : along_,
                  turns ? turned : upright,
                  turns},
                 [&](unsigned side, std::size_t lane) {
                   const Step step = {side, turns};
                   return Node{slack_after(step, lane), batch_->nodes[lane].route.then(step),
                               moved_.tiles[lane]};
                 });
  }
}

}  // namespace tessera::slide
