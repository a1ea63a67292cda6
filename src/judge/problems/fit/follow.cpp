#include "judge/problems/fit/follow.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "judge/problems/fit/shape_trace.hpp"
#include "messages/findings.hpp"

namespace tessera::judge::fit {
namespace {

using Role = Variable::Role;

constexpr std::size_t kPassesToTrace = 3;
// A variable of a function, read in one form.
struct Slot {
  std::string function;
  std::string name;
  Form form = Form::kCellList;

  friend bool operator<(const Slot& a, const Slot& b) {
    return std::tie(a.function, a.name, a.form) < std::tie(b.function, b.name, b.form);
  }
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
  const std::vector<Turn> turns = turns_in(traced);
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

// A call may only be keeping what a helper made.
std::size_t maker_of(const ShapeTrace& traced, std::size_t call, const Shape& shape) {
  for (const std::size_t child : traced.trace().calls[call].children) {
    const std::vector<Variable> made = traced.made_by(child);
    const bool makes_it = std::any_of(made.begin(), made.end(), [&](const Variable& variable) {
      return variable.role == Role::kResult &&
             traced.can_be_read_as(variable,
                                   [&](const Shape& one) { return one.cells == shape.cells; });
    });
    if (makes_it && !was_given(traced, child, shape)) return maker_of(traced, child, shape);
  }
  return call;
}

std::optional<Finding> wrong_cut(const ShapeTrace& traced, const std::set<Slot>& slots) {
  const Trace& trace = traced.trace();
  const std::vector<Matrix>& own = traced.true_shapes();
  const Matrix& largest =
      *std::max_element(own.begin(), own.end(),
                        [](const Matrix& a, const Matrix& b) { return a.count(1) < b.count(1); });
  for (const std::size_t call : traced.calls()) {
    for (const Variable& variable : traced.made_by(call)) {
      if (traced.can_be_read_as(variable,
                                [&](const Shape& shape) { return traced.is_true(shape); }))
        continue;
      for (const Form form : kForms) {
        if (!slots.contains({trace.function(call), variable.name, form})) continue;
        for (const Shape& shape : traced.shapes(variable, form)) {
          if (traced.is_true(shape) || was_given(traced, call, shape)) continue;
          // A variable of its own may be one that it was still filling, or had begun to reuse.
          if (variable.role == Role::kLocal && shape.listed < largest.count(1)) continue;
          return shape_finding(trace.calls[maker_of(traced, call, shape)], msg::cuts_out_wrongly(),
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
