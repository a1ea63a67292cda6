// The judges' limits. This shares no code with the generators, so that it can check them.
#pragma once

#include <optional>
#include <string>

#include "judge/problem.hpp"

namespace tessera::judge {

// Nothing if the case is legal for the problem.
std::optional<std::string> why_illegal(const Problem& problem, const Case& one,
                                       Language language = Language::kEnglish);

}  // namespace tessera::judge
