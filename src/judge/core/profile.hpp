// Where a program's time goes, and where it spins.
#pragma once

#include "judge/core/prober.hpp"

namespace tessera::judge {

// Adds the profile of its run on this input, and for a timeout the loop that it was stuck in.
void add_profile(Runner& runner, Prober& prober, const Input& input, Report& report);

}  // namespace tessera::judge
