// Coverage goals for a suite. Each is one thing that any right program must do, such as "move up as
// the third move". A board meets the goal if a search that cannot do that misses the board's
// answer.
#pragma once

#include "judge/core/models.hpp"
#include "judge/problems/grid/matrix.hpp"

namespace tessera::judge::slide {

struct CoverageGoal {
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

std::vector<CoverageGoal> all_goals(int moves);

// Nothing if the budget runs out.
std::optional<bool> meets_goal(const Matrix& board, int moves, const CoverageGoal& goal,
                               Budget& budget);

// Whether these moves make `target` without the ability. It is quick, and if they do, the board
// does not meet the goal.
bool makes_without(const Matrix& board, const std::string& moves, std::uint64_t target,
                   const CoverageGoal& goal);

// A sentence for each kind of goal that none of the inputs is shown to meet.
Messages unmet_goals(const std::vector<Input>& inputs, int moves);

// With empty lines put in before row `at.row` and column `at.column`. Tiles meet just as they did.
Matrix stretched(const Matrix& board, int side, Cell at);

}  // namespace tessera::judge::slide
