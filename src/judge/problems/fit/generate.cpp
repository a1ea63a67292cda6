#include "judge/problems/fit/generate.hpp"

#include <algorithm>

#include "judge/problems/fit/shapes.hpp"

namespace tessera::judge::fit {
namespace {

// All 89 that differ under rotation, smallest first.
std::vector<Matrix> every_shape() {
  std::vector<Cells> found = {{{0, 0}}};
  std::vector<Matrix> shapes = {in_a_box(found[0])};
  for (std::size_t i = 0; i < found.size() && found[i].size() < kMostCells; ++i) {
    for (std::size_t way = 0; way < found[i].size() * kSteps.size(); ++way) {
      Cells cells = found[i];
      const Cell from = cells[way / kSteps.size()];
      const Cell step = kSteps[way % kSteps.size()];
      // A cell that is there already gives the shape itself, which is known.
      cells.push_back({from.row + step.row, from.column + step.column});
      const Matrix shape = in_a_box(cells);
      const auto is_its_image = [&](const Matrix& known) { return is_image_of(shape, known); };
      if (std::any_of(shapes.begin(), shapes.end(), is_its_image)) continue;
      found.push_back(std::move(cells));
      shapes.push_back(shape);
    }
  }
  return shapes;
}

Matrix random_shape(int size, Random& random) {
  Cells cells = {{0, 0}};
  const bool winding = random.percent(50);
  while (cells.size() < static_cast<std::size_t>(size)) {
    const Cell from = winding && random.percent(80) ? cells.back() : random.pick(cells);
    const Cell step = random.pick(kSteps);
    const Cell cell = {from.row + step.row, from.column + step.column};
    if (std::find(cells.begin(), cells.end(), cell) != cells.end()) continue;
    cells.push_back(cell);
  }
  return in_a_box(cells);
}

// Puts the shape there unless it would touch another.
bool place(Matrix& grid, const Matrix& shape, Cell at) {
  if (!grid.contains(at.row + shape.rows() - 1, at.column + shape.columns() - 1)) return false;
  for (int i = 0; i < shape.rows() * shape.columns(); ++i) {
    const Cell cell = {i / shape.columns(), i % shape.columns()};
    if (shape[cell] != 0 && touches(grid, {at.row + cell.row, at.column + cell.column}))
      return false;
  }
  stamp(grid, shape, at);
  return true;
}

// Turned copies of the shapes, and now and then a mirrored one, which nearly matches.
Matrix strewn(int side, const std::vector<Matrix>& shapes, int attempts, Random& random) {
  Matrix grid(side, side);
  bool any = false;
  for (int attempt = 0; attempt < attempts; ++attempt) {
    const Matrix shape = random.pick(shapes).image(
        static_cast<unsigned>(random.between(0, random.percent(30) ? 7 : 3)));
    if (shape.rows() > side || shape.columns() > side) continue;
    any |=
        place(grid, shape,
              {random.between(0, side - shape.rows()), random.between(0, side - shape.columns())});
  }
  if (!any) grid(side / 2, side / 2) = 1;
  return grid;
}

// As many copies as fit in reading order.
Matrix packed(int side, const Matrix& shape) {
  Matrix grid(side, side);
  for (int i = 0; i < side * side; ++i) place(grid, shape, {i / side, i % side});
  return grid;
}

Puzzle planted(int side, int kinds, int least_cells, int attempts, Random& random) {
  std::vector<Matrix> shapes;
  shapes.reserve(static_cast<std::size_t>(kinds));
  for (int i = 0; i < kinds; ++i)
    shapes.push_back(random_shape(random.between(least_cells, kMostCells), random));
  Matrix holes = strewn(side, shapes, attempts, random);
  return from_shapes(std::move(holes), strewn(side, shapes, attempts, random));
}

// The shapes whose index has `wanted` in the bits of `mask`, once each and turned at random.
Matrix one_of_each(int side, const std::vector<Matrix>& shapes, unsigned mask, unsigned wanted,
                   Random& random) {
  Matrix grid(side, side);
  for (std::size_t index = shapes.size(); index-- > 0;) {
    if ((index & mask) != wanted) continue;
    const Matrix shape = shapes[index].image(static_cast<unsigned>(random.between(0, 3)));
    for (int i = 0; i < side * side && !place(grid, shape, {i / side, i % side}); ++i) continue;
  }
  return grid;
}

// Any two shapes differ in some bit of their index, so one of these sets them against each other.
std::vector<Test> every_pair_of_shapes(Random& random) {
  const std::vector<Matrix> shapes = every_shape();
  std::vector<Test> tests;
  for (unsigned bit = 0; bit < shapes.size(); bit = std::max(1U, 2 * bit)) {
    const int side = bit == 0 || bit == 64 ? 38 : 30;
    Matrix holes = one_of_each(side, shapes, bit, 0, random);
    tests.push_back(
        {bit == 0 ? "large-every-shape" : "large-other-shapes",
         text_of(from_shapes(std::move(holes), one_of_each(side, shapes, bit, bit, random)))});
  }
  return tests;
}

}  // namespace

Puzzle random_puzzle(int side, Random& random) {
  const int kinds = random.between(1, side + 1);
  const int least_cells = random.percent(30) ? 4 : 1;
  return planted(side, kinds, least_cells, random.between(1, 2 * side * side), random);
}

std::vector<Test> edge_tests() {
  const Matrix dot(1, 1, 1);
  const Matrix bar(1, kMostCells, 1);
  std::vector<Test> tests = {
      {"one-cell", text_of(from_shapes(alone(3, dot, {0, 0}), alone(3, dot, {2, 2})))},
      {"no-match", text_of(from_shapes(alone(3, dot, {1, 1}), alone(3, Matrix(1, 2, 1), {0, 0})))},
      {"corners", text_of(from_shapes(packed(3, dot), packed(3, dot)))}};
  const Puzzle bars = from_shapes(alone(kMostCells, bar, {0, 0}),
                                  alone(kMostCells, bar.image(1), {0, kMostCells - 1}));
  for (unsigned turns = 0; turns < 4; ++turns)
    tests.push_back({concat("along-edge-", turns + 1), text_of(bars.image(turns))});
  return tests;
}

std::vector<Test> large_tests(Random& random) {
  const int side = kLargestSide;
  const Matrix dots = packed(side, Matrix(1, 1, 1));
  std::vector<Test> tests = every_pair_of_shapes(random);
  tests.push_back({"large-mixed", text_of(planted(side, 60, 1, 4000, random))});
  tests.push_back({"large-large-pieces", text_of(planted(side, 40, 5, 6000, random))});
  tests.push_back({"large-most-pieces", text_of(from_shapes(dots, dots))});
  tests.push_back({"large-none-match", text_of(from_shapes(packed(side, Matrix(1, 2, 1)), dots))});
  return tests;
}

}  // namespace tessera::judge::fit
