#include "judge/problems/slide/coverage.hpp"

#include <algorithm>
#include <unordered_set>

#include "draw/picture.hpp"
#include "grid/access.hpp"
#include "judge/problems/grid/crop.hpp"
#include "judge/problems/slide/board.hpp"
#include "judge/problems/slide/line_mover.hpp"
#include "messages/problems.hpp"
#include "tessera/slide.hpp"

namespace tessera::judge::slide {
namespace {

using Kind = CoverageGoal::Kind;
using Part = CoverageGoal::Part;
using Size = CoverageGoal::Size;

constexpr int kLargestSmallSide = 5;
constexpr Budget kBudgetForAGoal = 20'000'000;

bool is_in(Part part, std::size_t index, std::size_t side) {
  const bool first = index == 0;
  const bool last = index + 1 == side;
  return part == Part::kAny || (part == Part::kFirst  ? first
                                : part == Part::kLast ? last
                                                      : !first && !last);
}

// A search that cannot do what the goal names.
class LackingSearch {
 public:
  LackingSearch(int side, std::uint64_t target, const CoverageGoal& goal)
      : side_(static_cast<std::size_t>(side)), target_(level_of(target)), goal_(goal) {
    if (goal.kind == Kind::kMergesValue)
      rules_.unmerged_level = static_cast<char>(level_of(goal.value));
  }

  [[nodiscard]] bool scores_target(const Levels& board) const {
    const bool overlooks = goal_.kind == Kind::kScoresCell || goal_.kind == Kind::kScoresRegion;
    for (std::size_t at = 0; at < board.size(); ++at) {
      if (board[at] >= target_ && !(overlooks && is_in(goal_.row, at / side_, side_) &&
                                    is_in(goal_.column, at % side_, side_)))
        return true;
    }
    return false;
  }

  [[nodiscard]] bool allows(char move, char previous, int step) const {
    if (move != goal_.direction || (goal_.step != 0 && step != goal_.step)) return true;
    return goal_.kind != Kind::kDirectionAtStep &&
           (goal_.kind != Kind::kDirectionAfter || previous != goal_.previous);
  }

  void move(Levels& board, char letter) const {
    const auto direction = static_cast<unsigned>(kLetters.find(letter));
    const Part part = letter != goal_.direction ? Part::kAny : std::max(goal_.row, goal_.column);
    const bool skips_line = goal_.kind == Kind::kMovesLine && part != Part::kAny;
    const bool skips_end = goal_.kind == Kind::kMovesEnd && part != Part::kAny;
    const bool skips_wall = skips_end && (part == Part::kFirst) == (direction % 2 == 0);
    LineMover mover(rules_, direction);
    for (std::size_t line = 0; line < side_; ++line) {
      if (skips_line && is_in(part, line, side_)) continue;
      mover.move(board, side_, line, skips_wall ? 1 : 0,
                 side_ - (skips_end && !skips_wall ? 1 : 0));
    }
  }

  bool reaches_target(const Levels& board, char previous, int step, int moves, Budget& budget) {
    if (scores_target(board)) return true;
    // A tile at most doubles in a move.
    if (step > moves || top_of(board) + moves - step + 1 < target_) return false;
    const char remembered = goal_.kind == Kind::kDirectionAfter ? previous : ' ';
    if (!seen_.insert(board + remembered + static_cast<char>(step)).second) return false;
    for (const char letter : kLetters) {
      if (budget <= 0 || !allows(letter, previous, step)) continue;
      budget -= std::ssize(board) + kMoveOverhead;
      Levels next = board;
      move(next, letter);
      if (reaches_target(next, letter, step + 1, moves, budget)) return true;
    }
    return false;
  }

