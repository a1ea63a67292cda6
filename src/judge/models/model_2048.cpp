#include <algorithm>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <utility>

#include "grid/access.hpp"
#include "judge/models/rules.hpp"

namespace tessera::judge {
namespace {

// Levels, a char a cell, so that boards hash and compare as they are.
using Cells = std::string;
// The work of a move beside that of its cells.
constexpr Budget kMoveOverhead = 48;

char top_of(const Cells& cells) { return *std::max_element(cells.begin(), cells.end()); }

Cells cells_of(const Matrix& board) {
  Cells cells;
  for (const std::uint64_t tile : board.cells()) cells += static_cast<char>(level_of(tile));
  return cells;
}

void slide(Cells& line) { std::fill(std::remove(line.begin(), line.end(), 0), line.end(), 0); }

class LineMover {
 public:
  LineMover(const SlideRules& rules, unsigned direction)
      : rules_(rules), direction_(1U << direction) {}

  // Towards index 0.
  void move(Cells& line) {
    if (has(rules_.stale_tiles)) before_ = line;
    if (!has(rules_.no_slide_before)) slide(line);
    const auto end = line.begin() + static_cast<std::ptrdiff_t>(line.find_last_not_of('\0') + 1);
    if (has(rules_.wrong_end)) std::reverse(line.begin(), end);
    while (!has(rules_.no_merge) && merge(line) && has(rules_.merges_until_stable)) slide(line);
    if (has(rules_.wrong_end)) std::reverse(line.begin(), end);
    if (!has(rules_.no_slide_after)) slide(line);
    for (std::size_t i = 0; has(rules_.stale_tiles) && i < line.size(); ++i) {
      if (line[i] == 0) line[i] = before_[i];
    }
  }

  [[nodiscard]] char top_merged() const { return top_merged_; }

 private:
  [[nodiscard]] bool has(Directions flaw) const { return (flaw & direction_) != 0; }

  void join(char& kept, char& gone) {
    top_merged_ = std::max(top_merged_, ++kept);
    gone = 0;
  }

  bool merge(Cells& line) {
    bool merged = false;
    for (std::size_t i = 0; i + 1 < line.size(); i += has(rules_.pairs_only) ? 2U : 1U) {
      if (line[i] == 0) continue;
      const std::size_t partner = has(rules_.merges_through) ? line.find(line[i], i + 1) : i + 1;
      if (partner == Cells::npos || line[partner] != line[i]) continue;
      join(line[i], line[partner]);
      merged = true;
      while (has(rules_.merges_backwards) && i > 0) {
        const std::size_t earlier = line.find_last_not_of('\0', i - 1);
        if (earlier == Cells::npos || line[earlier] != line[i]) break;
        join(line[i], line[earlier]);
      }
      if (has(rules_.one_merge)) break;
      if (has(rules_.merges_forwards) && line[i + 1] == 0) std::swap(line[i], line[i + 1]);
    }
    return merged;
  }

  const SlideRules& rules_;
  Directions direction_;
  Cells before_;
  char top_merged_ = 0;
};

class Model {
 public:
  Model(int side, const SlideRules& rules, Budget& budget)
      : side_(static_cast<std::size_t>(side)), rules_(rules), budget_(budget), line_(side_, 0) {}

  char best_level(Cells board, int moves) {
    if (rules_.starts_from_largest) best_ = top_of(board);
    if (rules_.shares_board) {
      search_shared(board, moves);
    } else if (rules_.seen != SlideRules::Seen::kNotKept) {
      if (rules_.marks_first_board) seen_.insert(board);
      search_unseen(board, moves, kNoDirection);
    } else {
      search_by_layers(board, moves);
    }
    return best_;
  }

  void search_with_usual_cuts(const Cells& board, int moves) {
    best_ = std::max(best_, top_of(board));
    for (unsigned direction = 0; direction < 4 && top_of(board) + moves > best_ && budget_ > 0;
         ++direction) {
      Cells next = board;
      if (move(next, direction, kNoDirection) && next != board)
        search_with_usual_cuts(next, moves - 1);
    }
  }

