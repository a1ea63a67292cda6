// Filling holes with pieces, and the parts that this problem is made of.
#pragma once

#include "judge/problems/fit/puzzle.hpp"
#include "judge/problems/kit/format.hpp"

namespace tessera::judge::fit {

// The `aimed` puzzles show every modelled mistake. `./dev aim` finds them.
Problem make_problem(std::string_view aimed);

Shrinker make_shrinker(const Format<Puzzle>& format);
Models make_models();
Explanation explain(const Inquiry& inquiry);

}  // namespace tessera::judge::fit
