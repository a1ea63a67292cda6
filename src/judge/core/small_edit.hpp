// Looks for one small edit that makes failing tests pass, and breaks none.
#pragma once

#include "judge/core/prober.hpp"

namespace tessera::judge {

// The edits near what `report` has found are tried first. After `seconds`, it only finishes testing
// the best so far.
std::optional<Finding> find_small_edit(Runner& runner, Prober& prober, const Report& report,
                                       double seconds);

}  // namespace tessera::judge
