// Tells the tracer inside a C or C++ program where its variables are, and how to read them.
// languages/assets/tracer.c describes the plan.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

#include "judge/source/debug_info.hpp"
#include "judge/source/trace_edits.hpp"

namespace tessera::judge {

// The user's line at each address, which is in hexadecimal; 0 for any other code.
using LinesAt = std::function<std::vector<int>(const std::vector<std::string>&)>;

// `code` is the user's source, from code_only. The plan is empty if no function can be followed.
std::string trace_plan(const DebugInfo& info, std::string_view code, Hooks hooks,
                       const LinesAt& lines_at);

}  // namespace tessera::judge
