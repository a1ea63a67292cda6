// Turning what a trace shows into findings about a 2048 program.
#pragma once

#include <deque>

#include "judge/core/runner.hpp"
#include "judge/problems/kit/findings.hpp"
#include "judge/problems/slide/board_trace.hpp"

namespace tessera::judge::slide {

// A wrong move in each direction, and a board that was not copied or restored.
std::vector<Finding> step_findings(const BoardTrace& traced, int moves);

// These two are about a search as a whole, and the first trace is the counterexample's. The first
// holds only if every step is legal.
std::optional<Finding> search_finding(const std::deque<BoardTrace>& traces, int moves,
                                      const Runner& runner);
std::optional<Finding> scoring_finding(const std::deque<BoardTrace>& traces, int moves,
                                       const Runner& runner);

// Whether a helper could be meant to do just this: slide, merge, or move one line.
bool is_part_of_a_move(const Positions& positions, Position from, Position to);

// For a change that no move gives, which `change.call` made among its children from `first` to
// before `end`. `path` has the boards that led to it, if they are known.
Finding wrong_move_finding(const BoardTrace& traced, const Change& change,
                           const std::vector<Position>& path = {}, std::size_t first = 0,
                           std::size_t end = SIZE_MAX);

// The cell that a wrong move is told by: one that it changed, if there is one.
Cell wrong_cell(const Matrix& before, const Matrix& yours, const Matrix& right);

// The board `used` was moved in place of `right`, as shows on this line.
Finding stale_board_finding(const std::optional<Place>& place, int line, const Matrix& right,
                            const Matrix& used);

// These two need a trace with statements. The first gives a wrong move its line, which is among
// those moments. The second finds a wrong step that no function makes.
void name_the_writer(Finding& finding, const BoardTrace& traced, const Outline& outline,
                     Range moments = {0, SIZE_MAX});
std::optional<Finding> inline_finding(const BoardTrace& traced, const Outline& outline);

// What a call was meant to do: a move, or none for a copy, and then a symmetry.
struct Intent {
  std::optional<unsigned> direction;
  unsigned symmetry = 0;

  [[nodiscard]] Matrix applied(const Positions& positions, Position from) const {
    return positions.board(direction ? positions.moved(from, *direction) : from).image(symmetry);
  }
};

// Nothing if two guesses are as near.
std::optional<Intent> intent_of(const BoardTrace& traced, const Change& change);

inline Exhibit board_exhibit(std::string_view key, Message title, const Matrix& board) {
  return {key, std::move(title), board.signed_rows(), true};
}

// The path's boards, which are right, and then the program's board beside the right one.
std::vector<Step> steps_along(const BoardTrace& traced, const std::vector<Position>& path,
                              const Matrix& yours, const Matrix& right);

// Adds the input that it was seen on, so that its boards are not taken for the counterexample's.
Finding with_its_input(Finding finding, const Input& seen_on, const Input& counterexample);

}  // namespace tessera::judge::slide
