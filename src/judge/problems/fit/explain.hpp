#pragma once

#include "judge/core/runner.hpp"

namespace tessera::judge::fit {

// As Problem::explain.
void explain(Runner& runner, Report& report);

}  // namespace tessera::judge::fit
