#include "slide/beam.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <deque>
#include <utility>
#include <vector>

#include "slide/branch.hpp"

namespace tessera::slide {
namespace {

// A beam whose best positions merge nothing for this long is going round in circles.
constexpr int kMaxQuietMoves = 48;
constexpr std::size_t kNodesBetweenCheckIns = 2048;

constexpr std::uint64_t kFirstWidth = 8;
// A search of few moves is usually over before a beam could help it.
constexpr int kFewMoves = 12;
constexpr std::uint64_t kNodesBeforeBeamsInFewMoves = 30'000;
// The exact search gets this many times a beam's nodes before the next. With many moves its proof
// is out of reach and finding is what counts, so they share equally.
constexpr std::uint64_t kSearchShare = 25;
constexpr int kManyMovesForAProof = 25;

// How far a board is from the goal: each tile costs its size at every level that it has yet to
// climb, and each further level is divided by a discount. With none, the cost is about the count of
// tiles, which suits a board that needs them all. With more, large tiles come first.
struct Discounts {
  double of_needed_levels;
  double of_spare_levels;  // Those below the lowest that the goal needs.
};

// Beams take these in turn, as each finds some tiles that the other misses.
constexpr std::array<Discounts, 2> kDiscounts = {{{1, 1.9}, {1.65, 1.65}}};

Weights weights_for(const Root& root, int goal_level, const Discounts& discounts) {
  Weights weights;
  std::array<double, weights.of_level.size()> costs{};
  weights.floor = std::max(0, goal_level + 1 - static_cast<int>(costs.size()));
  const int lowest_needed = root.lowest_level_needed(goal_level);
  double cost = 0;
  double size = 1;
  for (int level = goal_level - 1; level > weights.floor; --level) {
    size /= 2;
    cost /= level >= lowest_needed ? discounts.of_needed_levels : discounts.of_spare_levels;
    cost += size;
    costs[static_cast<std::size_t>(level - weights.floor)] = cost;
  }
  const double dearest = std::max(size, *std::max_element(costs.begin(), costs.end()));
  for (std::size_t i = 0; i < costs.size(); ++i)
    weights.of_level[i] = static_cast<std::uint8_t>(std::lround(costs[i] / dearest * UINT8_MAX));
  return weights;
}

// Positions met lately. A wrong hit only costs the beam a candidate, so few bits will do.
class RecentlySeen {
 public:
  explicit RecentlySeen(std::size_t width) : slots_(std::bit_floor(32 * width)) {}

  bool add(const Fingerprint& print) {
    const auto tag = static_cast<std::uint32_t>(print.high);
    return std::exchange(slots_[print.low & (slots_.size() - 1)], tag) != tag;
  }

 private:
  std::vector<std::uint32_t> slots_;
};

class Beam {
 public:
  Beam(const Root& root, Scoreboard& scoreboard, const Goal& goal, std::size_t width,
       const Discounts& discounts)
      : root_(root),
        scoreboard_(scoreboard),
        goal_(goal),
        width_(width),
        discounts_(discounts),
        seen_(width),
        frontier_(root.empty_frontier()) {}

  // Each node that is kept has up to four children, and each of those two moves.
  static std::uint64_t bytes_per_width(const Root& root) {
    return 4 * (4 * root.batch_bytes() + sizeof(Opened)) / kLanes + 4 * sizeof(Candidate) + 128;
  }

  // Returns the nodes that it took.
  std::uint64_t run(const std::function<bool()>& check_in) {
    for (std::unique_ptr<Batch>& batch : root_.batches(goal_)) frontier_.add(std::move(batch));
    for (int left = goal_.moves - 1; left >= 0; --left) {
      if (!open_layer(goal_.level - left, check_in) || ++quiet_moves_ > kMaxQuietMoves) break;
      if (left == 0 || candidates_.empty()) break;
      keep_best();
    }
    scoreboard_.add_nodes(nodes_ - reported_nodes_);
    return nodes_;
  }

 private:
  struct Opened {
    Branch branch;
    std::unique_ptr<Batch> batch;
    LaneSet kept = 0;
  };

  struct Candidate {
    std::uint32_t cost;
    std::uint32_t index;  // Of its batch in the layer, times kLanes, plus its lane.

    bool operator<(const Candidate& other) const { return key() < other.key(); }
    [[nodiscard]] std::uint64_t key() const { return std::uint64_t{cost} << 32U | index; }
  };

