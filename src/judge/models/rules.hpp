// A model is a plain solver, as a learner would write it, with rules that can be bent. With the
// defaults it is right. Bent rules combine, which is how two mistakes are told from one.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "judge/problem.hpp"
#include "tessera/fit.hpp"

namespace tessera::judge {

// Left, right, up and down, as bits 0 to 3.
using Directions = unsigned;
inline constexpr Directions kAllDirections = 0xF;
using Order = std::array<unsigned, 4>;

struct SlideRules {
  enum class Seen : std::uint8_t { kNotKept, kInnerBoards, kAllBoards };

  // Flaws of the move, each with the directions that have it.
  Directions no_slide_before = 0;
  Directions no_slide_after = 0;
  Directions stale_tiles = 0;
  Directions pairs_only = 0;
  Directions wrong_end = 0;
  Directions one_merge = 0;
  Directions merges_forwards = 0;   // A new tile may merge with the next.
  Directions merges_backwards = 0;  // Or with the one before.
  Directions merges_until_stable = 0;
  Directions merges_through = 0;
  Directions no_merge = 0;

  // Flaws of the search.
  Directions missing = 0;
  int extra_moves = 0;
  Order order = {0, 1, 2, 3};
  bool shares_board = false;
  bool never_repeats = false;
  bool skips_unchanged = false;
  bool skips_quiet = false;
  bool scores_only_last = false;
  bool scores_only_merges = false;
  bool starts_from_largest = false;
  Seen seen = Seen::kNotKept;
  bool marks_first_board = false;
};

struct FitRules {
  // The board is bit 0, and the table bit 1.
  using Sides = unsigned;
  enum class Walk : std::uint8_t { kQueue, kStack, kRecursion };
  enum class Strangers : std::uint8_t { kAll, kEarlier, kLater };
  enum class Compare : std::uint8_t { kCells, kSets, kLists, kSize, kBox, kUnturnedBox };
  enum class Turn : std::uint8_t {
    kRight,
    kAboutOrigin,
    kAboutOriginBackwards,
    kAboutGrid,
    kAboutFirstCell
  };
  enum class Score : std::uint8_t { kHole, kPiece, kOne, kWholeBox };

  Walk walk = Walk::kQueue;
  Order order = {0, 1, 2, 3};
  Sides marks_late = 0;
  Sides diagonal = 0;
  Sides cuts_boxes = 0;
  Strangers strangers = Strangers::kAll;  // The other shapes' cells that a box picks up.

  Compare compare = Compare::kCells;
  Turn turn = Turn::kRight;
  unsigned turns = 0xF;
  bool flips = false;

  bool from_pieces = false;  // The outer loop.
  bool reuses_pieces = false;
  bool reuses_holes = false;
  bool skips_outer = false;  // The entry after each match.
  bool skips_inner = false;
  Score score = Score::kHole;
};

struct Rules {
  SlideRules slide;
  FitRules fit;
};

// Counts down cells moved or compared, so that a large case cannot stall a diagnosis.
using Budget = std::int64_t;

// Nothing if the budget runs out.
std::optional<std::uint64_t> predict_2048(const Matrix& board, int moves, const SlideRules& rules,
                                          Budget& budget);
std::uint64_t predict_fit(const Case& one, const FitRules& rules, Budget& budget);

inline std::optional<std::uint64_t> predict(const Problem& problem, const Case& one,
                                            const Rules& rules, Budget& budget) {
  if (budget <= 0) return std::nullopt;
  if (problem.is_fit()) return predict_fit(one, rules.fit, budget);
  return predict_2048(one.board, problem.moves, rules.slide, budget);
}

// The groups of cells that are `value`, as the rules find them.
std::vector<std::vector<Cell>> find_shapes(const Matrix& grid, std::uint64_t value,
                                           const FitRules& rules = {});

// Whether the search that most accepted programs use, which cuts moves that change nothing and
// tiles too small to beat the best, moves more than `budget` cells.
bool usual_search_exceeds(const Matrix& board, int moves, Budget budget);

}  // namespace tessera::judge
