// The search tree. A node is a position with the axis that it is about to move along; opening it
// makes both moves on that axis. Every cut that needs no table is here.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "grid/access.hpp"
#include "slide/kernel.hpp"
#include "tessera/grid.hpp"

namespace tessera::slide {

constexpr char opposite(char move) {
  return static_cast<char>(move == 'L' || move == 'R' ? 'L' + 'R' - move : 'U' + 'D' - move);
}

struct Node {
  Position position;
  int tiles = 0;
  // The counting bound. With k moves left, the tile 2^t can only come from tiles of 2^(t-k) or
  // more. This is by how much those exceed 2^t, once the node has made its move.
  std::int64_t slack = 0;
  char last_move = 0;  // The move that made the position; 0 at the root.
  char up = 'U';       // The real directions of the first row and the first column.
  char left = 'L';
};

// The node's children that no cut rules out, and the rows that they point into.
class Branch {
 public:
  Branch(const Kernel& kernel, std::size_t rows) : kernel_(&kernel), rows_(2 * rows) {}

  // Makes the node's two moves.
  const Moved& move(const Node& node) {
    kernel_->move(node.position, rows_.data(), moved_);
    return moved_;
  }

  [[nodiscard]] Pair pair() const { return {rows_.data(), moved_.layout}; }

  // Lists the children after move(node). Tiles of `last_chance` that do not merge in the child's
  // move can no longer be part of the goal; 0 or less means that there is no such level.
  void list_children(const Node& node, int last_chance) {
    Row* turned = rows_.data() + rows_.size() / 2;
    const Stranded stranded = kernel_->turn(rows_.data(), moved_, last_chance, turned);
    const auto tile = static_cast<std::int64_t>(tile_of(last_chance));
    const auto slack_after = [&](int lost_tiles) { return node.slack - lost_tiles * tile; };
    const std::array<char, 2> moves = {node.up, opposite(node.up)};
    count_ = 0;

    if (slack_after(std::min(stranded.along[0], stranded.along[1])) >= 0) {
      // Without an odd run both sides have the same tiles in the same order in each column, so
      // they have the same moves along this axis. If those merge nothing, they only lead back to
      // the two sides.
      const std::size_t sides = kernel_->has_odd_run(node.position)     ? 2
                                : kernel_->has_equal_neighbours(pair()) ? 1
                                                                        : 0;
      for (std::size_t side = 0; side < sides; ++side) {
        add(pair(), side, slack_after(stranded.along[side]), moves[side], moves[side], node.left);
      }
    }
    for (std::size_t side = 0; side < 2; ++side) {
      const std::int64_t slack = slack_after(stranded.across[side]);
      // A move that changes nothing is in no shortest answer.
      if (slack < 0 ||
          (side == 0 && moved_.tiles == node.tiles && kernel_->is_packed(node.position))) {
        continue;
      }
      add({turned, moved_.turned_layout}, side, slack, moves[side], node.left, moves[side]);
    }
  }

  [[nodiscard]] bool has_children() const { return count_ > 0; }
  // The child stays valid until the next move().
  const Node& take_child() { return children_[--count_]; }

 private:
  void add(Pair pair, std::size_t side, std::int64_t slack, char last_move, char up, char left) {
    if (slack < 0) return;
    // Field by field: a whole Node would go through the stack, and stall.
    Node& child = children_[count_++];
    child.position.pair = pair;
    child.position.side = static_cast<int>(side);
    child.tiles = moved_.tiles;
    child.slack = slack;
    child.last_move = last_move;
    child.up = up;
    child.left = left;
  }

  const Kernel* kernel_;
  std::vector<Row> rows_;
  Moved moved_;
  std::array<Node, 4> children_;
  std::size_t count_ = 0;
};

}  // namespace tessera::slide
