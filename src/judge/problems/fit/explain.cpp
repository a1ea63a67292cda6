#include "judge/problems/fit/explain.hpp"

#include <algorithm>

#include "judge/problems/fit/puzzle.hpp"
#include "judge/problems/grid/number_answer.hpp"
#include "messages/problems.hpp"

namespace tessera::judge::fit {
namespace {

Message why_too_high(const Puzzle& puzzle, std::uint64_t got) {
  if (most_filled(puzzle, true) == got) return msg::high_needs_flip(got);
  const std::uint64_t holes = puzzle.board.count(kHole);
  const std::uint64_t pieces = puzzle.table.count(kPiece);
  return got > std::min(holes, pieces) ? msg::high_counted_twice(holes, pieces)
                                       : msg::high_no_spare_fits();
}

}  // namespace

void explain(Runner& runner, Report& report) {
  const Run failure = report.failure.value_or(Run{});
  const std::optional<std::int64_t> got = integer_in(failure.answer.value_or(""));
  if (!got) return report.evidence.push_back(why_no_number(failure));
  const Puzzle puzzle = parse(failure.input);
  // A table may turn alone, but a mirror must take the board with it.
  const auto image_of = [&](unsigned symmetry) {
    return symmetry < Matrix::kTurns
               ? Image{text_of({puzzle.board, puzzle.table.image(symmetry)}), msg::the_table()}
               : Image{text_of(puzzle.image(symmetry)), msg::the_input()};
  };
  if (!report.diagnosis) {
    std::optional<Message> pattern = constant_answer(runner, failure);
    if (!pattern) pattern = uneven_symmetry(runner, failure, image_of);
    if (pattern) report.evidence.push_back(*pattern);
  }
  report.evidence.push_back(failure.too_low
                                ? msg::low_misses_placement(failure.expected)
                                : why_too_high(puzzle, static_cast<std::uint64_t>(*got)));
}

}  // namespace tessera::judge::fit
