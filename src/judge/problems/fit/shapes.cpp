#include "judge/problems/fit/shapes.hpp"

#include <algorithm>

namespace tessera::judge::fit {

Box box_of(const Cells& cells) {
  Box box = {cells.at(0), cells.at(0)};
  for (const Cell cell : cells) {
    box.first = {std::min(box.first.row, cell.row), std::min(box.first.column, cell.column)};
    box.last = {std::max(box.last.row, cell.row), std::max(box.last.column, cell.column)};
  }
  return box;
}

Matrix in_a_box(const Cells& cells) {
  const auto [least, most] = box_of(cells);
  Matrix shape(most.row - least.row + 1, most.column - least.column + 1);
  for (const Cell cell : cells) shape(cell.row - least.row, cell.column - least.column) = 1;
  return shape;
}

Matrix drawn(std::string_view rows) {
  const std::vector<std::string_view> lines = split(rows, '/');
  Matrix shape(static_cast<int>(lines.size()), static_cast<int>(lines[0].size()));
  auto cell = shape.cells().begin();
  for (const char mark : rows) {
    if (mark != '/') *cell++ = mark == '#' ? 1 : 0;
  }
  return shape;
}

bool is_image_of(const Matrix& a, const Matrix& b, unsigned symmetries) {
  for (unsigned symmetry = 0; symmetry < symmetries; ++symmetry) {
    if (a.image(symmetry) == b) return true;
  }
  return false;
}

bool touches(const Matrix& grid, Cell cell) {
  const auto is_set = [&](Cell step) {
    return grid.has(cell.row + step.row, cell.column + step.column);
  };
  return is_set({0, 0}) || std::any_of(kSteps.begin(), kSteps.end(), is_set);
}

void stamp(Matrix& grid, const Matrix& shape, Cell at) {
  for (const Cell cell : shape.positions_other_than(0))
    grid(at.row + cell.row, at.column + cell.column) = 1;
}

Matrix alone(int side, const Matrix& shape, Cell at) {
  Matrix grid(side, side);
  stamp(grid, shape, at);
  return grid;
}

Matrix inverted(Matrix grid) {
  for (std::uint64_t& cell : grid.cells()) cell ^= 1U;
  return grid;
}

Puzzle from_shapes(Matrix holes, Matrix pieces) {
  return {inverted(std::move(holes)), std::move(pieces)};
}

Exhibit shape_exhibit(std::string_view key, Message title, const Matrix& shape) {
  return {key, std::move(title), shape.signed_rows(), false};
}

}  // namespace tessera::judge::fit
