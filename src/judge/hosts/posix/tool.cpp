#include "judge/hosts/posix/tool.hpp"

#include <unistd.h>

#include <filesystem>

#include "base/environment.hpp"
#include "base/text.hpp"
#include "judge/hosts/posix/file.hpp"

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

bool is_script(const std::string& path) {
  return access(path.c_str(), R_OK) == 0 && read_file(path, 2) == "#!";
}

}  // namespace tessera::judge
