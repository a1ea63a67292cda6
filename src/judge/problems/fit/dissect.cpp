#include "judge/problems/fit/model.hpp"
#include "judge/problems/fit/question.hpp"
#include "judge/problems/fit/shapes.hpp"
#include "messages/findings.hpp"

namespace tessera::judge::fit {
namespace {

// Whether it fills the hole with the same shape, unturned, from this corner of the table.
bool places_unturned(const Puzzle& puzzle, const Matrix& shape, Cell corner, Runner& runner) {
  const Matrix table = alone(puzzle.side(), shape,
                             {std::min(corner.row, puzzle.side() - shape.rows()),
                              std::min(corner.column, puzzle.side() - shape.columns())});
  return !runner.run(text_of({puzzle.board, table})).failed();
}

std::optional<Finding> dissect_pair(const Run& failure, const Puzzle& puzzle,
                                    const Cells& hole_cells, const Cells& piece_cells,
                                    Runner& runner) {
  const Matrix hole = in_a_box(hole_cells);
  const Matrix piece = in_a_box(piece_cells);
  if (!is_image_of(hole, piece)) {
    if (failure.too_low) return std::nullopt;
    return is_image_of(hole, piece, Matrix::kSymmetries)
               ? Finding{FindingKind::kMirrorAccepted, msg::mirror_accepted()}
               : Finding{FindingKind::kOtherShapeAccepted, msg::other_shape_accepted()};
  }
  if (failure.answer != "0") return std::nullopt;
  if (piece != hole && places_unturned(puzzle, hole, box_of(piece_cells).first, runner))
    return Finding{FindingKind::kTurnMissed, msg::this_turn_missed(), {}, {msg::placed_unturned()}};
  if (places_unturned(puzzle, hole, box_of(hole_cells).first, runner))
    return Finding{FindingKind::kPositionMatters,
                   msg::position_matters(),
                   {},
                   {msg::right_in_the_same_place()}};
  // It may be the hole's place, and not its shape, that it fails on.
  const Puzzle roomy =
      from_shapes(alone(kQuestionSide, hole, {1, 1}), alone(kQuestionSide, hole, {2, 2}));
  if (runner.run(text_of(roomy)).failed())
    return Finding{FindingKind::kNeverMatches, msg::sometimes_no_match()};
  return Finding{
      FindingKind::kPositionMatters, msg::position_matters(), {}, {msg::right_with_room()}};
}

// A shape that is like none on the other side cannot change the answer.
std::optional<Finding> disturbing_shape(const Puzzle& puzzle, const std::vector<Cells>& holes,
                                        const std::vector<Cells>& pieces, Runner& runner) {
  for (const bool of_holes : {false, true}) {
    const std::vector<Cells>& own = of_holes ? holes : pieces;
    const std::vector<Cells>& others = of_holes ? pieces : holes;
    for (const Cells& cells : own.size() > 1 ? own : std::vector<Cells>()) {
      const Matrix shape = in_a_box(cells);
      const auto is_alike = [&](const Cells& other) { return is_image_of(in_a_box(other), shape); };
      if (std::any_of(others.begin(), others.end(), is_alike)) continue;
      Puzzle without = puzzle;
      for (const Cell cell : cells) (of_holes ? without.board : without.table)[cell] ^= 1U;
      if (runner.run(text_of(without)).failed()) continue;
      Finding finding = {FindingKind::kNeighbourDisturbs,
                         msg::unrelated_shape_disturbs(),
                         {},
                         {(of_holes ? msg::right_without_hole : msg::right_without_piece)(
                             cells[0].row + 1, cells[0].column + 1)}};
      finding.exhibits.push_back(
          shape_exhibit("shape", of_holes ? msg::holes() : msg::pieces(), shape));
      return finding;
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<Finding> dissect(const Run& failure, Runner& runner) {
  constexpr std::size_t kMostShapes = 12;
  const Puzzle puzzle = parse(failure.input);
  const std::vector<Cells> holes = find_shapes(puzzle.board, kHole);
  const std::vector<Cells> pieces = find_shapes(puzzle.table, kPiece);
  if (holes.size() == 1 && pieces.size() == 1)
    return dissect_pair(failure, puzzle, holes[0], pieces[0], runner);
  // An answer that is too high may have placed the shape, which is another fault.
  if (!failure.too_low || holes.size() + pieces.size() > kMostShapes) return std::nullopt;
  return disturbing_shape(puzzle, holes, pieces, runner);
}

}  // namespace tessera::judge::fit
