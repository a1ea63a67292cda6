#pragma once

#include "judge/core/runner.hpp"

namespace tessera::judge::slide {

// As Problem::explain.
void explain(int moves, Runner& runner, Report& report);

}  // namespace tessera::judge::slide
