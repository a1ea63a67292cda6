// What tracing a C or C++ program needs: edits, none of which moves a line, and a plan.
#pragma once

#include <functional>
#include <string>

#include "judge/source/debug_info.hpp"

namespace tessera::judge {

// How the tracer learns of calls: from -finstrument-functions, or from calls that are put into the
// source, since WebAssembly lacks that.
enum class Hooks : std::uint8_t { kCompilers, kInserted };

// WebAssembly passes a struct by an address that is not in the frame, so a variable is made for it.
inline constexpr std::string_view kAddressPrefix = "tessera_at_";

// Just past each `return` that has a value. `code` is from code_only.
std::vector<std::size_t> value_returns(std::string_view code);

// The variable that one of those gives, if it gives just that.
std::string_view returned_name(std::string_view code, std::size_t at);

// The source, with its prints marked and its results kept readable.
std::string native_source_for_tracing(const std::string& source, Hooks hooks);

// The user's line at each address, which is in hexadecimal; 0 for any other code.
using LinesAt = std::function<std::vector<int>(const std::vector<std::string>&)>;

// Tells the tracer where the variables are, and how to read them; languages/assets/tracer.c
// describes the plan. The plan is empty if no function can be followed.
std::string trace_plan(const DebugInfo& info, std::string_view code, Hooks hooks,
                       const LinesAt& lines_at);

}  // namespace tessera::judge
