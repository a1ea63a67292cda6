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

namespace tessera::judge {

struct Limits {
  double cpu_seconds = 0;
  std::uint64_t memory_mib = 0;
  std::uint64_t output_bytes = 0;  // For each file, standard output and error included.
};

inline constexpr std::size_t kMaxProcesses = 64;

struct Command {
  std::vector<std::string> arguments;    // The first is the program's full path.
  std::vector<std::string> environment;  // NAME=value, on top of the judge's own.
  std::filesystem::path folder;
  std::filesystem::path input;
  std::filesystem::path output;
  std::filesystem::path errors;
};

struct Outcome {
  enum class End : std::uint8_t {
    kExited,
    kSignalled,
    kCpuLimit,
    kWallLimit,
    kMemoryLimit,
    kOutputLimit,
    kProcessLimit,
    kCancelled
  };

  End end = End::kSignalled;
  int code = 0;  // The exit code or the signal.
  double cpu_seconds = 0;
  std::uint64_t peak_bytes = 0;

  [[nodiscard]] bool succeeded() const { return end == End::kExited && code == 0; }
};

// How long a command may take while it sleeps or waits.
inline double wall_seconds(const Limits& limits) { return limits.cpu_seconds * 1.25 + 1; }

Outcome supervise(const Command& command, const Limits& limits,
                  const std::function<bool()>& cancelled);

}  // namespace tessera::judge
