// Opening a batch of nodes. Every cut that needs no table is here.
#pragma once

#include <array>
#include <cstdint>
#include <string>

#include "slide/frontier.hpp"

namespace tessera::slide {

// The moves of a batch's nodes, and the children that no cut rules out.
class Branch {
 public:
  explicit Branch(const Kernel& kernel) : widest_(&kernel), kernel_(&kernel) {}

  // Makes each node's two moves, one of them in place. The batch must outlive the calls below.
  void move(Batch& batch);
  void weigh(const Weights& weights, PerLane<std::uint32_t>& totals) const {
    kernel_->weigh(moved_.side(0), weights, totals);
  }
  void fingerprint(PerLane<Fingerprint>& prints) const { kernel_->fingerprint(moved_, prints); }
  [[nodiscard]] int top_level() const;
  // Moves that make the top level.
  [[nodiscard]] std::string best_moves() const;

  // Tiles of `last_chance` that do not merge in a child's move can no longer be part of the goal;
  // 0 or less means that there is no such level.
  // If it `looks_ahead`, it may drop a child that the same bound would leave with none of its own,
  // so the children's moves must not be the goal's last.
  void list_children(int last_chance, bool looks_ahead = false);
  // The nodes that have children.
  [[nodiscard]] LaneSet parents() const;
  // Those of them whose moves merge at most once.
  [[nodiscard]] LaneSet quiet_parents() const { return parents() & quiet_; }
  void keep_only(LaneSet parents);
  void add_children_to(Frontier& frontier) const;

 private:
  struct Pause {
    std::int8_t left = 0;
    std::int8_t length = 0;
  };

  void apply_counting_bound(int last_chance);
  void look_ahead(int last_chance);
  void drop_repeats();
  void drop_idle_repeats();
  [[nodiscard]] std::int64_t slack_after(Step step, std::size_t lane) const;

  const Kernel* widest_;
  const Kernel* kernel_;  // For this batch.
  const Batch* batch_ = nullptr;
  Moved moved_;
  std::int64_t last_chance_tile_ = 0;
  PerLane<std::uint16_t> spare_{};  // How many tiles of that level each node can lose.
  std::array<Stranded, 2> stranded_{};
  std::array<LaneSet, 2> along_{};  // For each side, the nodes that have that child.
  std::array<LaneSet, 2> across_{};
  LaneSet odd_runs_ = 0;
  LaneSet quiet_ = 0;
  std::array<std::array<Pause, 4>, 64> pauses_{};  // Of look_ahead(), by level and child.
};

}  // namespace tessera::slide
