#include "fit/placements.hpp"

#include <algorithm>
#include <utility>

#include "fit/canonical.hpp"
#include "fit/flood.hpp"

namespace tessera::fit {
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

void for_each_placement(const Census& census, const BitGrid& table, const FitOptions& options,
                        const std::function<void(const Placement&)>& visit) {
  const std::vector<Shape>& pieces = census.shapes.of(Side::kTable);
  // The unused pieces of each class, as linked lists.
  std::vector<std::uint32_t> first(census.classes.size(), kNoPiece);
  std::vector<std::uint32_t> next(pieces.size());
  for (auto piece = static_cast<std::uint32_t>(pieces.size()); piece-- > 0;) {
    next[piece] = std::exchange(first[pieces[piece].kind.shape_class], piece);
  }
  Flood flood(Region(table, Side::kTable));
  Placement placement;
  for (const Shape& hole : census.shapes.of(Side::kBoard)) {
    std::uint32_t& unused = first[hole.kind.shape_class];
    if (unused == kNoPiece) continue;
    const Shape& piece = pieces[std::exchange(unused, next[unused])];
    flood.take_cells(piece.first, placement.piece);
    lay(placement, orientation_between(piece.kind, hole.kind, options), hole.first);
    visit(placement);
  }
}

}  // namespace tessera::fit
