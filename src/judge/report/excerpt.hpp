// The user's lines that a finding points at.
#pragma once

#include <string>
#include <string_view>

#include "judge/core/finding.hpp"

namespace tessera::judge {

// With their numbers. Of a stretch longer than `most_lines`, the part that its focus picks.
std::string source_excerpt(std::string_view source, const Finding& finding, int most_lines);

}  // namespace tessera::judge
