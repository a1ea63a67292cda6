#include <utility>

#include "fit/placements.hpp"
#include "tessera/fit.hpp"

namespace tessera {

FitTotals count_fit(const BitGrid& board, const BitGrid& table, const FitOptions& options) {
  return fit::take_census(board, table, options, fit::Listing::kCountsOnly).totals();
}

FitTotals stream_fit(const BitGrid& board, const BitGrid& table, const FitOptions& options,
                     const std::function<void(const Placement&)>& visit) {
  const fit::Census census = fit::take_census(board, table, options, fit::Listing::kEveryShape);
  fit::for_each_placement(census, table, options, visit);
  return census.totals();
}

FitSolution solve_fit(const BitGrid& board, const BitGrid& table, const FitOptions& options) {
  std::vector<Placement> placements;
  const FitTotals totals = stream_fit(
      board, table, options, [&](const Placement& placement) { placements.push_back(placement); });
  return {totals, std::move(placements)};
}

}  // namespace tessera
