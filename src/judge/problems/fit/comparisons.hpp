// The function that compares a piece with a hole, known by its saying yes where the program is
// right.
#pragma once

#include "judge/problems/fit/shape_trace.hpp"

namespace tessera::judge::fit {

struct Blame {
  std::size_t call = 0;
  Message why;
};

// The true shapes in a variable, in the first form that gives any.
std::vector<Shape> true_shapes_in(const ShapeTrace& traced, const Variable& variable);
std::vector<Shape> shapes_given(const ShapeTrace& traced, std::size_t call);
std::optional<std::int64_t> number_returned(const Trace& trace, std::size_t call);

// Each takes a wrong run, and a right one in which a piece is placed.
std::optional<Blame> false_match(const ShapeTrace& traced, const ShapeTrace& right);
std::optional<Blame> missed_match(const ShapeTrace& traced, const ShapeTrace& right);
// The right run is the same puzzle without the neighbour.
std::optional<Blame> disturbed_match(const ShapeTrace& traced, const ShapeTrace& right);

}  // namespace tessera::judge::fit
