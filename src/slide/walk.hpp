// One thread's share of an exact search: depth first, over every node that no cut rules out.
#pragma once

#include <cstdint>

#include "slide/branch.hpp"
#include "slide/root.hpp"
#include "slide/scoreboard.hpp"
#include "slide/table.hpp"

namespace tessera::slide {

// What a walk asks. Without `count_moves`, the search is that for unlimited moves, and gives up if
// a path is ever about to pass the goal's.
struct Question {
  Goal goal;
  bool count_moves = true;

  // The goal as the cuts see it.
  [[nodiscard]] Goal bounded() const {
    return {goal.level, count_moves ? goal.moves : kNoMoveLimit};
  }
};

class Walk {
 public:
  enum class State : std::uint8_t {
    kGoing,
    kExhausted,  // The frontier is empty.
    kEnded,      // The goal was reached, or the walk gave up.
  };

  Walk(const Root& root, Scoreboard& scoreboard, Table& table, const Question& question)
      : scoreboard_(scoreboard),
        table_(table),
        question_(question),
        frontier_(root.empty_frontier()),
        branch_(root.kernel()) {}

  Frontier& frontier() { return frontier_; }

  // Opens batches until about this many more positions have been made.
  State advance(std::uint64_t positions);

 private:
  // False ends the walk.
  bool open(Batch& batch);
  void claim(int moves_left);

  Scoreboard& scoreboard_;
  Table& table_;
  Question question_;
  Frontier frontier_;
  Branch branch_;
  std::uint64_t claims_ = 0;
};

}  // namespace tessera::slide