  // False when the beam should end.
  bool open_layer(int last_chance, const std::function<bool()>& check_in) {
    const int aim = std::min(scoreboard_.level() + 1, scoreboard_.upper_level());
    if (std::exchange(aim_, aim) != aim) {
      weights_ = weights_for(root_, aim, discounts_);
      lowest_cost_ = UINT32_MAX;
    }
    candidates_.clear();
    for (used_ = 0; std::unique_ptr<Batch> batch = frontier_.take(); ++used_) {
      if (used_ == layer_.size()) layer_.push_back({Branch(root_.kernel())});
      Branch& branch = layer_[used_].branch;
      branch.move(*batch);
      nodes_ += 2 * static_cast<std::uint64_t>(batch->boards.count());
      layer_[used_].batch = std::move(batch);
      if (branch.top_level() > top_level_) {
        top_level_ = branch.top_level();
        scoreboard_.offer(top_level_, branch.best_moves());
        if (top_level_ >= scoreboard_.upper_level()) return false;
      }
      branch.list_children(last_chance);
      if (branch.parents() != 0) add_candidates(branch);
      if (nodes_ - reported_nodes_ >= kNodesBetweenCheckIns) {
        scoreboard_.add_nodes(nodes_ - std::exchange(reported_nodes_, nodes_));
        if (!check_in()) return false;
      }
    }
    return true;
  }

  void add_candidates(const Branch& branch) {
    PerLane<std::uint32_t> costs;
    PerLane<Fingerprint> prints;
    branch.weigh(weights_, costs);
    branch.fingerprint(prints);
    for_each_lane(branch.parents(), [&](std::size_t lane) {
      if (!seen_.add(prints[lane])) return;
      candidates_.push_back({costs[lane], static_cast<std::uint32_t>(used_ * kLanes + lane)});
      if (costs[lane] >= lowest_cost_) return;
      lowest_cost_ = costs[lane];
      quiet_moves_ = 0;
    });
  }

  // Fills the frontier with the children of the best candidates.
  void keep_best() {
    if (candidates_.size() > width_) {
      std::nth_element(candidates_.begin(),
                       candidates_.begin() + static_cast<std::ptrdiff_t>(width_),
                       candidates_.end());
      candidates_.resize(width_);
    }
    for (const Candidate& candidate : candidates_)
      layer_[candidate.index / kLanes].kept |= only_lane(candidate.index % kLanes);
    for (std::size_t i = 0; i < used_; ++i) {
      Opened& opened = layer_[i];
      opened.branch.keep_only(std::exchange(opened.kept, 0));
      opened.branch.add_children_to(frontier_);
      frontier_.recycle(std::move(opened.batch));
    }
  }

  const Root& root_;
  Scoreboard& scoreboard_;
  Goal goal_;
  std::size_t width_;
  Discounts discounts_;
  RecentlySeen seen_;
  Frontier frontier_;
  int aim_ = 0;
  Weights weights_;
  std::deque<Opened> layer_;
  std::size_t used_ = 0;
  std::vector<Candidate> candidates_;
  int top_level_ = 0;
  std::uint32_t lowest_cost_ = UINT32_MAX;
  int quiet_moves_ = 0;
  std::uint64_t nodes_ = 0;
  std::uint64_t reported_nodes_ = 0;
};

}  // namespace

void BeamSearch::restart() {
  beams_ = 0;
  due_at_ = 0;
}

void BeamSearch::run_if_due(const Goal& goal, const std::function<bool()>& check_in) {
  const std::uint64_t earliest = goal.moves <= kFewMoves ? kNodesBeforeBeamsInFewMoves : 0;
  if (scoreboard_.nodes() < std::max(earliest, due_at_.load())) return;
  const std::unique_lock lock(running_, std::try_to_lock);
  if (!lock.owns_lock() || scoreboard_.nodes() < due_at_) return;
  const Discounts& discounts = kDiscounts[beams_ % kDiscounts.size()];
  const std::uint64_t width = kFirstWidth << beams_++;
  if (width > 1 + max_bytes_ / Beam::bytes_per_width(root_)) {
    due_at_ = UINT64_MAX;
    return;
  }
  // Cutting for a goal far above the best tile would leave the beam nothing to find.
  const Goal next = {std::min(goal.level, scoreboard_.level() + 1), goal.moves};
  const std::uint64_t nodes =
      Beam(root_, scoreboard_, next, static_cast<std::size_t>(width), discounts).run(check_in);
  due_at_ = scoreboard_.nodes() + (goal.moves < kManyMovesForAProof ? kSearchShare : 1) * nodes;
}

}  // namespace tessera::slide
