#include <algorithm>
#include <utility>

#include "fit/canonical.hpp"
#include "fit/census.hpp"
#include "fit/flood.hpp"
#include "tessera/fit.hpp"

namespace tessera {
namespace fit {
namespace {

constexpr std::uint32_t kNoPiece = UINT32_MAX;

// The simplest orientation that makes the piece the hole. One exists, since some orientation takes
// each of them to their class's form.
Orientation orientation_between(Kind piece, Kind hole, const FitOptions& options) {
  const Orientation to_form =
      Orientation::from_index(static_cast<unsigned>(std::countr_zero(hole.orientations)));
  for (unsigned index = 0;; ++index) {
    const Orientation candidate = Orientation::from_index(index);
    if (allows(options, candidate) &&
        (piece.orientations >> to_form.after(candidate).index() & 1) != 0) {
      return candidate;
    }
  }
}

void lay(Placement& placement, Orientation orientation, Cell first_of_hole) {
  placement.turns = orientation.turns;
  placement.flipped = orientation.flipped;
  placement.hole = placement.piece;
  for (Cell& cell : placement.hole) {
    if (orientation.transposes()) std::swap(cell.row, cell.column);
    if (orientation.reverses_rows()) cell.row = -cell.row;
    if (orientation.reverses_columns()) cell.column = -cell.column;
  }
  const Cell first = *std::min_element(placement.hole.begin(), placement.hole.end(), reads_before);
  for (Cell& cell : placement.hole) {
    cell = {cell.row - first.row + first_of_hole.row,
            cell.column - first.column + first_of_hole.column};
  }
}

}  // namespace
}  // namespace fit

FitTotals count_fit(const BitGrid& board, const BitGrid& table, const FitOptions& options) {
  return fit::take_census(board, table, options, fit::Listing::kCountsOnly).totals();
}

FitTotals stream_fit(const BitGrid& board, const BitGrid& table, const FitOptions& options,
                     const std::function<void(const Placement&)>& visit) {
  const fit::Census census = fit::take_census(board, table, options, fit::Listing::kEveryShape);
  const std::vector<fit::Shape>& pieces = census.shapes.of(fit::Side::kTable);
  // The unused pieces of each class, as linked lists.
  std::vector<std::uint32_t> first(census.classes.size(), fit::kNoPiece);
  std::vector<std::uint32_t> next(pieces.size());
  for (auto piece = static_cast<std::uint32_t>(pieces.size()); piece-- > 0;) {
    next[piece] = std::exchange(first[pieces[piece].kind.shape_class], piece);
  }
  fit::Flood flood(fit::Region(table, fit::Side::kTable));
  Placement placement;
  for (const fit::Shape& hole : census.shapes.of(fit::Side::kBoard)) {
    std::uint32_t& unused = first[hole.kind.shape_class];
    if (unused == fit::kNoPiece) continue;
    const fit::Shape& piece = pieces[std::exchange(unused, next[unused])];
    flood.take_cells(piece.first, placement.piece);
    fit::lay(placement, fit::orientation_between(piece.kind, hole.kind, options), hole.first);
    visit(placement);
  }
  return census.totals();
}

FitSolution solve_fit(const BitGrid& board, const BitGrid& table, const FitOptions& options) {
  std::vector<Placement> placements;
  const FitTotals totals = stream_fit(
      board, table, options, [&](const Placement& placement) { placements.push_back(placement); });
  return {totals, std::move(placements)};
}

}  // namespace tessera
