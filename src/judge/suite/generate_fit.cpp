#include <algorithm>
#include <array>

#include "judge/suite/generate.hpp"
#include "tessera/fit.hpp"

namespace tessera::judge {
namespace {

constexpr int kLargestSide = 50;
constexpr int kMostCells = 6;
constexpr std::array<Cell, 4> kSteps = {{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}};

// 1s in a box with no empty edge.
Matrix random_shape(int size, Random& random) {
  std::vector<Cell> cells = {{0, 0}};
  Cell least;
  Cell most;
  const bool winding = random.percent(50);
  while (cells.size() < static_cast<std::size_t>(size)) {
    const Cell from = winding && random.percent(80) ? cells.back() : random.pick(cells);
    const Cell step = random.pick(kSteps);
    const Cell cell = {from.row + step.row, from.column + step.column};
    if (std::find(cells.begin(), cells.end(), cell) != cells.end()) continue;
    cells.push_back(cell);
    least = {std::min(least.row, cell.row), std::min(least.column, cell.column)};
    most = {std::max(most.row, cell.row), std::max(most.column, cell.column)};
  }
  Matrix shape(most.row - least.row + 1, most.column - least.column + 1);
  for (const Cell cell : cells) shape(cell.row - least.row, cell.column - least.column) = 1;
  return shape;
}

// Puts the shape there unless it would touch another.
bool place(Matrix& grid, const Matrix& shape, Cell at) {
  if (!grid.contains(at.row + shape.rows() - 1, at.column + shape.columns() - 1)) return false;
  std::vector<Cell> cells;
  for (int i = 0; i < shape.rows() * shape.columns(); ++i) {
    if (shape(i / shape.columns(), i % shape.columns()) == 0) continue;
    const Cell cell =
        cells.emplace_back(Cell{at.row + i / shape.columns(), at.column + i % shape.columns()});
    const auto taken = [&](Cell step) {
      return grid.contains(cell.row + step.row, cell.column + step.column) &&
             grid(cell.row + step.row, cell.column + step.column) != 0;
    };
    if (taken({0, 0}) || std::any_of(kSteps.begin(), kSteps.end(), taken)) return false;
  }
  for (const Cell cell : cells) grid(cell.row, cell.column) = 1;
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

Case from_shapes(Matrix holes, Matrix pieces) {
  for (std::uint64_t& cell : holes.cells()) cell ^= 1U;
  return {std::move(holes), std::move(pieces)};
}

// As many copies as fit in reading order.
Matrix packed(int side, const Matrix& shape) {
  Matrix grid(side, side);
  for (int i = 0; i < side * side; ++i) place(grid, shape, {i / side, i % side});
  return grid;
}

Case planted(int side, int kinds, int least_cells, int attempts, Random& random) {
  std::vector<Matrix> shapes;
  shapes.reserve(static_cast<std::size_t>(kinds));
  for (int i = 0; i < kinds; ++i)
    shapes.push_back(random_shape(random.between(least_cells, kMostCells), random));
  Matrix holes = strewn(side, shapes, attempts, random);
  return from_shapes(std::move(holes), strewn(side, shapes, attempts, random));
}

}  // namespace

Case random_fit(int side, Random& random) {
  const int kinds = random.between(1, side + 1);
  const int least_cells = random.percent(30) ? 4 : 1;
  return planted(side, kinds, least_cells, random.between(1, 2 * side * side), random);
}

std::vector<Test> edge_fit() {
  const auto alone = [](int side, const Matrix& shape, Cell at) {
    Matrix grid(side, side);
    place(grid, shape, at);
    return grid;
  };
  const Matrix dot(1, 1, 1);
  const Matrix bar(1, kMostCells, 1);
  std::vector<Test> tests = {
      {"one-cell", from_shapes(alone(3, dot, {0, 0}), alone(3, dot, {2, 2}))},
      {"no-match", from_shapes(alone(3, dot, {1, 1}), alone(3, Matrix(1, 2, 1), {0, 0}))},
      {"corners", from_shapes(packed(3, dot), packed(3, dot))}};
  const Case bars = from_shapes(alone(kMostCells, bar, {0, 0}),
                                alone(kMostCells, bar.image(1), {0, kMostCells - 1}));
  for (unsigned turns = 0; turns < 4; ++turns)
    tests.push_back({concat("along-edge-", turns + 1), bars.image(turns)});
  return tests;
}

std::vector<Test> large_fit(Random& random) {
  const int side = kLargestSide;
  const Matrix dots = packed(side, Matrix(1, 1, 1));
  return {{"mixed", planted(side, 60, 1, 4000, random)},
          {"large-pieces", planted(side, 40, 5, 6000, random)},
          {"most-pieces", from_shapes(dots, dots)},
          {"none-match", from_shapes(packed(side, Matrix(1, 2, 1)), dots)}};
}

}  // namespace tessera::judge
