// One trace of a fit program, read as shapes: cell lists and cropped grids. A shape is
// "true" if the puzzle has such a hole or piece, and "false" if it has none.
#pragma once

#include "judge/problems/fit/model.hpp"
#include "judge/problems/fit/shapes.hpp"
#include "judge/problems/grid/traced_state.hpp"

namespace tessera::judge::fit {

enum class Form : std::uint8_t { kCellList, kGridOfOnes, kGridOfZeros };

constexpr std::array kForms = {Form::kCellList, Form::kGridOfOnes, Form::kGridOfZeros};

struct Shape {
  Matrix cells;
  std::size_t listed = 0;  // Its cells, with any repeats.
  bool repeats_a_cell = false;
};

// One shape, or a list of them.
std::vector<Shape> shapes_in(const Value& value, Form form, int side);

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

  // A grid two cells wide looks like a cell list, so each form is tried until all the shapes that
  // it gives are `right`.
  [[nodiscard]] std::vector<Shape> read_as(const Variable& variable,
                                           const std::function<bool(const Shape&)>& right) const {
    for (const Form form : kForms) {
      std::vector<Shape> read = shapes(variable, form);
      if (!read.empty() && std::all_of(read.begin(), read.end(), right)) return read;
    }
    return {};
  }

  // The shapes in the first form that gives only true ones; none if no form does.
  [[nodiscard]] std::vector<Shape> true_shapes_in(const Variable& variable) const {
    return read_as(variable, [&](const Shape& shape) { return is_true(shape); });
  }

  // The true shapes among its arguments.
  [[nodiscard]] std::vector<Matrix> shapes_given(std::size_t call) const {
    std::vector<Matrix> given;
    for (const Variable& argument : arguments_of(trace_, call)) {
      for (Shape& shape : true_shapes_in(argument)) given.push_back(std::move(shape.cells));
    }
    return given;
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

  // Whether it returns true shapes, or leaves them outside itself.
  [[nodiscard]] bool makes_shapes(std::size_t call) const {
    const std::vector<Variable> made = made_by(call);
    return std::any_of(made.begin(), made.end(), [&](const Variable& variable) {
      return variable.role != Role::kLocal && !true_shapes_in(variable).empty();
    });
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

// A call that is given one true shape, and gives back one with as many cells.
struct Turn {
  std::size_t call = 0;
  Shape given;
  Shape made;
};

// In order of returning.
std::vector<Turn> turns_in(const ShapeTrace& traced);

// The call that a rule holds responsible for a symptom.
struct Blame {
  std::size_t call = 0;
  Message why;
};

// Rules about the function that compares a piece with a hole. It is known by its saying yes in
// `right`, a run in which the program rightly places a piece.
std::optional<Blame> false_match(const ShapeTrace& traced, const ShapeTrace& right);
std::optional<Blame> missed_match(const ShapeTrace& traced, const ShapeTrace& right);
std::optional<Blame> disturbed_match(const ShapeTrace& traced, const ShapeTrace& right);

}  // namespace tessera::judge::fit
