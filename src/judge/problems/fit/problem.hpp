// Filling holes with pieces: Programmers 84021.
#pragma once

#include <memory>
#include <string>

#include "judge/core/problem.hpp"

namespace tessera::judge::fit {

std::unique_ptr<Problem> make_problem(std::string id);

}  // namespace tessera::judge::fit
