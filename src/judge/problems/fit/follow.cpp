#include "judge/problems/fit/follow.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <map>
#include <set>

#include "judge/problems/fit/model.hpp"
#include "judge/problems/fit/shapes.hpp"
#include "messages/findings.hpp"

namespace tessera::judge::fit {
namespace {

using Role = Variable::Role;

constexpr std::size_t kMostListedCells = 16;
constexpr int kWidestShape = 20;
constexpr std::size_t kPassesToTrace = 3;
// Smaller shapes are too easily mistaken for corners, sizes and directions.
constexpr std::uint64_t kTellingCells = 4;

enum class Form : std::uint8_t { kCellList, kGridOfOnes, kGridOfZeros };

constexpr std::array kForms = {Form::kCellList, Form::kGridOfOnes, Form::kGridOfZeros};

struct Shape {
  Matrix cells;
  std::size_t listed = 0;
  bool repeats_a_cell = false;
};

std::optional<Matrix> rectangle_in(const Value& value) {
  if (value.depth() != 2 || value.items[0].items.empty()) return std::nullopt;
  Matrix numbers(static_cast<int>(value.items.size()),
                 static_cast<int>(value.items[0].items.size()));
  auto next = numbers.cells().begin();
  for (const Value& row : value.items) {
    if (std::ssize(row.items) != numbers.columns()) return std::nullopt;
    for (const Value& item : row.items)
      *next++ = static_cast<std::uint64_t>(item.number.value_or(0));
  }
  return numbers;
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
  } else if (std::min(numbers->rows(), numbers->columns()) < std::min(side, 8)) {
    cells = numbers->positions();
    std::erase_if(
        cells, [&](Cell cell) { return ((*numbers)[cell] == 0) != (form == Form::kGridOfZeros); });
  }
  if (cells.empty()) return std::nullopt;
  Matrix shape = in_a_box(cells);
  const bool repeats = shape.count(1) < cells.size();
  return Shape{std::move(shape), cells.size(), repeats};
}

// One shape, or a list of them.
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

// A variable of a function, read in one form.
struct Slot {
  std::string function;
  std::string name;
  Form form = Form::kCellList;

  friend bool operator<(const Slot& a, const Slot& b) {
    return std::tie(a.function, a.name, a.form) < std::tie(b.function, b.name, b.form);
  }
};

class ShapeTrace {
 public:
  explicit ShapeTrace(Trace trace) : trace_(std::move(trace)), puzzle_(parse(trace_.run.input)) {
    for (const Cells& cells : find_shapes(puzzle_.board, kHole))
      true_shapes_.push_back(in_a_box(cells));
    for (const Cells& cells : find_shapes(puzzle_.table, kPiece))
      true_shapes_.push_back(in_a_box(cells));
    list_in_order_of_returning(0);
  }

  [[nodiscard]] const Trace& trace() const { return trace_; }
  [[nodiscard]] const std::vector<Matrix>& true_shapes() const { return true_shapes_; }
  // Inner calls of a recursion see only a part of a shape, so they are left out.
  [[nodiscard]] const std::vector<std::size_t>& calls() const { return calls_; }

  // A program may swap rows and columns throughout, so a mirror image is true too.
  [[nodiscard]] bool is_true(const Shape& shape) const {
    return !shape.repeats_a_cell &&
           std::any_of(true_shapes_.begin(), true_shapes_.end(), [&](const Matrix& own) {
             return is_image_of(own, shape.cells, Matrix::kSymmetries);
           });
  }

  [[nodiscard]] std::vector<Shape> shapes(const Variable& variable, Form form) const {
    return shapes_in(trace_.values[variable.value], form, puzzle_.side());
  }

  // A grid two cells wide looks like a cell list, so a value is false only if it is so in every
  // form.
  [[nodiscard]] bool can_be_read_as(const Variable& variable,
                                    const std::function<bool(const Shape&)>& is_right) const {
    return std::any_of(kForms.begin(), kForms.end(), [&](Form form) {
      const std::vector<Shape> read = shapes(variable, form);
      return !read.empty() && std::all_of(read.begin(), read.end(), is_right);
    });
  }

