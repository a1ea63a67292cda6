// Finds boards with few best move strings that together meet every coverage goal, and prints them:
// sharpen MOVES > sharp_PROBLEM.txt
#include <algorithm>
#include <iostream>
#include <stdexcept>

#include "judge/problems/slide/board.hpp"
#include "judge/problems/slide/coverage.hpp"
#include "judge/problems/slide/generate.hpp"
#include "judge/problems/slide/model.hpp"
#include "tessera/slide.hpp"

namespace {

using namespace tessera;
using namespace tessera::judge;
using namespace tessera::judge::slide;
using Goals = std::vector<CoverageGoal>;

constexpr std::size_t kMostStrings = 40;
// Near the end of ten moves so few tiles are left that no board was found to force every pair.
constexpr int kLastPairedStep = 8;

// False if there are too many. The solver steers, so only best strings are walked.
bool list_best_strings(const Board& board, std::uint64_t target, int moves, std::string& prefix,
                       std::vector<std::string>& strings) {
  if (board.largest() == target) {
    strings.push_back(prefix);
    return strings.size() <= kMostStrings;
  }
  for (const char move : kLetters) {
    const Board next = apply_moves(board, {&move, 1});
    if (next.largest() << (moves - 1) < target ||
        solve_2048(next, {.moves = moves - 1, .threads = 1}).largest < target)
      continue;
    prefix += move;
    const bool few = list_best_strings(next, target, moves - 1, prefix, strings);
    prefix.pop_back();
    if (!few) return false;
  }
  return true;
}

// Climbs towards a board that meets many of the goals. A large one is climbed as a small one with
// an empty row and column, which behaves the same.
class Climber {
 public:
  Climber(int moves, int side, bool large, const Goals& goals, Random& random)
      : moves_(moves), side_(side), large_(large), goals_(goals), random_(random) {}

  Matrix climb(int steps) {
    Matrix best = random_board(side_, random_);
    double best_score = score(best);
    for (int step = 0; step < steps; ++step) {
      const Matrix next = step < steps / 8 ? random_board(side_, random_) : changed(best);
      if (const double found = score(next); found >= best_score) {
        best = next;
        best_score = found;
      }
    }
    return large_ ? stretched(best, kLargestSide, {side_ / 2, side_ / 2}) : best;
  }

 private:
  Matrix changed(Matrix board) {
    std::vector<std::uint64_t>& cells = board.cells();
    do {
      std::uint64_t& a = cells[random_.next() % cells.size()];
      std::uint64_t& b = cells[random_.next() % cells.size()];
      switch (random_.between(0, 4)) {
        case 0: a = random_.percent(20) ? 0 : std::uint64_t{1} << random_.between(1, 7); break;
        case 1: b = a = a / 2; break;
        case 2: a += std::exchange(b, 0); break;
        default: std::swap(a, b);
      }
    } while (random_.percent(35));
    return board;
  }

  // Needing every move comes first, then the goals that no best string does without.
  [[nodiscard]] double score(const Matrix& small) const {
    if (why_illegal(small)) return -1;
    const Matrix board = large_ ? stretched(small, side_ + 1, {side_ / 2, side_ / 2}) : small;
    const SlideSolution best =
        solve_2048(to_board(board), {.moves = moves_, .shortest = true, .threads = 1});
    const auto length = static_cast<double>(best.moves.size());
    std::string prefix;
    std::vector<std::string> strings;
    if (length < moves_) return length;
    if (!list_best_strings(to_board(board), best.largest, moves_, prefix, strings))
      return length + static_cast<double>(shared_start(strings)) / moves_;
    double total = length + 1 + 1.0 / static_cast<double>(strings.size());
    for (const CoverageGoal& goal : goals_) {
      const auto escapes = std::count_if(strings.begin(), strings.end(), [&](const auto& moves) {
        return makes_without(board, moves, best.largest, goal);
      });
      const double blocked = 1 - static_cast<double>(escapes) / static_cast<double>(strings.size());
      total += escapes == 0 ? 1 : blocked / static_cast<double>(4 * goals_.size());
    }
    return total;
  }

  // Strings that part early are thinly spread, and so nearer to being few.
  static std::size_t shared_start(const std::vector<std::string>& strings) {
    const std::string& first = strings.front();
    return static_cast<std::size_t>(
               first.end() -
               std::mismatch(first.begin(), first.end(), strings.back().begin()).first) -
           1;
  }

  int moves_;
  int side_;
  bool large_;
  const Goals& goals_;
  Random& random_;
};

Goals left_unmet(Goals goals, const Matrix& board, int moves) {
  std::erase_if(goals, [&](const CoverageGoal& goal) {
    Budget budget = 4'000'000;  // An audit must be able to afford it.
    return meets_goal(board, moves, goal, budget).value_or(false);
  });
  return goals;
}

// Takes each symmetry of the board that meets at least `worth` goals more, the best first.
void take_images(const Matrix& board, int moves, std::size_t worth, Goals& goals) {
  while (true) {
    std::vector<Goals> left;
    left.reserve(Matrix::kSymmetries);
    for (unsigned symmetry = 0; symmetry < Matrix::kSymmetries; ++symmetry)
      left.push_back(left_unmet(goals, board.image(symmetry), moves));
    const auto best = std::min_element(left.begin(), left.end(),
                                       [](auto& a, auto& b) { return a.size() < b.size(); });
    if (best->size() + worth > goals.size()) return;
    std::cout << text_of(board.image(static_cast<unsigned>(best - left.begin()))) << std::flush;
    goals = *best;
  }
}

// The goals that edge tests do not meet. A program that turns its board chooses each direction
// relative to the last, so here each pair is wanted at each step.
Goals wanted_goals(int moves, bool large) {
  Goals goals;
  for (CoverageGoal goal : all_goals(moves)) {
    if (goal.kind == CoverageGoal::Kind::kScoresCell ||
        goal.kind == CoverageGoal::Kind::kMergesValue ||
        (goal.size == CoverageGoal::Size::kLargest) != large)
      continue;
    goals.push_back(goal);
    for (goal.step = 2; goal.kind == CoverageGoal::Kind::kDirectionAfter &&
                        goal.step < std::min(moves, kLastPairedStep + 1);
         ++goal.step)
      goals.push_back(goal);
  }
  return goals;
}

std::size_t sharpen(int moves, bool large) {
  Goals goals = wanted_goals(moves, large);
  Random random(1);
  const int steps = moves == kEasyMoves ? 6000 : 2500;
  // Large boards are slow to run, so each must be worth more. Small ones are the easiest to read.
  for (int round = 0; round < 60 && !goals.empty(); ++round) {
    const int side = large ? 4 + round % 2 : round < 2 ? 3 : round < 30 ? 4 : 5;
    const std::size_t worth =
        large ? std::max<std::size_t>(1, goals.size() * 3 / (5 + static_cast<std::size_t>(round)))
        : round < 12 && goals.size() > 12 ? 3
                                          : 1;
    take_images(Climber(moves, side, large, goals, random).climb(steps), moves, worth, goals);
  }
  for (const CoverageGoal& goal : goals)
    std::cerr << "unmet: kind " << static_cast<int>(goal.kind) << ", step " << goal.step << '\n';
  return goals.size();
}

}  // namespace

int main(int argc, char** argv) try {
  if (argc != 2) throw std::invalid_argument("usage: sharpen MOVES");
  const int moves = std::stoi(argv[1]);
  const std::size_t unmet = sharpen(moves, false);
  return unmet + sharpen(moves, true) == 0 ? 0 : 1;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
