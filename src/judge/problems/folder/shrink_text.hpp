// Shrinking a text whose format is not known: it is lines of words, some of which count others.
#pragma once

#include <vector>

#include "judge/core/problem.hpp"

namespace tessera::judge::folder {

std::vector<ShrinkStep> text_shrink_steps();

}  // namespace tessera::judge::folder
