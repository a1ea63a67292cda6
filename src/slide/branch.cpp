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

void Branch::list_children(int last_chance) {
  const int count = batch_->boards.count();
  along_ = across_ = {low_bits(count), low_bits(count)};
  last_chance_tile_ = static_cast<std::int64_t>(tile_of(last_chance));
  if (last_chance > 0) {
    kernel_->count_stranded(moved_, last_chance, stranded_);
    apply_counting_bound();
  }
  drop_repeats();
}

std::int64_t Branch::slack_after(Step step, std::size_t lane) const {
  const Stranded& stranded = stranded_[step.side];
  return batch_->nodes[lane].slack -
         last_chance_tile_ * (step.turns ? stranded.across : stranded.along)[lane];
}

void Branch::apply_counting_bound() {
  along_ = across_ = {};
  for (auto lane = static_cast<std::size_t>(batch_->boards.count()); lane-- > 0;) {
    for (unsigned side = 0; side < 2; ++side) {
      along_[side] = 2 * along_[side] + (slack_after({side, false}, lane) >= 0 ? 1 : 0);
      across_[side] = 2 * across_[side] + (slack_after({side, true}, lane) >= 0 ? 1 : 0);
    }
  }
}

void Branch::drop_repeats() {
  LaneSet odd_runs = 0;
  LaneSet changed = 0;
  quiet_ = 0;
  for_each_lane(parents(), [&](std::size_t lane) {
    const auto merges = static_cast<std::uint8_t>(batch_->nodes[lane].tiles - moved_.tiles[lane]);
    odd_runs |= LaneSet{moved_.odd_runs[lane]} << lane;
    changed |= LaneSet{moved_.changes[lane] != 0 ? 1U : 0U} << lane;
    quiet_ |= LaneSet{merges <= 1 ? 1U : 0U} << lane;
  });
  // Without an odd run both sides have the same tiles in the same order in each line, so they have
  // the same moves along this axis. If those merge nothing, they only lead back to the two sides.
  along_[1] &= odd_runs;
  // That takes a pass over the batch, which costs about as much as opening a sixteenth of it.
  if (16 * std::popcount(along_[0] & ~odd_runs) >= batch_->boards.count())
    along_[0] &= odd_runs | kernel_->with_equal_neighbours(moved_.side(0));
  // A move that changes nothing is in no shortest answer.
  across_[0] &= changed;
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
