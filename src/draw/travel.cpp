#include "draw/travel.hpp"

namespace tessera::draw {

std::vector<Travel> travels(const Board& before, char move, const Board& after) {
  const bool vertical = move == 'U' || move == 'D';
  const bool backwards = move == 'D' || move == 'R';
  const int length = vertical ? before.rows() : before.columns();
  std::vector<Travel> all;
  for (int line = 0; line < (vertical ? before.columns() : before.rows()); ++line) {
    const auto cell = [&](int step) {
      const int along = backwards ? length - 1 - step : step;
      return vertical ? Cell{along, line} : Cell{line, along};
    };
    // Tiles keep their order, so each new one is the next old ones that add up to it.
    int target = 0;
    std::uint64_t arrived = 0;
    for (int step = 0; step < length; ++step) {
      const Cell from = cell(step);
      const std::uint64_t tile = before.at(from.row, from.column);
      if (tile == 0) continue;
      const Cell to = cell(target);
      const std::uint64_t result = after.at(to.row, to.column);
      all.push_back({from, to, result != tile});
      arrived = (arrived + tile) % result;
      if (arrived == 0) ++target;
    }
  }
  return all;
}

}  // namespace tessera::draw
