// Compilers and runtimes, found on the PATH.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tessera::judge {

struct Tool {
  std::vector<std::string_view> names;  // Any will do; the first is preferred.
  std::string_view package;             // Debian's.
};

// Its full path.
std::optional<std::string> find_tool(std::string_view name);

// Throws InputError, which says what to install.
std::string require(const Tool& tool);

// Version managers put scripts on the PATH, which are slow and need the user's environment.
bool is_script(const std::string& path);

}  // namespace tessera::judge