 private:
  std::size_t side_;
  int target_;
  CoverageGoal goal_;
  Rules rules_;
  std::unordered_set<Levels> seen_;
};

// The reverse of `stretched`. One empty row and column stay, so that no line becomes full.
Matrix without_spare_lines(Matrix board) {
  const auto inner_empty_rows = [](const Matrix& grid) {
    std::vector<int> rows;
    for (int row = 1; row + 1 < grid.rows(); ++row) {
      if (is_row_of(grid, row, 0)) rows.push_back(row);
    }
    return rows;
  };
  while (true) {
    const std::vector<int> rows = inner_empty_rows(board);
    const std::vector<int> columns = inner_empty_rows(board.image(Matrix::kTranspose));
    if (rows.size() < 2 || columns.size() < 2) return board;
    board = without_lines(board, {rows[0], columns[0]}, 1);
  }
}

bool is_stuck(const Matrix& board) {
  const Board start = to_board(board);
  return std::all_of(kLetters.begin(), kLetters.end(),
                     [&](char move) { return apply_moves(start, {&move, 1}) == start; });
}

bool applies(const Matrix& board, const CoverageGoal& goal) {
  if (goal.size == Size::kLargest) return board.rows() == kLargestSide;
  if (board.rows() == 1 || (goal.size == Size::kSmall && board.rows() > kLargestSmallSide))
    return false;
  const bool scores = goal.kind == Kind::kScoresCell || goal.kind == Kind::kScoresRegion;
  return !scores || is_stuck(board) == (goal.kind == Kind::kScoresCell);
}

void add_scoring(std::vector<CoverageGoal>& goals) {
  for (const Part row : {Part::kFirst, Part::kInner, Part::kLast}) {
    for (const Part column : {Part::kFirst, Part::kInner, Part::kLast})
      goals.push_back({Kind::kScoresCell, Size::kAny, row, column});
  }
  goals.push_back({Kind::kScoresRegion, Size::kSmall, Part::kInner, Part::kInner});
  for (const Size size : {Size::kSmall, Size::kLargest}) {
    for (const Part part : {Part::kFirst, Part::kLast}) {
      goals.push_back({Kind::kScoresRegion, size, part, Part::kAny});
      goals.push_back({Kind::kScoresRegion, size, Part::kAny, part});
    }
  }
}

void add_direction(char direction, int moves, std::vector<CoverageGoal>& goals) {
  // A last merge that one direction makes, its opposite makes too.
  for (int step = 1; step < moves; ++step)
    goals.push_back({.kind = Kind::kDirectionAtStep, .direction = direction, .step = step});
  for (const char previous : kLetters)
    goals.push_back({.kind = Kind::kDirectionAfter, .direction = direction, .previous = previous});
  const bool along_rows = direction == 'L' || direction == 'R';
  for (const Size size : {Size::kSmall, Size::kLargest}) {
    for (const Kind kind : {Kind::kMovesLine, Kind::kMovesEnd}) {
      const bool names_row = along_rows == (kind == Kind::kMovesLine);
      for (const Part part : {Part::kFirst, Part::kLast})
        goals.push_back(
            {kind, size, names_row ? part : Part::kAny, names_row ? Part::kAny : part, direction});
    }
  }
}

Message place_name(const CoverageGoal& goal) {
  const auto name = [](Part part, const auto& first, const auto& inner, const auto& last) {
    return part == Part::kFirst ? first() : part == Part::kInner ? inner() : last();
  };
  Messages parts;
  if (goal.row != Part::kAny)
    parts.push_back(name(goal.row, msg::first_row, msg::inner_row, msg::last_row));
  if (goal.column != Part::kAny)
    parts.push_back(name(goal.column, msg::first_column, msg::inner_column, msg::last_column));
  return Message::joined(parts, "/");
}

// Goals with the same heading share a sentence, which lists what tells them apart.
std::pair<Message, Message> heading_and_item(const CoverageGoal& goal) {
  const Message size = goal.size == Size::kSmall ? msg::on_small_boards(kLargestSmallSide)
                                                 : msg::on_largest_boards(kLargestSide);
  const Message direction = goal.direction == 0 ? Message() : draw::direction_name(goal.direction);
  switch (goal.kind) {
    case Kind::kScoresCell: return {msg::need_stuck_cell(), place_name(goal)};
    case Kind::kScoresRegion: return {msg::need_region(size), place_name(goal)};
    case Kind::kDirectionAtStep: return {msg::need_step(direction), Message::of(goal.step)};
    case Kind::kDirectionAfter:
      return {msg::need_after(direction), draw::direction_name(goal.previous)};
    case Kind::kMergesValue: return {msg::need_value(), Message::of(goal.value)};
    default: return {msg::need_line(direction, size), place_name(goal)};
  }
}

}  // namespace

std::vector<CoverageGoal> all_goals(int moves) {
  std::vector<CoverageGoal> goals;
  add_scoring(goals);
  for (const char direction : kLetters) add_direction(direction, moves, goals);
  // The largest answer comes from a board full of the largest tile.
  const std::uint64_t top =
      best_tile(Matrix(kLargestSide, kLargestSide, 1U << kTopExponent), moves);
  for (std::uint64_t value = 2; value < top; value *= 2)
    goals.push_back({.kind = Kind::kMergesValue, .value = value});
  return goals;
}

bool makes_without(const Matrix& board, const std::string& moves, std::uint64_t target,
                   const CoverageGoal& goal) {
  const LackingSearch search(board.rows(), target, goal);
  Levels levels = levels_of(board);
  for (std::size_t i = 0; i < moves.size(); ++i) {
    if (!search.allows(moves[i], i == 0 ? ' ' : moves[i - 1], static_cast<int>(i) + 1))
      return false;
    search.move(levels, moves[i]);
  }
  return search.scores_target(levels);
}

std::optional<bool> meets_goal(const Matrix& board, int moves, const CoverageGoal& goal,
                               Budget& budget) {
  if (!applies(board, goal)) return false;
  const Matrix core = without_spare_lines(board);
  const SlideSolution best = solve_2048(to_board(core), {.moves = moves, .threads = 1});
  if (makes_without(core, best.moves, best.largest, goal)) return false;
  if (LackingSearch(core.rows(), best.largest, goal)
          .reaches_target(levels_of(core), ' ', 1, moves, budget))
    return false;
  return budget > 0 ? std::optional(true) : std::nullopt;
}

Messages unmet_goals(const std::vector<Input>& inputs, int moves) {
  std::vector<Matrix> boards(inputs.size());
  std::transform(inputs.begin(), inputs.end(), boards.begin(), parse);
  std::vector<std::pair<Message, Messages>> groups;
  for (const CoverageGoal& goal : all_goals(moves)) {
    Budget budget = kBudgetForAGoal;
    const auto meets_it = [&](const Matrix& board) {
      Budget share = std::min(budget, kBudgetForAGoal / 4);
      budget -= share;
      const bool is_met = share > 0 && meets_goal(board, moves, goal, share).value_or(false);
      budget += share;
      return is_met;
    };
    if (std::any_of(boards.begin(), boards.end(), meets_it)) continue;
    const auto [heading, item] = heading_and_item(goal);
    auto group =
        std::find_if(groups.begin(), groups.end(),
                     [&, &wanted = heading](const auto& one) { return one.first == wanted; });
    if (group == groups.end()) group = groups.insert(group, {heading, {}});
    group->second.push_back(item);
  }
  Messages sentences;
  for (const auto& [heading, items] : groups)
    sentences.push_back(msg::untested(heading, Message::joined(items, ", ")));
  return sentences;
}

Matrix stretched(const Matrix& board, int side, Cell at) {
  Matrix larger(side, side);
  const int added = side - board.rows();
  for (const auto [row, column] : board.positions())
    larger(row + (row < at.row ? 0 : added), column + (column < at.column ? 0 : added)) =
        board(row, column);
  return larger;
}

}  // namespace tessera::judge::slide
