// The three problems as their judges state them.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "draw/phrase.hpp"
#include "tessera/grid.hpp"

namespace tessera::judge {

using draw::Language;
using draw::Phrase;
using draw::say;

// Rows of cells, indexed by plain ints as in the programs that are judged.
class Matrix {
 public:
  Matrix() = default;
  Matrix(int rows, int columns, std::uint64_t value = 0)
      : rows_(rows), columns_(columns), cells_(index(rows, 0), value) {}

  [[nodiscard]] int rows() const { return rows_; }
  [[nodiscard]] int columns() const { return columns_; }
  [[nodiscard]] bool contains(int row, int column) const {
    return row >= 0 && row < rows_ && column >= 0 && column < columns_;
  }
  std::uint64_t& operator()(int row, int column) { return cells_[index(row, column)]; }
  std::uint64_t operator()(int row, int column) const { return cells_[index(row, column)]; }
  std::vector<std::uint64_t>& cells() { return cells_; }
  [[nodiscard]] const std::vector<std::uint64_t>& cells() const { return cells_; }

  static constexpr unsigned kTranspose = 7;
  // One of the eight symmetries; 0 is none, and 1 to 3 are turns without a mirror.
  [[nodiscard]] Matrix image(unsigned symmetry) const;

  friend bool operator==(const Matrix&, const Matrix&) = default;

 private:
  [[nodiscard]] std::size_t index(int row, int column) const {
    return static_cast<std::size_t>(row) * static_cast<std::size_t>(columns_) +
           static_cast<std::size_t>(column);
  }

  int rows_ = 0;
  int columns_ = 0;
  std::vector<std::uint64_t> cells_;
};

struct Case {
  Matrix board;
  Matrix table;  // Empty for 2048.

  [[nodiscard]] int side() const { return board.rows(); }
  [[nodiscard]] Case image(unsigned symmetry) const {
    return {board.image(symmetry), table.image(symmetry)};
  }
  friend bool operator==(const Case&, const Case&) = default;
};

Board to_board(const Matrix& matrix);
BitGrid to_bit_grid(const Matrix& matrix);

struct Problem {
  std::string_view id;
  int moves = 0;  // 0 for the fit puzzle.
  double seconds = 0;

  // Throws InputError for an unknown id.
  static const Problem& named(std::string_view id);

  [[nodiscard]] bool is_fit() const { return moves == 0; }
  [[nodiscard]] std::uint64_t answer(const Case& one) const;
  // The input that a program gets.
  [[nodiscard]] std::string text(const Case& one) const;
  // Any form that the solvers read; the cases need not be legal.
  [[nodiscard]] std::vector<Case> parse(std::string_view text, std::string_view name) const;
};

}  // namespace tessera::judge
