#include "judge/languages/tool.hpp"

#include <unistd.h>

#include <filesystem>

#include "base/environment.hpp"
#include "base/error.hpp"
#include "judge/exec/file.hpp"
#include "messages/host.hpp"

namespace tessera::judge {

namespace fs = std::filesystem;

std::optional<std::string> find_tool(std::string_view name) {
  const std::string_view path = environment("PATH");
  for (const std::string_view folder : split(path.empty() ? "/usr/bin:/bin" : path, ':')) {
    const fs::path candidate = fs::path(folder) / name;
    if (access(candidate.c_str(), X_OK) == 0 && fs::is_regular_file(candidate))
      return fs::absolute(candidate);
  }
  return std::nullopt;
}

std::string require(const Tool& tool) {
  for (const std::string_view name : tool.names) {
    if (std::optional<std::string> path = find_tool(name)) return *path;
  }
  throw Error(msg::tool_missing(tool.names[0], tool.package));
}

bool is_script(const std::string& path) {
  return access(path.c_str(), R_OK) == 0 && read_file(path, 2) == "#!";
}

}  // namespace tessera::judge
