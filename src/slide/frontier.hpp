// The nodes that wait to be opened, in batches that fill the kernel's lanes. A node is a board with
// the axis that it is about to move along; opening it makes both moves on that axis.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <deque>
#include <map>
#include <memory>
#include <utility>
#include <vector>

#include "slide/kernel.hpp"
#include "slide/route.hpp"

namespace tessera::slide {

struct Node {
  // The counting bound. With k moves left, the tile 2^t can only come from tiles of 2^(t-k) or
  // more. This is by how much those exceed 2^t, once the node has made its move.
  std::int64_t slack = 0;
  Route route;
  std::uint8_t tiles = 0;  // Modulo 256.
};

struct Batch {
  int depth = 0;  // Moves made so far.
  Boards boards;
  PerLane<Node> nodes;

  [[nodiscard]] std::size_t bytes() const { return sizeof(Batch) + boards.bytes(); }
};

class Frontier {
 public:
  // Each batch gets room for the `largest` outline; only the part in use is ever touched.
  Frontier(const Kernel& kernel, const Outline& largest) : kernel_(&kernel), largest_(largest) {}

  // Adds the selected boards, each with node_of(its side, its lane).
  template <typename NodeOf>
  void add(int depth, Selection selection, NodeOf node_of) {
    // A whole side needs no picking, and makes a batch by itself.
    for (unsigned side = 0; side < 2; ++side) {
      if (selection.lanes[side] != ~LaneSet{0}) continue;
      std::unique_ptr<Batch> batch = empty_batch(depth);
      for (std::size_t lane = 0; lane < kLanes; ++lane) batch->nodes[lane] = node_of(side, lane);
      bytes_ -= batch->bytes();
      kernel_->copy(*selection.sides[side], selection.outline, selection.turned, batch->boards);
      add(std::move(batch));
      selection.lanes[side] = 0;
    }
    for (std::array<LaneSet, 2> waiting = selection.lanes; (waiting[0] | waiting[1]) != 0;) {
      Batch& batch = unfilled(depth, selection.outline);
      auto target = static_cast<std::size_t>(batch.boards.count());
      for (unsigned side = 0; side < 2; ++side) {
        LaneSet rest = waiting[side];
        for (; rest != 0 && target < kLanes; rest &= rest - 1)
          batch.nodes[target++] = node_of(side, static_cast<std::size_t>(std::countr_zero(rest)));
        selection.lanes[side] = std::exchange(waiting[side], rest) ^ rest;
      }
      append(selection, batch);
    }
  }

  void add(std::unique_ptr<Batch> batch);

  // The deepest full batch, which keeps the frontier small. If none is full, the shallowest one,
  // since nothing more can join it. Null if there is none.
  std::unique_ptr<Batch> take();
  // The shallowest batch, whose subtrees are the largest, unless it is the only one.
  std::unique_ptr<Batch> give_away();
  // Keeps the memory of a batch that has been opened.
  void recycle(std::unique_ptr<Batch> batch);

  [[nodiscard]] std::size_t bytes() const { return bytes_; }

 private:
  // In batches taken.
  static constexpr std::uint64_t kFirstSweep = 10;
  static constexpr std::uint64_t kMostBetweenSweeps = 512;

  // Wide, tall and roughly square boards stay apart, as one outline for all would be much larger.
  // The first few depths have too few nodes to part.
  using Place = std::pair<int, int>;
  static Place place_of(int depth, const Outline& outline) {
    if (depth <= 3) return {depth, 0};
    return {depth, std::clamp((outline.lines() - outline.length(0)) / 3, -1, 1)};
  }

  std::unique_ptr<Batch> empty_batch(int depth);
  Batch& unfilled(int depth, const Outline& outline);
  void append(const Selection& selection, Batch& batch);
  std::unique_ptr<Batch> leave(std::unique_ptr<Batch> batch);
  std::unique_ptr<Batch> take_unfilled(int least_depth);

  const Kernel* kernel_;
  Outline largest_;
  std::deque<std::unique_ptr<Batch>> full_;  // The deepest last.
  std::map<Place, std::unique_ptr<Batch>> unfilled_;
  std::vector<std::unique_ptr<Batch>> spare_;
  std::size_t bytes_ = 0;
  std::uint64_t taken_ = 0;
  std::uint64_t next_sweep_ = kFirstSweep;
};

}  // namespace tessera::slide
