// Runs one command within limits, and leaves none of its processes behind.
//
// A supervisor process stands between the judge and the command. It adopts whatever the command
// orphans, even in a new session, so it can find and kill all of them. It also does so if the judge
// is killed. This guards against accidents; it is no sandbox.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "judge/core/executor.hpp"

namespace tessera::judge {

struct Command {
  std::vector<std::string> arguments;    // The first is the program's full path.
  std::vector<std::string> environment;  // NAME=value, on top of the judge's own.
  std::filesystem::path folder;
  std::filesystem::path input;
  std::filesystem::path output;
  std::filesystem::path errors;
};

Outcome supervise(const Command& command, const Limits& limits,
                  const std::function<bool()>& cancelled);

}  // namespace tessera::judge
