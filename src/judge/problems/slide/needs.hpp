// What any right program must be able to do, with no mistake in mind. Each need stands for a search
// that lacks one ability, and a board tests the need if that search misses the board's answer.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "judge/core/models.hpp"
#include "judge/problems/grid/matrix.hpp"

namespace tessera::judge::slide {

struct Need {
  enum class Kind : std::uint8_t {
    kScoresCell,    // On a board that cannot move. `row` and `column` are each a Part.
    kScoresRegion,  // The same after moves, where one of them may be kAny.
    kDirectionAtStep,
    kDirectionAfter,  // After `previous`; at `step`, or anywhere if that is 0.
    kMovesLine,       // The line that `row` or `column` names, along the direction.
    kMovesEnd,        // The cell at that end of every line, across the direction.
    kMergesValue,
  };
  enum class Part : std::uint8_t { kAny, kFirst, kInner, kLast };
  enum class Size : std::uint8_t { kAny, kSmall, kLargest };

  Kind kind = Kind::kScoresCell;
  Size size = Size::kAny;
  Part row = Part::kAny;
  Part column = Part::kAny;
  char direction = 0;
  char previous = 0;
  int step = 0;  // From 1.
  std::uint64_t value = 0;
};

std::vector<Need> all_needs(int moves);

// Nothing if the budget runs out.
std::optional<bool> tests_need(const Matrix& board, int moves, const Need& need, Budget& budget);

// Whether these moves make `goal` without the ability. It is quick, and if they do, the board does
// not test the need.
bool makes_without(const Matrix& board, const std::string& moves, std::uint64_t goal,
                   const Need& need);

// A sentence for each kind of need that none of the boards is shown to test.
Messages untested_needs(const std::vector<Matrix>& boards, int moves);

// With empty lines put in before row `at.row` and column `at.column`. Tiles meet just as they did.
Matrix stretched(const Matrix& board, int side, Cell at);

}  // namespace tessera::judge::slide
