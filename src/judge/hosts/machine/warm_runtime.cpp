#include "judge/hosts/machine/warm_runtime.hpp"

#include <cstdlib>

namespace tessera::judge {
namespace {

// Within one process, memory cannot be charged to a test. One that takes this much is run afresh.
constexpr std::uint64_t kMostGrowthBytes = std::uint64_t{96} << 20U;

Spawn as_warm(Spawn command, const RunFolder& folder) {
  command.warm_folder = folder.path();
  return command;
}

}  // namespace

WarmRuntime::WarmRuntime(const std::filesystem::path& parent, const Starter& starter,
                         const Limits& limits)
    : folder_(parent),
      limits_(limits),
      process_(as_warm(starter(folder_), folder_), folder_.streams(), limits) {}

std::optional<Outcome> WarmRuntime::run(const Command& command, const Unwanted& unwanted) {
  folder_.lay_out(command);
  std::optional<std::string> reply = process_.ask(unwanted);
  if (!reply) return std::nullopt;
  char* at = reply->data();
  const long status = std::strtol(at, &at, 10);
  const double fork_seconds = std::strtod(at, &at) / 1e6;
  const std::uint64_t fork_bytes = std::strtoull(at, &at, 10) * 1024;
  const Child::Usage after = fork_bytes > 0 ? usage_ : process_.own_usage();
  const Child::Usage before = std::exchange(usage_, after);
  const Outcome outcome = {Outcome::End::kExited, status == 0 ? 0 : 1,
                           fork_seconds + after.cpu_seconds - before.cpu_seconds, fork_bytes};
  const bool within_limits =
      outcome.cpu_seconds <= limits_.cpu_seconds &&
      std::max(fork_bytes, after.peak_bytes) <= limits_.memory_mib << 20U &&
      (before.peak_bytes == 0 || after.peak_bytes <= before.peak_bytes + kMostGrowthBytes);
  std::error_code locked;
  if (status == 1 || !within_limits || !is_empty(folder_.work(), locked)) return std::nullopt;
  return outcome;
}

}  // namespace tessera::judge
