// 2048 without new tiles, and the parts that it is made of.
#pragma once

#include "judge/problems/grid/matrix.hpp"
#include "judge/problems/kit/format.hpp"

namespace tessera::judge::slide {

// `./dev aim` finds the boards of both texts. The aimed ones show every modelled mistake. The sharp
// ones have few best ways to move, and together meet every coverage goal.
Problem make_problem(int moves, std::string_view aimed, std::string_view sharp);

Shrinker make_shrinker(const Format<Matrix>& format);
Models make_models(int moves);
Explanation explain(int moves, const Inquiry& inquiry);

}  // namespace tessera::judge::slide
