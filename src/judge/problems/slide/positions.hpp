// The boards that a traced program held, numbered so that they compare cheaply.
#pragma once

#include <array>
#include <cstddef>
#include <map>
#include <optional>
#include <unordered_map>
#include <vector>

#include "judge/problems/grid/matrix.hpp"

namespace tessera::judge::slide {

using Position = std::size_t;

// Programs turn and mirror their boards freely, so most questions are asked up to symmetry.
class Positions {
 public:
  // It counts the moves to each board from `start`, as far as `most_moves`.
  Positions(const Matrix& start, int most_moves);

  static constexpr Position kStart = 0;

  Position intern(const Matrix& board);
  [[nodiscard]] const Matrix& board(Position position) const { return *known_[position].board; }

  // One position stands for all the symmetries of a board.
  Position family(Position position);
  bool alike(Position a, Position b) { return family(a) == family(b); }

  // Whether every cell is empty or a tile.
  [[nodiscard]] bool is_valid(Position position) const;
  // It must be valid.
  Position moved(Position position, unsigned direction);
  bool is_one_move(Position from, Position to);
  // A move, a symmetry, or both.
  bool is_legal(Position from, Position to) { return alike(from, to) || is_one_move(from, to); }

  // The fewest moves from the start; nothing if that is more than were counted.
  std::optional<int> distance(Position position);

 private:
  struct Known {
    const Matrix* board;
    std::optional<Position> family;
    std::array<std::optional<Position>, 4> moved;
  };
  struct ByCells {
    bool operator()(const Matrix& a, const Matrix& b) const { return a.cells() < b.cells(); }
  };

  std::map<Matrix, Position, ByCells> numbers_;
  std::vector<Known> known_;
  std::unordered_map<Position, int> distances_;  // Of families.
};

}  // namespace tessera::judge::slide
