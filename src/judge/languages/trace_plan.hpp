// Tells the tracer inside a C or C++ program where its variables are, and how to read them.
// assets/tracer.c describes the plan.
#pragma once

#include <string>
#include <string_view>

#include "judge/languages/debug_info.hpp"

namespace tessera::judge {

// `code` is the user's source, from code_only. The plan is empty if no function can be followed.
std::string trace_plan(const DebugInfo& info, std::string_view code);

// The source, with its prints marked and its results kept readable.
std::string native_source_for_tracing(const std::string& source);

}  // namespace tessera::judge