 private:
  static constexpr unsigned kNoDirection = 4;

  // False if the program would not follow this move.
  bool move(Cells& board, unsigned direction, unsigned previous) {
    if ((rules_.missing >> direction & 1U) != 0 || (rules_.never_repeats && direction == previous))
      return false;
    budget_ -= static_cast<Budget>(board.size()) + kMoveOverhead;
    LineMover mover(rules_, direction);
    bool changed = false;
    for (std::size_t line = 0; line < side_; ++line) {
      const auto cell = [&](std::size_t step) -> char& {
        const std::size_t along = direction % 2 == 0 ? step : side_ - 1 - step;
        return board[direction < 2 ? line * side_ + along : along * side_ + line];
      };
      for (std::size_t step = 0; step < side_; ++step) line_[step] = cell(step);
      mover.move(line_);
      for (std::size_t step = 0; step < side_; ++step)
        changed |= std::exchange(cell(step), line_[step]) != line_[step];
    }
    if (rules_.scores_only_merges) best_ = std::max(best_, mover.top_merged());
    return (changed || !rules_.skips_unchanged) && (mover.top_merged() != 0 || !rules_.skips_quiet);
  }

  void score(const Cells& board, int moves_left) {
    if (rules_.scores_only_merges || (rules_.scores_only_last && moves_left > 0)) return;
    best_ = std::max(best_, top_of(board));
  }

  // Gives what a depth-first search gives, and visits equal boards once.
  void search_by_layers(const Cells& first, int moves) {
    std::unordered_set<Cells> layer = {first + static_cast<char>(kNoDirection)};
    for (; moves >= 0 && budget_ > 0; --moves) {
      std::unordered_set<Cells> next_layer;
      for (const Cells& state : layer) {
        const Cells board = state.substr(0, state.size() - 1);
        score(board, moves);
        for (unsigned direction = 0; direction < 4 && moves > 0 && budget_ > 0; ++direction) {
          Cells next = board;
          if (!move(next, direction, static_cast<unsigned>(state.back()))) continue;
          next_layer.insert(next +=
                            static_cast<char>(rules_.never_repeats ? direction : kNoDirection));
        }
      }
      layer = std::move(next_layer);
    }
  }

  void search_shared(Cells& board, int moves) {
    score(board, moves);
    if (moves == 0 || budget_ <= 0) return;
    const Cells key = board + static_cast<char>(moves);
    if (const auto known = shared_results_.find(key); known != shared_results_.end()) {
      board = known->second;
      return;
    }
    for (const unsigned direction : rules_.order) {
      if (move(board, direction, kNoDirection)) search_shared(board, moves - 1);
    }
    shared_results_[key] = board;
  }

  void search_unseen(const Cells& board, int moves, unsigned previous) {
    score(board, moves);
    if (moves == 0 || budget_ <= 0) return;
    for (const unsigned direction : rules_.order) {
      Cells next = board;
      if (!move(next, direction, previous)) continue;
      const bool unmarked_leaf = moves == 1 && rules_.seen == SlideRules::Seen::kInnerBoards;
      if (unmarked_leaf || seen_.insert(next).second) search_unseen(next, moves - 1, direction);
    }
  }

  std::size_t side_;
  const SlideRules& rules_;
  Budget& budget_;
  Cells line_;
  char best_ = 0;
  std::unordered_set<Cells> seen_;
  std::unordered_map<Cells, Cells> shared_results_;
};

}  // namespace

std::optional<std::uint64_t> predict_2048(const Matrix& board, int moves, const SlideRules& rules,
                                          Budget& budget) {
  const char level =
      Model(board.rows(), rules, budget).best_level(cells_of(board), moves + rules.extra_moves);
  if (budget <= 0 || level >= 64) return std::nullopt;
  return tile_of(level);
}

bool usual_search_exceeds(const Matrix& board, int moves, Budget budget) {
  const SlideRules right;
  Model(board.rows(), right, budget).search_with_usual_cuts(cells_of(board), moves);
  return budget <= 0;
}

}  // namespace tessera::judge
