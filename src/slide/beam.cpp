#include "slide/beam.hpp"

#include <algorithm>
#include <bit>
#include <deque>
#include <utility>
#include <vector>

namespace tessera::slide {
namespace {

// A beam whose best positions merge nothing for this long is going round in circles.
constexpr int kMaxQuietMoves = 48;
constexpr std::size_t kNodesBetweenCheckIns = 256;

// A tile costs its size times how far it is below the goal, so every merge lowers the cost, and
// those of large tiles most. The lower `patience` is, the more small tiles count.
Weights weights_for(int goal_level, double patience) {
  Weights weights;
  weights.first_level = std::max(1, goal_level - (kStripWidth - 1));
  double cost = 0;
  double size = 60000;  // Keeps every cost within 16 bits.
  for (auto step = static_cast<std::size_t>(goal_level - weights.first_level); step-- > 0;) {
    size /= 2;
    cost = cost / patience + size;
    weights.low_bytes[step] = static_cast<std::uint8_t>(static_cast<unsigned>(cost));
    weights.high_bytes[step] = static_cast<std::uint8_t>(static_cast<unsigned>(cost) >> 8U);
  }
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
       double patience)
      : root_(root),
        scoreboard_(scoreboard),
        goal_(goal),
        width_(width),
        patience_(patience),
        seen_(width),
        trial_(root.kernel(), root.rows()) {}

  static std::uint64_t bytes_per_width(const Root& root) {
    return 2 * (sizeof(Branch) + 2 * root.rows() * sizeof(Row)) + 4 * sizeof(Candidate) + 256;
  }

  // Returns the nodes that it took.
  std::uint64_t run(std::size_t max_links, const std::function<bool()>& check_in) {
    const std::vector<Node> roots = root_.nodes(goal_);
    for (const Node& node : roots) candidates_.push_back({&node, 0, 0});
    links_.push_back({});
    for (int left = goal_.moves - 1; left >= 0 && !candidates_.empty(); --left) {
      if (!weigh_candidates(check_in) || ++quiet_moves_ > kMaxQuietMoves) break;
      if (left == 0 || links_.size() + width_ > max_links) break;
      open_best(goal_.level - left);
    }
    scoreboard_.add_nodes(nodes_ - reported_nodes_);
    return nodes_;
  }

 private:
  struct Candidate {
    const Node* node;
    std::uint32_t link;
    std::uint32_t cost;
  };

  struct Link {
    std::uint32_t parent;
    char move;
  };

  [[nodiscard]] std::string moves_of(const Candidate& candidate) const {
    std::string moves = {candidate.node->up, candidate.node->last_move};
    for (std::uint32_t link = candidate.link; link != 0; link = links_[link].parent) {
      moves += links_[link].move;
    }
    moves.erase(std::remove(moves.begin(), moves.end(), '\0'), moves.end());
    return {moves.rbegin(), moves.rend()};
  }

  // False when the beam should end.
  bool weigh_candidates(const std::function<bool()>& check_in) {
    const int aim = std::min(scoreboard_.level() + 1, scoreboard_.upper_level());
    if (aim != aim_) weights_ = weights_for(aim_ = aim, patience_);
    for (Candidate& candidate : candidates_) {
      const Moved& moved = trial_.move(*candidate.node);
      candidate.cost = root_.kernel().weigh(trial_.pair(), weights_);
      if (moved.tiles < fewest_tiles_) {
        fewest_tiles_ = moved.tiles;
        quiet_moves_ = 0;
      }
      if (moved.top_level > top_level_) {
        top_level_ = moved.top_level;
        scoreboard_.offer(top_level_, moves_of(candidate));
        if (top_level_ >= scoreboard_.upper_level()) return false;
      }
      nodes_ += 2;
      if (nodes_ - reported_nodes_ >= kNodesBetweenCheckIns) {
        scoreboard_.add_nodes(nodes_ - std::exchange(reported_nodes_, nodes_));
        if (!check_in()) return false;
      }
    }
    return true;
  }

  // Replaces the candidates with the children of the best of them.
  void open_best(int last_chance) {
    std::sort(candidates_.begin(), candidates_.end(),
              [](const Candidate& a, const Candidate& b) { return a.cost < b.cost; });
    // The candidates point into the other layer.
    std::swap(layer_, other_layer_);
    children_.clear();
    std::size_t kept = 0;
    for (const Candidate& candidate : candidates_) {
      if (kept == layer_.size()) layer_.emplace_back(root_.kernel(), root_.rows());
      Branch& branch = layer_[kept];
      branch.move(*candidate.node);
      if (!seen_.add(root_.kernel().fingerprint(branch.pair()))) continue;
      branch.list_children(*candidate.node, last_chance);
      if (!branch.has_children()) continue;
      const auto link = static_cast<std::uint32_t>(links_.size());
      links_.push_back({candidate.link, candidate.node->last_move});
      while (branch.has_children()) children_.push_back({&branch.take_child(), link, 0});
      if (++kept == width_) break;
    }
    std::swap(candidates_, children_);
  }

  const Root& root_;
  Scoreboard& scoreboard_;
  Goal goal_;
  std::size_t width_;
  double patience_;
  RecentlySeen seen_;
  Branch trial_;
  int aim_ = 0;
  Weights weights_;
  std::deque<Branch> layer_;
  std::deque<Branch> other_layer_;
  std::vector<Candidate> candidates_;
  std::vector<Candidate> children_;
  std::deque<Link> links_;
  int top_level_ = 0;
  int fewest_tiles_ = Board::kMaxSide * Board::kMaxSide;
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
  if (scoreboard_.nodes() < due_at_) return;
  const std::unique_lock lock(running_, std::try_to_lock);
  if (!lock.owns_lock() || scoreboard_.nodes() < due_at_) return;
  const double patience = beams_ % 2 == 0 ? 1.65 : 1.9;  // Each finds some that the other misses.
  const std::uint64_t width = std::uint64_t{2} << beams_++;
  if (width > 1 + max_bytes_ * 3 / 4 / Beam::bytes_per_width(root_)) {
    due_at_ = UINT64_MAX;
    return;
  }
  const std::uint64_t nodes =
      Beam(root_, scoreboard_, goal, static_cast<std::size_t>(width), patience)
          .run(static_cast<std::size_t>(max_bytes_ / 4 / sizeof(std::uint64_t)), check_in);
  // With many moves a proof by search is out of reach, and finding is what counts.
  const std::uint64_t search_share = goal.moves < 25 ? 12 : 1;
  due_at_ = scoreboard_.nodes() + search_share * nodes;
}

}  // namespace tessera::slide
