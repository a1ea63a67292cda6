#pragma once

#include <vector>

#include "judge/core/tracer.hpp"

namespace tessera::judge::slide {

// As Problem::explain. `aimed` has small inputs that make a program use every move.
void explain(int moves, const std::vector<Input>& aimed, Runner& runner, Tracer& tracer,
             Report& report);

}  // namespace tessera::judge::slide
