#include "draw/matching.hpp"

#include <algorithm>
#include <map>

#include "fit/flood.hpp"
#include "fit/placements.hpp"

namespace tessera::draw {
namespace {

using fit::Side;

class Shapes {
 public:
  Shapes(const BitGrid& grid, Side side, const fit::Census& census) {
    fit::Flood flood(fit::Region(grid, side));
    for (const fit::Shape& shape : census.shapes.of(side)) {
      by_first_cell_[{shape.first.row, shape.first.column}] = static_cast<int>(list.size());
      flood.take_cells(shape.first, list.emplace_back().cells);
    }
  }

  [[nodiscard]] int index_of(const std::vector<Cell>& cells) const {
    const Cell first = *std::min_element(cells.begin(), cells.end(), fit::reads_before);
    return by_first_cell_.at({first.row, first.column});
  }

  MatchedShape& operator[](int index) { return list[static_cast<std::size_t>(index)]; }

  std::vector<MatchedShape> list;

 private:
  std::map<std::pair<int, int>, int> by_first_cell_;
};

// Gives `status` to each unexplained shape that has its class on the other side in this census.
void explain(const fit::Census& census, Side side, Status status, std::vector<MatchedShape>& own,
             const std::vector<MatchedShape>& others) {
  std::vector<int> example(census.classes.size(), -1);
  const auto& other_shapes = census.shapes.of(side == Side::kBoard ? Side::kTable : Side::kBoard);
  for (std::size_t i = 0; i < others.size(); ++i) {
    int& slot = example[other_shapes[i].kind.shape_class];
    if (slot < 0 || others[i].status != Status::kPlaced) slot = static_cast<int>(i);
  }
  for (std::size_t i = 0; i < own.size(); ++i) {
    const int other = example[census.shapes.of(side)[i].kind.shape_class];
    if (own[i].status != Status::kNoSuchShape || other < 0) continue;
    own[i].status = status;
    own[i].other = other;
  }
}

}  // namespace

Matching match(const BitGrid& board, const BitGrid& table, const FitOptions& options,
               const fit::Census* taken) {
  // Shapes are listed in the same order whatever the options.
  const auto census = [&](bool rotate, bool flip) {
    return fit::take_census(board, table, {rotate, flip, options.threads},
                            fit::Listing::kEveryShape);
  };
  const fit::Census own = taken != nullptr ? fit::Census() : census(options.rotate, options.flip);
  const fit::Census& as_asked = taken != nullptr ? *taken : own;
  Shapes holes(board, Side::kBoard, as_asked);
  Shapes pieces(table, Side::kTable, as_asked);
  FitSolution solution = {as_asked.totals(), {}};
  fit::for_each_placement(as_asked, table, options, [&](const Placement& placement) {
    const auto pair = static_cast<int>(solution.placements.size());
    const int hole = holes.index_of(placement.hole);
    const int piece = pieces.index_of(placement.piece);
    holes[hole] = {placement.hole, Status::kPlaced, pair, piece};
    pieces[piece] = {placement.piece, Status::kPlaced, pair, hole};
    solution.placements.push_back(placement);
  });
  const auto explain_both = [&](const fit::Census& looser, Status status) {
    explain(looser, Side::kBoard, status, holes.list, pieces.list);
    explain(looser, Side::kTable, status, pieces.list, holes.list);
  };
  explain_both(as_asked, Status::kTaken);
  if (!options.rotate) explain_both(census(true, options.flip), Status::kNeedsTurn);
  if (!options.flip) explain_both(census(options.rotate, true), Status::kNeedsFlip);
  if (!options.rotate && !options.flip) explain_both(census(true, true), Status::kNeedsBoth);
  return {std::move(solution), std::move(holes.list), std::move(pieces.list)};
}

std::string pair_label(int pair) {
  constexpr int kLetters = 26;
  std::string label;
  for (++pair; pair > 0; pair = (pair - 1) / kLetters) {
    label.insert(label.begin(), static_cast<char>('A' + (pair - 1) % kLetters));
  }
  return label;
}

}  // namespace tessera::draw
