#pragma once

#include "judge/core/tracer.hpp"

namespace tessera::judge::fit {

// As Problem::explain.
void explain(Runner& runner, Tracer& tracer, Report& report);

}  // namespace tessera::judge::fit
