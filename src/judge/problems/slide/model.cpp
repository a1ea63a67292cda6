#include "judge/problems/slide/model.hpp"

#include <algorithm>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <utility>

#include "grid/access.hpp"

namespace tessera::judge::slide {
namespace {

// A char a cell, so that boards hash and compare as they are.
using Levels = std::string;
// The work of a move beside that of its cells.
constexpr Budget kMoveOverhead = 48;

char top_of(const Levels& cells) { return *std::max_element(cells.begin(), cells.end()); }

Levels levels_of(const Matrix& board) {
  Levels cells;
  for (const std::uint64_t tile : board.cells()) cells += static_cast<char>(level_of(tile));
  return cells;
}

void close_gaps(Levels& line) {
  std::fill(std::remove(line.begin(), line.end(), 0), line.end(), 0);
}

class LineMover {
 public:
  LineMover(const Rules& rules, unsigned direction) : rules_(rules), direction_(1U << direction) {}

  // Towards index 0.
  void move(Levels& line) {
    if (has(rules_.stale_tiles)) before_ = line;
    if (!has(rules_.no_slide_before)) close_gaps(line);
    const auto end = line.begin() + static_cast<std::ptrdiff_t>(line.find_last_not_of('\0') + 1);
    if (has(rules_.wrong_end)) std::reverse(line.begin(), end);
    while (!has(rules_.no_merge) && merge(line) && has(rules_.merges_until_stable))
      close_gaps(line);
    if (has(rules_.wrong_end)) std::reverse(line.begin(), end);
    if (!has(rules_.no_slide_after)) close_gaps(line);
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

  bool merge(Levels& line) {
    bool merged = false;
    for (std::size_t i = 0; i + 1 < line.size(); i += has(rules_.pairs_only) ? 2U : 1U) {
      if (line[i] == 0) continue;
      const std::size_t partner = has(rules_.merges_through) ? line.find(line[i], i + 1) : i + 1;
      if (partner == Levels::npos || line[partner] != line[i]) continue;
      join(line[i], line[partner]);
      merged = true;
      while (has(rules_.merges_backwards) && i > 0) {
        const std::size_t earlier = line.find_last_not_of('\0', i - 1);
        if (earlier == Levels::npos || line[earlier] != line[i]) break;
        join(line[i], line[earlier]);
      }
      if (has(rules_.one_merge)) break;
      if (has(rules_.merges_forwards) && line[i + 1] == 0) std::swap(line[i], line[i + 1]);
    }
    return merged;
  }

  const Rules& rules_;
  Directions direction_;
  Levels before_;
  char top_merged_ = 0;
};

class Search {
 public:
  Search(int side, const Rules& rules, Budget& budget)
      : side_(static_cast<std::size_t>(side)), rules_(rules), budget_(budget), line_(side_, 0) {}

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
  Levels line_;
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
