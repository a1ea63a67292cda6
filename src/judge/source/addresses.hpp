// Addresses in a compiled program as lines of the user's file, from what addr2line prints.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "judge/core/executor.hpp"

namespace tessera::judge {

// `place` is FILE:LINE and perhaps more. Any file but `own` is a library's.
Frame frame_at(std::string_view function, std::string_view place, const std::string& own);

// From the output of addr2line --functions.
std::vector<Frame> frames_in(std::string_view output, const std::string& own);

using LookUp = std::function<std::string(const std::vector<std::string>& addresses)>;

// Each call in the trace ends in "@ADDRESS", which becomes its line. `look_up` runs addr2line.
std::string with_calling_lines(std::string trace, const std::string& own, const LookUp& look_up);

}  // namespace tessera::judge