  // What it returns, and what it leaves changed.
  [[nodiscard]] std::vector<Variable> made_by(std::size_t call) const {
    const std::vector<Variable>& before = trace_.calls[call].before;
    std::vector<Variable> made = trace_.calls[call].after;
    std::erase_if(made, [&](const Variable& variable) {
      return variable.role != Role::kResult &&
             std::any_of(before.begin(), before.end(), [&](const Variable& old) {
               return old.name == variable.name && old.value == variable.value;
             });
    });
    return made;
  }

 private:
  void list_in_order_of_returning(std::size_t call) {
    for (const std::size_t child : trace_.calls[call].children) {
      if (trace_.recursion_parent(child) == 0) list_in_order_of_returning(child);
    }
    if (call != 0 && trace_.calls[call].returned) calls_.push_back(call);
  }

  Trace trace_;
  Puzzle puzzle_;
  std::vector<Matrix> true_shapes_;
  std::vector<std::size_t> calls_;
};

Finding shape_finding(const Call& call, const Message& what, Exhibit given, const Shape& made,
                      const Message& detail) {
  return {"wrong-shape",
          msg::in_function(call.place.function, what,
                           msg::lines(call.place.first_line, call.place.last_line)),
          call.place,
          {made.repeats_a_cell ? msg::cell_listed_twice() : detail},
          {std::move(given), shape_exhibit("yours", msg::yours(), made.cells)}};
}

// Turning: a function that is given one true shape, and gives back another shape in the same form.

struct Turn {
  std::size_t call = 0;
  Shape given;
  Shape made;
};

std::optional<Turn> turn_in(const ShapeTrace& traced, std::size_t call) {
  for (const Form form : {Form::kCellList, Form::kGridOfOnes}) {
    const auto single = [&](const std::vector<Variable>& variables) -> std::optional<Shape> {
      std::vector<Shape> found;
      for (const Variable& variable : variables) {
        if (variable.role == Role::kGlobal) continue;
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
      if (variable.role != Role::kGlobal && traced.can_be_read_as(variable, is_a_turn))
        return Turn{call, *given, *given};
    }
    // A list of another length is something else, and a grid may have had its 0s and 1s swapped.
    if (made->listed == given->listed) return Turn{call, *given, *made};
  }
  return std::nullopt;
}

// A mirror may be half of a turn, which the caller or another function finishes.
bool is_finished_elsewhere(const std::vector<Turn>& turns, const Trace& trace, const Turn& half) {
  return std::any_of(turns.begin(), turns.end(), [&](const Turn& other) {
    const bool is_caller = other.call == trace.calls[half.call].parent;
    const bool mirrors_too = !is_image_of(other.given.cells, other.made.cells) &&
                             is_image_of(other.given.cells, other.made.cells, Matrix::kSymmetries);
    return trace.function(other.call) != trace.function(half.call) &&
           (is_caller ? is_image_of(other.given.cells, other.made.cells) : mirrors_too);
  });
}

std::optional<Finding> wrong_turn(const ShapeTrace& traced) {
  std::vector<Turn> turns;
  for (const std::size_t call : traced.calls()) {
    if (std::optional<Turn> turn = turn_in(traced, call)) turns.push_back(std::move(*turn));
  }
  const Trace& trace = traced.trace();
  for (const Turn& turn : turns) {
    if (!turn.made.repeats_a_cell && is_image_of(turn.given.cells, turn.made.cells)) continue;
    const bool is_mirror = traced.is_true(turn.made);
    // What is only called to tidy each shape once may mirror them all alike, which does no harm.
    const bool is_repeated = std::any_of(turns.begin(), turns.end(), [&](const Turn& next) {
      return next.call > turn.call && trace.function(next.call) == trace.function(turn.call) &&
             next.given.cells == turn.made.cells;
    });
    if (is_mirror && (!is_repeated || is_finished_elsewhere(turns, trace, turn))) continue;
    return shape_finding(trace.calls[turn.call],
                         is_mirror ? msg::mirrors_shape() : msg::changes_shape(),
                         shape_exhibit("before", msg::given(), turn.given.cells), turn.made,
                         is_mirror ? msg::mirror_is_no_turn() : msg::no_turn_gives_this());
  }
  return std::nullopt;
}

// Cutting out: a variable that holds only true shapes when the program is right, and now does not.

std::set<Slot> slots_of_true_shapes(const std::vector<ShapeTrace>& passed) {
  std::map<Slot, bool> always_true;
  for (const ShapeTrace& traced : passed) {
    for (const std::size_t call : traced.calls()) {
      for (const Variable& variable : traced.made_by(call)) {
        for (const Form form : kForms) {
          for (const Shape& shape : traced.shapes(variable, form)) {
            bool& is_true =
                always_true.emplace(Slot{traced.trace().function(call), variable.name, form}, true)
                    .first->second;
            is_true = is_true && traced.is_true(shape);
          }
        }
      }
    }
  }
  std::set<Slot> slots;
  for (const auto& [slot, is_true] : always_true) {
    if (is_true) slots.insert(slot);
  }
  return slots;
}

// Whether it was handed the false shape, which then arose somewhere that cannot be seen.
bool was_given(const ShapeTrace& traced, std::size_t call, const Shape& shape) {
  for (const Variable& variable : traced.trace().calls[call].before) {
    for (const Form form : kForms) {
      for (const Shape& given : traced.shapes(variable, form)) {
        if (variable.role == Role::kArgument &&
            is_image_of(given.cells, shape.cells, Matrix::kSymmetries))
          return true;
      }
    }
  }
  return false;
}

std::optional<Finding> wrong_cut(const ShapeTrace& traced, const std::set<Slot>& slots) {
  const Trace& trace = traced.trace();
  for (const std::size_t call : traced.calls()) {
    for (const Variable& variable : traced.made_by(call)) {
      if (traced.can_be_read_as(variable,
                                [&](const Shape& shape) { return traced.is_true(shape); }))
        continue;
      for (const Form form : kForms) {
        if (!slots.contains({trace.function(call), variable.name, form})) continue;
        for (const Shape& shape : traced.shapes(variable, form)) {
          if (traced.is_true(shape) || was_given(traced, call, shape)) continue;
          const auto& own = traced.true_shapes();
          const Matrix& largest = *std::max_element(
              own.begin(), own.end(),
              [](const Matrix& a, const Matrix& b) { return a.count(1) < b.count(1); });
          return shape_finding(trace.calls[call], msg::cuts_out_wrongly(),
                               shape_exhibit("right", msg::true_shape(), largest), shape,
                               msg::no_such_shape());
        }
      }
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<Finding> wrong_shape(const std::vector<Input>& passed,
                                   const std::vector<Input>& failed, Tracer& tracer) {
  // Shapes with no symmetry show the most, so it is also given those, whatever it answers.
  std::vector<Input> inputs = failed;
  for (const char* rows : {"###/#..", "###/##."}) {
    Matrix holes(9, 9);
    Matrix pieces(9, 9);
    stamp(holes, drawn(rows).image(1), {1, 1});
    stamp(pieces, drawn(rows).image(2), {1, 1});
    inputs.push_back(text_of(from_shapes(holes, pieces)));
  }
  for (std::size_t i = 0; i < kPassesToTrace && !passed.empty(); ++i)
    inputs.push_back(passed[(passed.size() - 1) * (i + 1) / kPassesToTrace]);
  std::vector<ShapeTrace> right;
  std::vector<ShapeTrace> wrong;
  for (Trace& trace : tracer.trace(inputs))
    (trace.run.failed() ? wrong : right).emplace_back(std::move(trace));

  // Each must recur on a second input, in the same function.
  const auto confirmed = [](const std::vector<Finding>& all) -> std::optional<Finding> {
    for (const Finding& finding : all) {
      const auto same_place = [&](const Finding& other) { return other.place == finding.place; };
      if (std::count_if(all.begin(), all.end(), same_place) > 1) return finding;
    }
    return std::nullopt;
  };
  std::vector<Finding> turns;
  std::vector<Finding> cuts;
  const std::set<Slot> slots = slots_of_true_shapes(right);
  for (const ShapeTrace& traced : wrong) {
    if (auto finding = wrong_turn(traced)) turns.push_back(std::move(*finding));
    if (auto finding = wrong_cut(traced, slots)) cuts.push_back(std::move(*finding));
  }
  for (const ShapeTrace& traced : turns.empty() ? std::vector<ShapeTrace>() : right) {
    if (auto finding = wrong_turn(traced)) turns.push_back(std::move(*finding));
  }
  const std::optional<Finding> turn = confirmed(turns);
  return turn ? turn : confirmed(cuts);
}

}  // namespace tessera::judge::fit
