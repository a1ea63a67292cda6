#include "slide/route.hpp"

#include <algorithm>
#include <vector>

namespace tessera::slide {
namespace {

constexpr char opposite(char move) {
  return static_cast<char>(move == 'L' || move == 'R' ? 'L' + 'R' - move : 'U' + 'D' - move);
}

}  // namespace

std::string Route::moves() const {
  std::vector<Step> steps;
  for (const Route* part = this; part != nullptr; part = part->earlier_.get()) {
    for (std::uint64_t codes = part->recent_; codes != kEmpty; codes >>= 2U)
      steps.push_back({static_cast<unsigned>(codes & 1U), (codes & 2U) != 0});
  }
  std::reverse(steps.begin(), steps.end());
  // The real directions of cell 0 and of line 0.
  char along = 'U';
  char across = 'L';
  std::string moves;
  for (const Step step : steps) {
    if (step.side == 1) along = opposite(along);
    moves += along;
    if (step.turns) std::swap(along, across);
  }
  return moves.substr(1) + along;  // The root's step only chose an axis.
}

}  // namespace tessera::slide
