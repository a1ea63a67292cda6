#include "judge/problems/slide/model.hpp"

#include <algorithm>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <utility>

#include "judge/problems/slide/line_mover.hpp"

namespace tessera::judge::slide {
namespace {

class Search {
 public:
  Search(int side, const Rules& rules, Budget& budget)
      : side_(static_cast<std::size_t>(side)), rules_(rules), budget_(budget) {}

  char best_level(Levels board, int moves) {
    if (rules_.starts_from_largest) best_ = top_of(board);
    if (rules_.shares_board) {
      search_shared(board, moves);
    } else if (rules_.seen != Rules::Seen::kNotKept) {
      if (rules_.marks_first_board) seen_.insert(board);
      search_unseen(board, moves, kNoDirection);
    } else {
      search_by_layers(board, moves);
    }
    return best_;
  }

  void search_with_usual_cuts(const Levels& board, int moves) {
    best_ = std::max(best_, top_of(board));
    for (unsigned direction = 0; direction < 4 && top_of(board) + moves > best_ && budget_ > 0;
         ++direction) {
      Levels next = board;
      if (move(next, direction, kNoDirection) && next != board)
        search_with_usual_cuts(next, moves - 1);
    }
  }

 private:
  static constexpr unsigned kNoDirection = 4;

  // False if the program would not follow this move.
  bool move(Levels& board, unsigned direction, unsigned previous) {
    if ((rules_.missing >> direction & 1U) != 0 || (rules_.never_repeats && direction == previous))
      return false;
    budget_ -= static_cast<Budget>(board.size()) + kMoveOverhead;
    LineMover mover(rules_, direction);
    bool changed = false;
    for (std::size_t line = 0; line < side_; ++line)
      changed |= mover.move(board, side_, line, 0, side_);
    if (rules_.scores_only_merges) best_ = std::max(best_, mover.top_merged());
    return (changed || !rules_.skips_unchanged) && (mover.top_merged() != 0 || !rules_.skips_quiet);
  }

  void score(const Levels& board, int moves_left) {
    if (rules_.scores_only_merges || (rules_.scores_only_last && moves_left > 0)) return;
    best_ = std::max(best_, top_of(board));
  }

  // Gives what a depth-first search gives, and visits equal boards once.
  void search_by_layers(const Levels& first, int moves) {
    std::unordered_set<Levels> layer = {first + static_cast<char>(kNoDirection)};
    for (; moves >= 0 && budget_ > 0; --moves) {
      std::unordered_set<Levels> next_layer;
      for (const Levels& state : layer) {
        const Levels board = state.substr(0, state.size() - 1);
        score(board, moves);
        for (unsigned direction = 0; direction < 4 && moves > 0 && budget_ > 0; ++direction) {
          Levels next = board;
          if (!move(next, direction, static_cast<unsigned>(state.back()))) continue;
          next_layer.insert(next +=
                            static_cast<char>(rules_.never_repeats ? direction : kNoDirection));
        }
      }
      layer = std::move(next_layer);
    }
  }

  void search_shared(Levels& board, int moves) {
    score(board, moves);
    if (moves == 0 || budget_ <= 0) return;
    const Levels key = board + static_cast<char>(moves);
    if (const auto known = shared_results_.find(key); known != shared_results_.end()) {
      board = known->second;
      return;
    }
    for (const unsigned direction : rules_.order) {
      if (move(board, direction, kNoDirection)) search_shared(board, moves - 1);
    }
    shared_results_[key] = board;
  }

  void search_unseen(const Levels& board, int moves, unsigned previous) {
    score(board, moves);
    if (moves == 0 || budget_ <= 0) return;
    for (const unsigned direction : rules_.order) {
      Levels next = board;
      if (!move(next, direction, previous)) continue;
      const bool unmarked_leaf = moves == 1 && rules_.seen == Rules::Seen::kInnerBoards;
      if (unmarked_leaf || seen_.insert(next).second) search_unseen(next, moves - 1, direction);
    }
  }

  std::size_t side_;
  const Rules& rules_;
  Budget& budget_;
  char best_ = 0;
  std::unordered_set<Levels> seen_;
  std::unordered_map<Levels, Levels> shared_results_;
};

}  // namespace

std::optional<std::uint64_t> predict(const Matrix& board, int moves, const Rules& rules,
                                     Budget& budget) {
  const char level =
      Search(board.rows(), rules, budget).best_level(levels_of(board), moves + rules.extra_moves);
  if (budget <= 0 || level >= 64) return std::nullopt;
  return tile_of(level);
}

bool usual_search_exceeds(const Matrix& board, int moves, Budget budget) {
  const Rules right;
  Search(board.rows(), right, budget).search_with_usual_cuts(levels_of(board), moves);
  return budget <= 0;
}

}  // namespace tessera::judge::slide
