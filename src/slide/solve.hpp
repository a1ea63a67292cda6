#pragma once

#include "slide/round.hpp"
#include "tessera/slide.hpp"

namespace tessera::slide {

// solve_2048, with the tuning open to tests.
SlideSolution solve(const Board& board, const SlideOptions& options, const Tuning& tuning);

}  // namespace tessera::slide
