// Compilers and runtimes, found on the PATH.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace tessera::judge {

// Its full path.
std::optional<std::string> find_tool(std::string_view name);

// Version managers put scripts on the PATH, which are slow and need the user's environment.
bool is_script(const std::string& path);

}  // namespace tessera::judge
