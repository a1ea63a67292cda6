#pragma once

#include "judge/core/problem.hpp"

namespace tessera::judge::fit {

// Fewer shapes, then smaller grids, then smaller shapes. Shapes that match are seldom in the same
// corner, so cropping first would part them.
ShrinkPlan shrink_plan();

}  // namespace tessera::judge::fit
