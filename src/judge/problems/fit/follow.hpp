// Finding a fit program's shapes in its trace, as cell lists or cropped grids, and the function
// that first makes one that the puzzle does not have.
#pragma once

#include <optional>
#include <vector>

#include "judge/core/tracer.hpp"

namespace tessera::judge::fit {

// `passed` and `failed` are inputs that the program answers rightly and wrongly.
std::optional<Finding> wrong_shape(const std::vector<Input>& passed,
                                   const std::vector<Input>& failed, Tracer& tracer);

}  // namespace tessera::judge::fit
