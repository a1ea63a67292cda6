// Findings about a search as a whole, from the boards that it reached. They hold only if its steps
// are legal.
#pragma once

#include <optional>

#include "judge/problems/slide/followed.hpp"

namespace tessera::judge::slide {

// It held a true position with the best tile, and answered less.
std::optional<Finding> best_not_scored(Followed& followed, int moves,
                                       const std::optional<Place>& search);

// It answered with a tile from a board that takes more moves than are allowed.
std::optional<Finding> searched_too_deep(Followed& followed, int moves,
                                         const std::optional<Place>& search);

// It reached a board on the way to the answer, and none of those that must come next. A program may
// keep its last boards where they cannot be seen, so the last move counts only if `sees_last_move`.
std::optional<Finding> move_not_tried(Followed& followed, int moves, bool sees_last_move,
                                      const std::optional<Place>& search);

// The most moves that a board it held takes.
int deepest_seen(Followed& followed);

// The recursive search, or else the function that calls the one that moves.
std::optional<Place> search_place(Followed& followed);

// "search() WHAT (lines 3-9)", or the same of the program if the place is not known.
Message said_of(const std::optional<Place>& place, const Message& what);

}  // namespace tessera::judge::slide
