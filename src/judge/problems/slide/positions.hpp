// The boards that a traced program held, numbered so that they compare cheaply.
#pragma once

#include <array>
#include <map>
#include <optional>
#include <unordered_map>
#include <vector>

#include "judge/problems/grid/matrix.hpp"

namespace tessera::judge::slide {

using Position = std::size_t;

// Programs turn and mirror their boards freely, so most questions are asked up to symmetry. Its
// mutable members only remember what it has worked out.
class Positions {
 public:
  // It counts the moves to each board from `start`, as far as `most_moves`.
  Positions(const Matrix& start, int most_moves);

  static constexpr Position kStart = 0;

  Position intern(const Matrix& board) const;
  const Matrix& board(Position position) const { return *known_[position].board; }

  // One position stands for all the symmetries of a board.
  Position canonical(Position position) const;
  bool is_start(Position position) const { return alike(position, kStart); }
  bool alike(Position a, Position b) const { return canonical(a) == canonical(b); }

  // Whether every cell is empty or a tile.
  bool is_valid(Position position) const;
  // It must be valid.
  Position moved(Position position, unsigned direction) const;
  bool is_one_move(Position from, Position to) const;
  // A move, a symmetry, or both.
  bool is_legal(Position from, Position to) const {
    return alike(from, to) || is_one_move(from, to);
  }

  // The fewest moves from the start; nothing if that is more than were counted.
  std::optional<int> distance(Position position) const;

 private:
  struct Known {
    const Matrix* board;
    std::optional<Position> canonical;
    std::array<std::optional<Position>, 4> moved;
  };
  struct ByCells {
    bool operator()(const Matrix& a, const Matrix& b) const { return a.cells() < b.cells(); }
  };

  mutable std::map<Matrix, Position, ByCells> numbers_;
  mutable std::vector<Known> known_;
  std::unordered_map<Position, int> distances_;  // Of canonical positions.
};

}  // namespace tessera::judge::slide
