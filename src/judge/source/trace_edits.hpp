// The edits that tracing a C or C++ program needs. None of them moves a line.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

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

}  // namespace tessera::judge
