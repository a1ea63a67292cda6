// Following a fit program through its calls, to find the function behind a wrong answer.
#pragma once

#include "judge/core/tracer.hpp"

namespace tessera::judge::fit {

// The function that first makes a shape that the puzzle does not have. `passed` and
// `failed` are inputs that the program answers rightly and wrongly.
std::optional<Finding> wrong_shape(const std::vector<Input>& passed,
                                   const std::vector<Input>& failed, Tracer& tracer,
                                   const Outline& outline);

// Gives the finding its place, if the trace of `example` leaves only one. `passed` are puzzles of
// one piece that the program places.
void locate(Finding& finding, const Input& example, const std::vector<Input>& passed,
            Tracer& tracer);

}  // namespace tessera::judge::fit
