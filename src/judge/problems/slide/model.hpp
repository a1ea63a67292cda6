// A plain 2048 solver with rules that can be mutated. With the defaults it is right.
#pragma once

#include <cstdint>
#include <optional>

#include "judge/problems/grid/matrix.hpp"
#include "judge/problems/kit/mutations.hpp"

namespace tessera::judge::slide {

// Searching this deep is quick on any legal board.
inline constexpr int kEasyMoves = 5;

// Left, right, up and down, as bits 0 to 3.
using Directions = unsigned;
inline constexpr Directions kAllDirections = 0xF;

// "left, up".
Message names_of(Directions directions);

struct Rules {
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
  char unmerged_level = 0;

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

// Nothing if the budget, in cells moved, runs out.
std::optional<std::uint64_t> predict(const Matrix& board, int moves, const Rules& rules,
                                     Budget& budget);

// Whether the search that most accepted programs use, which cuts moves that change nothing and
// tiles too small to beat the best, moves more than `budget` cells.
bool usual_search_exceeds(const Matrix& board, int moves, Budget budget);

}  // namespace tessera::judge::slide
