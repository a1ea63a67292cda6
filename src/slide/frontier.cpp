#include "slide/frontier.hpp"

#include <climits>

namespace tessera::slide {

void Frontier::add(std::unique_ptr<Batch> batch) {
  bytes_ += batch->bytes();
  full_.push_back(std::move(batch));
}

std::unique_ptr<Batch> Frontier::empty_batch(int depth) {
  std::unique_ptr<Batch> batch;
  if (spare_.empty()) {
    batch = std::make_unique<Batch>();
    batch->boards.reserve(largest_);
    bytes_ += batch->bytes();
  } else {
    batch = std::move(spare_.back());
    spare_.pop_back();
    batch->boards.clear();
  }
  batch->depth = depth;
  return batch;
}

Batch& Frontier::unfilled(int depth, const Outline& outline) {
  std::unique_ptr<Batch>& batch = unfilled_[place_of(depth, outline)];
  if (!batch) batch = empty_batch(depth);
  return *batch;
}

void Frontier::append(const Selection& selection, Batch& batch) {
  bytes_ -= batch.bytes();
  const int added = std::popcount(selection.lanes[0]) + std::popcount(selection.lanes[1]);
  const int lanes = std::max(selection.sides[0]->count(), batch.boards.count() + added);
  kernel_->for_count(lanes).append(selection, batch.boards);
  bytes_ += batch.bytes();
  if (batch.boards.count() == kLanes)
    full_.push_back(
        std::move(unfilled_.extract(place_of(batch.depth, selection.outline)).mapped()));
}

std::unique_ptr<Batch> Frontier::leave(std::unique_ptr<Batch> batch) {
  bytes_ -= batch->bytes();
  return batch;
}

std::unique_ptr<Batch> Frontier::take_unfilled(int least_depth) {
  const auto found = unfilled_.lower_bound({least_depth, INT_MIN});
  return found == unfilled_.end() ? nullptr : leave(std::move(unfilled_.extract(found).mapped()));
}

std::unique_ptr<Batch> Frontier::take() {
  ++taken_;
  if (full_.empty()) return take_unfilled(0);
  // The few nodes that come near the goal would wait long for a full batch. So now and then, more
  // seldom as the search grows, they go without one.
  if (taken_ >= next_sweep_) {
    if (std::unique_ptr<Batch> batch = take_unfilled(full_.back()->depth + 1)) return batch;
    next_sweep_ = taken_ + std::min(taken_ / 4, kMostBetweenSweeps);
  }
  std::unique_ptr<Batch> batch = leave(std::move(full_.back()));
  full_.pop_back();
  return batch;
}

std::unique_ptr<Batch> Frontier::give_away() {
  if (full_.size() + unfilled_.size() < 2) return nullptr;
  if (full_.empty() ||
      (!unfilled_.empty() && unfilled_.begin()->first.first < full_.front()->depth))
    return take_unfilled(0);
  std::unique_ptr<Batch> batch = leave(std::move(full_.front()));
  full_.pop_front();
  return batch;
}

void Frontier::recycle(std::unique_ptr<Batch> batch) {
  bytes_ += batch->bytes();
  spare_.push_back(std::move(batch));
}

}  // namespace tessera::slide
