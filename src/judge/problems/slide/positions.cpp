#include "judge/problems/slide/positions.hpp"

#include <algorithm>
#include <bit>

#include "judge/problems/slide/board.hpp"
#include "tessera/slide.hpp"

namespace tessera::judge::slide {
namespace {

// Distances are counted a move at a time, until there would be more boards than this.
constexpr std::size_t kMostCounted = 6000;

}  // namespace

Positions::Positions(const Matrix& start, int most_moves) {
  std::vector<Position> layer = {canonical(intern(start))};
  distances_.emplace(layer[0], 0);
  for (int moves = 1; moves <= most_moves && distances_.size() + layer.size() < kMostCounted;
       ++moves) {
    std::vector<Position> next;
    for (const Position position : layer) {
      for (unsigned direction = 0; direction < 4; ++direction) {
        const Position reached = canonical(moved(position, direction));
        if (distances_.emplace(reached, moves).second) next.push_back(reached);
      }
    }
    layer = std::move(next);
  }
}

Position Positions::intern(const Matrix& board) const {
  const auto [entry, is_new] = numbers_.emplace(board, known_.size());
  if (is_new) known_.push_back({&entry->first, std::nullopt, {}});
  return entry->second;
}

Position Positions::canonical(Position position) const {
  if (const std::optional<Position> found = known_[position].canonical) return *found;
  Matrix least = board(position);
  for (unsigned symmetry = 1; symmetry < Matrix::kSymmetries; ++symmetry)
    least = std::min(least, board(position).image(symmetry), ByCells());
  const Position found = intern(least);
  known_[position].canonical = found;
  return found;
}

bool Positions::is_valid(Position position) const {
  const std::vector<std::uint64_t>& cells = board(position).cells();
  return std::all_of(cells.begin(), cells.end(), [](std::uint64_t cell) {
    return cell == 0 || (cell > 1 && cell < Board::kMaxTile && std::has_single_bit(cell));
  });
}

Position Positions::moved(Position position, unsigned direction) const {
  if (const std::optional<Position> found = known_[position].moved[direction]) return *found;
  const Position found =
      intern(Matrix::of(apply_moves(to_board(board(position)), kLetters.substr(direction, 1))));
  known_[position].moved[direction] = found;
  return found;
}

bool Positions::is_one_move(Position from, Position to) const {
  for (unsigned direction = 0; direction < 4 && is_valid(from); ++direction) {
    if (alike(moved(from, direction), to)) return true;
  }
  return false;
}

std::optional<int> Positions::distance(Position position) const {
  const auto found = distances_.find(canonical(position));
  return found == distances_.end() ? std::nullopt : std::optional(found->second);
}

}  // namespace tessera::judge::slide
