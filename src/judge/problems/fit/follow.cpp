#include "judge/problems/fit/follow.hpp"

#include <map>
#include <set>

#include "judge/problems/fit/question.hpp"
#include "judge/problems/fit/shape_trace.hpp"
#include "judge/problems/kit/findings.hpp"

namespace tessera::judge::fit {
namespace {

constexpr std::size_t kPassesToTrace = 3;

// A function, one of its variables, and the form that this is read in.
using Slot = std::tuple<std::string, std::string, Form>;

Finding shape_finding(const Call& call, const Message& what, Exhibit given, const Shape& made,
                      const Message& detail) {
  return finding_at(call.place, FindingKind::kWrongShape, what,
                    made.repeats_a_cell ? msg::cell_listed_twice() : detail,
                    {std::move(given), shape_exhibit("yours", msg::yours(), made.cells)});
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

// For each slot that holds shapes in these runs, whether they are all true.
std::map<Slot, bool> slots_in(const std::vector<ShapeTrace>& passed) {
  std::map<Slot, bool> always_true;
  for (const ShapeTrace& traced : passed) {
    for (const std::size_t call : traced.calls()) {
      for (const Variable& variable : traced.made_by(call)) {
        for (const Form form : kForms) {
          for (const Shape& shape : traced.shapes(variable, form)) {
            const Slot slot = {traced.trace().function(call), variable.name, form};
            always_true.emplace(slot, true).first->second &= traced.is_true(shape);
          }
        }
      }
    }
  }
  return always_true;
}

// Whether it was handed the false shape, which then arose somewhere that cannot be seen.
bool was_given(const ShapeTrace& traced, std::size_t call, const Shape& shape) {
  for (const Variable& variable : arguments_of(traced.trace(), call)) {
    for (const Form form : kForms) {
      for (const Shape& given : traced.shapes(variable, form)) {
        if (is_image_of(given.cells, shape.cells, Matrix::kSymmetries)) return true;
      }
    }
  }
  return false;
}

// A call may only be keeping what a helper made.
std::size_t maker_of(const ShapeTrace& traced, std::size_t call, const Shape& shape) {
  for (const std::size_t child : traced.trace().calls[call].children) {
    for (const Variable& result : with_role(traced.made_by(child), Role::kResult)) {
      const auto is_it = [&](const Shape& one) { return one.cells == shape.cells; };
      if (!traced.read_as(result, is_it).empty() && !was_given(traced, child, shape))
        return maker_of(traced, child, shape);
    }
  }
  return call;
}

std::optional<Finding> wrong_cut(const ShapeTrace& traced,
                                 const std::map<Slot, bool>& always_true) {
  const Trace& trace = traced.trace();
  const std::vector<Matrix>& own = traced.true_shapes();
  const Matrix& largest =
      *std::max_element(own.begin(), own.end(),
                        [](const Matrix& a, const Matrix& b) { return a.count(1) < b.count(1); });
  for (const std::size_t call : traced.calls()) {
    for (const Variable& variable : traced.made_by(call)) {
      if (!traced.true_shapes_in(variable).empty()) continue;
      for (const Form form : kForms) {
        const auto slot = always_true.find({trace.function(call), variable.name, form});
        if (slot == always_true.end() || !slot->second) continue;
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
    inputs.push_back(text_of(from_shapes(alone(kQuestionSide, drawn(rows).image(1), {1, 1}),
                                         alone(kQuestionSide, drawn(rows).image(2), {1, 1}))));
  }
  for (std::size_t i = 0; i < kPassesToTrace && !passed.empty(); ++i)
    inputs.push_back(passed[(passed.size() - 1) * (i + 1) / kPassesToTrace]);
  std::vector<ShapeTrace> right;
  std::vector<ShapeTrace> wrong;
  for (Trace& trace : tracer.trace(inputs))
    (trace.run.failed() ? wrong : right).emplace_back(std::move(trace));

  std::vector<Finding> turns;
  std::vector<Finding> cuts;
  const std::map<Slot, bool> slots = slots_in(right);
  for (const ShapeTrace& traced : wrong) {
    if (auto finding = wrong_turn(traced)) turns.push_back(std::move(*finding));
    if (auto finding = wrong_cut(traced, slots)) cuts.push_back(std::move(*finding));
  }
  for (const ShapeTrace& traced : turns.empty() ? std::vector<ShapeTrace>() : right) {
    if (auto finding = wrong_turn(traced)) turns.push_back(std::move(*finding));
  }
  for (const std::vector<Finding>* found : {&turns, &cuts}) {
    const std::vector<Finding> confirmed = recurring(*found, &Finding::place);
    if (!confirmed.empty()) return confirmed[0];
  }
  return std::nullopt;
}

}  // namespace tessera::judge::fit
