// Small shapes, as 1s in a box with no empty edge.
#pragma once

#include <cstdint>
#include <string_view>

#include "judge/core/finding.hpp"
#include "judge/problems/fit/puzzle.hpp"

namespace tessera::judge::fit {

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

// Sets the shape's cells in the grid to 1.
void stamp(Matrix& grid, const Matrix& shape, Cell at);

// From a grid with 1s for the holes, and the table.
Puzzle from_shapes(Matrix holes, Matrix pieces);

Exhibit shape_exhibit(std::string_view key, Message title, const Matrix& shape);

}  // namespace tessera::judge::fit
