#pragma once

#include "judge/core/problem.hpp"

namespace tessera::judge::slide {

// A smaller board, then fewer tiles, then smaller ones.
ShrinkPlan shrink_plan();

}  // namespace tessera::judge::slide
