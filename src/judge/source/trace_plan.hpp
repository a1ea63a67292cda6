// Tells the tracer inside a C or C++ program where its variables are, and how to read them.
// languages/assets/tracer.c describes the plan.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "judge/source/debug_info.hpp"

namespace tessera::judge {

// How the tracer learns of calls: from -finstrument-functions, or from calls that are put into the
// source, since WebAssembly lacks that.
enum class Hooks : std::uint8_t { kCompilers, kInserted };

// `code` is the user's source, from code_only. The plan is empty if no function can be followed.
std::string trace_plan(const DebugInfo& info, std::string_view code, Hooks hooks);

// The source, with its prints marked and its results kept readable.
std::string native_source_for_tracing(const std::string& source, Hooks hooks);

}  // namespace tessera::judge
