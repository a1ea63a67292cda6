#include "judge/problems/fit/shape_trace.hpp"

namespace tessera::judge::fit {
namespace {

constexpr std::size_t kMostListedCells = 16;
constexpr int kWidestShape = 20;
constexpr int kSideOfAWholeGrid = 8;
// Smaller shapes are too easily mistaken for corners, sizes and directions.
constexpr std::uint64_t kTellingCells = 4;

std::optional<Matrix> rectangle_in(const Value& value) {
  if (value.depth() != 2 || value.items[0].items.empty()) return std::nullopt;
  const std::size_t columns = value.items[0].items.size();
  for (const Value& row : value.items) {
    if (row.items.size() != columns) return std::nullopt;
  }
  return grid_in(value, static_cast<int>(value.items.size()), static_cast<int>(columns),
                 Layout::kPlain, 0);
}

// A grid as large as the puzzle's is passed over: it may be the board itself, or marks on it.
std::optional<Shape> shape_in(const Value& value, Form form, int side) {
  const std::optional<Matrix> numbers = rectangle_in(value);
  if (!numbers) return std::nullopt;
  Cells cells;
  if (form == Form::kCellList) {
    if (numbers->columns() != 2 || value.items.size() > kMostListedCells) return std::nullopt;
    for (int i = 0; i < numbers->rows(); ++i) {
      const Cell cell = cells.emplace_back(
          Cell{static_cast<int>((*numbers)(i, 0)), static_cast<int>((*numbers)(i, 1))});
      if (std::max(std::abs(cell.row - cells[0].row), std::abs(cell.column - cells[0].column)) >
          kWidestShape)
        return std::nullopt;
    }
  } else if (std::min(numbers->rows(), numbers->columns()) < std::min(side, kSideOfAWholeGrid)) {
    cells = numbers->positions();
    std::erase_if(
        cells, [&](Cell cell) { return ((*numbers)[cell] == 0) != (form == Form::kGridOfZeros); });
  }
  if (cells.empty()) return std::nullopt;
  Matrix shape = in_a_box(cells);
  const bool repeats = shape.count(1) < cells.size();
  return Shape{std::move(shape), cells.size(), repeats};
}

// `rotate(piece)` is a turn if it returns, or leaves in its argument, a shape of as many cells.
std::optional<Turn> turn_in(const ShapeTrace& traced, std::size_t call) {
  for (const Form form : {Form::kCellList, Form::kGridOfOnes}) {
    const auto single = [&](const std::vector<Variable>& variables) -> std::optional<Shape> {
      std::vector<Shape> found;
      for (const Variable& variable : variables) {
        if (variable.role == Role::kGlobal || variable.role == Role::kLocal) continue;
        std::vector<Shape> shapes = traced.shapes(variable, form);
        if (variable.role == Role::kResult && shapes.size() == 1) return shapes[0];
        found.insert(found.end(), shapes.begin(), shapes.end());
      }
      return found.size() == 1 ? std::optional(found[0]) : std::nullopt;
    };
    const std::optional<Shape> given = single(traced.trace().calls[call].before);
    const std::optional<Shape> made = single(traced.made_by(call));
    if (!given || !made || !traced.is_true(*given) || given->cells.count(1) < kTellingCells)
      continue;
    const auto is_a_turn = [&](const Shape& shape) {
      return !shape.repeats_a_cell && is_image_of(given->cells, shape.cells);
    };
    for (const Variable& variable : traced.made_by(call)) {
      if (variable.role != Role::kGlobal && variable.role != Role::kLocal &&
          !traced.read_as(variable, is_a_turn).empty())
        return Turn{call, *given, *given};
    }
    // A list of another length is something else, and a grid may have had its 0s and 1s swapped.
    if (made->listed == given->listed) return Turn{call, *given, *made};
  }
  return std::nullopt;
}

}  // namespace

std::vector<Shape> shapes_in(const Value& value, Form form, int side) {
  std::vector<Shape> shapes;
  if (value.depth() > 2) {
    for (const Value& item : value.items) {
      for (Shape& shape : shapes_in(item, form, side)) shapes.push_back(std::move(shape));
    }
  } else if (std::optional<Shape> shape = shape_in(value, form, side)) {
    shapes.push_back(std::move(*shape));
  }
  return shapes;
}

std::vector<Turn> turns_in(const ShapeTrace& traced) {
  std::vector<Turn> turns;
  for (const std::size_t call : traced.calls()) {
    if (std::optional<Turn> turn = turn_in(traced, call)) turns.push_back(std::move(*turn));
  }
  return turns;
}

}  // namespace tessera::judge::fit
