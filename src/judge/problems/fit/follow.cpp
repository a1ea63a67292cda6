#include "judge/problems/fit/follow.hpp"

#include <map>
#include <set>

#include "judge/problems/fit/question.hpp"
#include "judge/problems/fit/shape_trace.hpp"
#include "judge/problems/kit/findings.hpp"
#include "judge/problems/kit/statements.hpp"

namespace tessera::judge::fit {
namespace {

constexpr std::size_t kPassesToTrace = 3;

// A function, one of its variables, and the form that this is read in.
using Slot = std::tuple<std::string, std::string, Form>;

Finding shape_finding(const Trace& trace, std::size_t index, const Message& what, Exhibit given,
                      const Shape& made, const Message& detail) {
  const Call& call = trace.calls[index];
  Finding finding =
      finding_at(call.place, FindingKind::kWrongShape, what,
                 made.repeats_a_cell ? msg::cell_listed_twice() : detail,
                 {std::move(given), shape_exhibit("yours", msg::yours(), made.cells)});
  finding.sighted = {trace.run.input, call.first_event, call.last_event};
  return finding;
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
    return shape_finding(trace, turn.call, is_mirror ? msg::mirrors_shape() : msg::changes_shape(),
                         shape_exhibit("before", msg::given(), turn.given.cells), turn.made,
                         is_mirror ? msg::mirror_is_no_turn() : msg::no_turn_gives_this());
  }
  return std::nullopt;
}

// Cutting out: a variable that holds only true shapes when the program is right, and now does not.

bool is_true_as_a_grid(const ShapeTrace& traced, const Variable& variable) {
  const auto is_true_as = [&](Form form) {
    const std::vector<Shape> shapes = traced.shapes(variable, form);
    return std::any_of(shapes.begin(), shapes.end(),
                       [&](const Shape& one) { return traced.is_true(one); });
  };
  return !is_true_as(Form::kCellList) &&
         (is_true_as(Form::kGridOfOnes) || is_true_as(Form::kGridOfZeros));
}

// For each slot that holds shapes in these runs, whether they are all true.
std::map<Slot, bool> slots_in(const std::vector<ShapeTrace>& passed) {
  std::map<Slot, bool> always_true;
  for (const ShapeTrace& traced : passed) {
    for (const std::size_t call : traced.calls()) {
      for (const Variable& variable : traced.made_by(call)) {
        for (const Form form : kForms) {
          for (const Shape& shape : traced.shapes(variable, form)) {
            const Slot slot = {traced.trace().function(call), variable.name, form};
            // One variable may hold a piece as 1s, and then a hole as 0s.
            if (traced.is_true(shape) || form == Form::kCellList ||
                !is_true_as_a_grid(traced, variable))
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
      // The variables of a function that gives true shapes are only its working.
      if (!traced.true_shapes_in(variable).empty() ||
          (variable.role == Role::kLocal && traced.makes_shapes(call)))
        continue;
      for (const Form form : kForms) {
        const auto slot = always_true.find({trace.function(call), variable.name, form});
        if (slot == always_true.end() || !slot->second) continue;
        for (const Shape& shape : traced.shapes(variable, form)) {
          if (traced.is_true(shape) || was_given(traced, call, shape)) continue;
          // A variable of its own may be one that it was still filling, or had begun to reuse.
          if (variable.role == Role::kLocal && shape.listed < largest.count(1)) continue;
          return shape_finding(trace, maker_of(traced, call, shape), msg::cuts_out_wrongly(),
                               shape_exhibit("right", msg::true_shape(), largest), shape,
                               msg::no_such_shape());
        }
      }
    }
  }
  return std::nullopt;
}

// The statement after which a variable first holds the false shape.
void name_the_maker(Finding& finding, Tracer& tracer, const Outline& outline) {
  const Sighted& seen = finding.sighted;
  const std::optional<Trace> trace =
      tracer.trace_statements(seen.input, seen.first_event, seen.last_event);
  if (!trace) return;
  for (const Write& write : writes_in(*trace)) {
    const auto is_it = [&](const Shape& one) {
      return one.cells.signed_rows() == finding.exhibits[1].rows &&
             one.repeats_a_cell == (finding.details[0] == msg::cell_listed_twice());
    };
    const auto shows_it = [&](Form form) {
      const std::vector<Shape> shapes =
          shapes_in(trace->values[write.after], form, side_of(seen.input));
      return std::any_of(shapes.begin(), shapes.end(), is_it);
    };
    // A helper that is handed the shape only copies it.
    const Place own = finding.place.value_or(Place{});
    if (write.line < own.first_line || write.line > own.last_line ||
        std::none_of(kForms.begin(), kForms.end(), shows_it))
      continue;
    point_at(finding, outline, write.line);
    return finding.details.push_back(msg::completes_the_shape(write.line));
  }
}

}  // namespace

std::optional<Finding> wrong_shape(const std::vector<Input>& passed,
                                   const std::vector<Input>& failed, Tracer& tracer,
                                   const Outline& outline) {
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
    std::vector<Finding> confirmed = recurring(*found, &Finding::place);
    if (confirmed.empty()) continue;
    name_the_maker(confirmed[0], tracer, outline);
    return confirmed[0];
  }
  return std::nullopt;
}

}  // namespace tessera::judge::fit
