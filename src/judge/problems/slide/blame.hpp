// Narrowing a step that no move gives down to one function, and saying what is wrong with it.
#pragma once

#include <cstddef>
#include <vector>

#include "judge/problems/slide/followed.hpp"

namespace tessera::judge::slide {

// The changes that are more than a symmetry, by those of `call`'s children from `first` to before
// `end`.
std::vector<Change> changes_within(Followed& followed, std::size_t call, std::size_t first = 0,
                                   std::size_t end = SIZE_MAX);

// Whether a helper could be meant to do just this: slide, merge, or move one line.
bool is_part_of_a_move(Positions& positions, Position from, Position to);

struct WrongStep {
  Change change;            // The boards to show, and the call that made the one of the other.
  std::size_t culprit = 0;  // That call, or a helper of it that does a part of the move.
};

// `change.call` made the change among its children from `first` to before `end`.
WrongStep narrowed(Followed& followed, const Change& change, std::size_t first = 0,
                   std::size_t end = SIZE_MAX);

// `path` has the boards that led to it, from the start.
Finding wrong_move_finding(Followed& followed, const WrongStep& step,
                           const std::vector<Position>& path);

Exhibit board_exhibit(std::string_view key, Message title, const Matrix& board);

// The path's boards, which are right, and then the program's board beside the right one.
std::vector<Step> steps_along(Positions& positions, const std::vector<Position>& path,
                              const Matrix& yours, const Matrix& right);

}  // namespace tessera::judge::slide
