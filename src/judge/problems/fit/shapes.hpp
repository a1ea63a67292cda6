// Small shapes, as 1s in a box with no empty edge.
#pragma once

#include <cstdint>
#include <string_view>

#include "judge/core/finding.hpp"
#include "judge/problems/fit/puzzle.hpp"

namespace tessera::judge::fit {

inline constexpr std::array<Cell, 4> kSteps = {{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}};

struct Box {
  Cell first;
  Cell last;
};

// For both, there must be a cell.
Box box_of(const Cells& cells);
Matrix in_a_box(const Cells& cells);

// From rows such as "##./.##".
Matrix drawn(std::string_view rows);

// Whether one of the first `symmetries` images of `a` is `b`.
bool is_image_of(const Matrix& a, const Matrix& b, unsigned symmetries = Matrix::kTurns);

// Whether the cell, or one that shares a side with it, is 1. It may lie outside the grid.
bool touches(const Matrix& grid, Cell cell);

// Sets the shape's cells in the grid to 1.
void stamp(Matrix& grid, const Matrix& shape, Cell at);

// A square grid with nothing but the shape.
Matrix alone(int side, const Matrix& shape, Cell at);

// The grid with its 0s and 1s swapped.
Matrix inverted(Matrix grid);

// From a grid with 1s for the holes, and the table.
Puzzle from_shapes(Matrix holes, Matrix pieces);

Exhibit shape_exhibit(std::string_view key, Message title, const Matrix& shape);

}  // namespace tessera::judge::fit
