// Rules that blame the function that compares a piece with a hole, or its caller.
#include <set>

#include "judge/problems/fit/shape_trace.hpp"
#include "messages/findings.hpp"

namespace tessera::judge::fit {
namespace {

// The calls that are given two shapes, of the functions that say yes to such a pair in `right`.
std::vector<std::size_t> comparisons_in(const ShapeTrace& traced, const ShapeTrace& right) {
  std::set<std::string> say_yes;
  for (const std::size_t call : right.calls()) {
    if (right.shapes_given(call).size() == 2 && number_returned(right.trace(), call) > 0)
      say_yes.insert(right.trace().function(call));
  }
  std::vector<std::size_t> calls = traced.calls();
  std::erase_if(calls, [&](std::size_t call) {
    return !say_yes.contains(traced.trace().function(call)) ||
           traced.shapes_given(call).size() != 2;
  });
  return calls;
}

// The values of the arguments that are one shape each.
std::vector<std::size_t> values_given(const ShapeTrace& traced, std::size_t call) {
  std::vector<std::size_t> values;
  for (const Variable& variable : arguments_of(traced.trace(), call)) {
    if (traced.true_shapes_in(variable).size() == 1) values.push_back(variable.value);
  }
  return values;
}

// A list of cells that starts at the origin, in order of rows or of columns.
bool is_tidy(const Value& list) {
  std::vector<std::pair<std::int64_t, std::int64_t>> cells;
  std::vector<std::pair<std::int64_t, std::int64_t>> swapped;
  for (const Value& cell : list.items) {
    if (cell.items.size() != 2) return false;
    cells.emplace_back(cell.items[0].number.value_or(0), cell.items[1].number.value_or(0));
    swapped.emplace_back(cells.back().second, cells.back().first);
  }
  return !cells.empty() && std::min_element(cells.begin(), cells.end())->first == 0 &&
         std::min_element(swapped.begin(), swapped.end())->first == 0 &&
         (std::is_sorted(cells.begin(), cells.end()) ||
          std::is_sorted(swapped.begin(), swapped.end()));
}

// Of two lists of the same cells, the untidy one is at fault: whatever returned it, or else the
// function that hands it over.
std::optional<Blame> untidy_source(const ShapeTrace& traced, std::size_t comparison) {
  const Trace& trace = traced.trace();
  std::vector<std::size_t> untidy = values_given(traced, comparison);
  if (untidy.size() != 2) return std::nullopt;
  std::erase_if(untidy, [&](std::size_t value) { return is_tidy(trace.values[value]); });
  if (untidy.size() != 1) return std::nullopt;
  for (const std::size_t call : traced.calls()) {
    const Variable* result = trace.calls[call].result();
    if (result != nullptr && result->value == untidy[0])
      return Blame{call, msg::gives_untidy_shape()};
  }
  return Blame{trace.calls[comparison].parent, msg::compares_untidy_shape()};
}

}  // namespace

// The innermost call that is given the two different shapes, and answers as it does for a match.
std::optional<Blame> false_match(const ShapeTrace& traced, const ShapeTrace& right) {
  for (const std::size_t call : comparisons_in(traced, right)) {
    if (number_returned(traced.trace(), call) <= 0) continue;
    const std::vector<Matrix> given = traced.shapes_given(call);
    // One that is given equal shapes is right, and whatever made them equal is not.
    if (is_image_of(given[0], given[1])) return std::nullopt;
    return Blame{call, msg::says_they_match()};
  }
  return std::nullopt;
}

// The comparer says no to a piece and its hole. Given the very same list twice, it is at fault
// itself. Given the same cells in two orders, whatever left one unsorted is. Given only some of the
// four turns, its caller is.
std::optional<Blame> missed_match(const ShapeTrace& traced, const ShapeTrace& right) {
  const Trace& trace = traced.trace();
  const std::vector<std::size_t> calls = comparisons_in(traced, right);
  std::vector<std::vector<Matrix>> pairs;
  for (const std::size_t call : calls) {
    const std::vector<Matrix> given = traced.shapes_given(call);
    const bool is_like_the_first = trace.function(call) == trace.function(calls[0]) &&
                                   trace.calls[call].parent == trace.calls[calls[0]].parent;
    if (number_returned(trace, call) != 0 || !is_image_of(given[0], given[1])) return std::nullopt;
    if (given[0] == given[1]) {
      const std::vector<std::size_t> values = values_given(traced, call);
      if (values.size() == 2 && values[0] == values[1])
        return Blame{call, msg::refuses_equal_shapes()};
      return untidy_source(traced, call);
    }
    if (is_like_the_first && std::find(pairs.begin(), pairs.end(), given) != pairs.end())
      return std::nullopt;
    if (is_like_the_first) pairs.push_back(given);
  }
  // Its caller does the turning, rightly, but not often enough.
  if (pairs.size() < 2 || pairs.size() >= Matrix::kTurns) return std::nullopt;
  return Blame{trace.calls[calls[0]].parent, msg::compares_too_few_turns(pairs.size())};
}

// The innermost function that says yes to a shape in the right run, and only no to it in this one.
std::optional<Blame> disturbed_match(const ShapeTrace& traced, const ShapeTrace& right) {
  for (const std::size_t yes : right.calls()) {
    const std::vector<Matrix> given = right.shapes_given(yes);
    // A function that is given two shapes may refuse them for how they are written instead.
    if (given.size() != 1 || given[0].count(1) < 2 || number_returned(right.trace(), yes) <= 0)
      continue;
    std::optional<std::size_t> refusal;
    for (const std::size_t call : traced.calls()) {
      if (traced.trace().function(call) != right.trace().function(yes) ||
          traced.shapes_given(call) != given)
        continue;
      if (number_returned(traced.trace(), call) != 0) return std::nullopt;
      refusal = call;
    }
    if (refusal) return Blame{*refusal, msg::refuses_beside_neighbour()};
  }
  return std::nullopt;
}

}  // namespace tessera::judge::fit
