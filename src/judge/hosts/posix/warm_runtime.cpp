#include "judge/hosts/posix/warm_runtime.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cstdlib>

namespace tessera::judge {
namespace {

// Within one process, memory cannot be charged to a test. One that takes this much is run afresh.
constexpr std::uint64_t kMostGrowthBytes = std::uint64_t{96} << 20U;

// Open at both ends, so that neither side waits for the other.
Descriptor named_pipe(const std::filesystem::path& path) {
  mkfifo(path.c_str(), 0600);
  return Descriptor::open(path, O_RDWR | O_CREAT);
}

Spawn as_warm(Spawn command) {
  command.environment.emplace_back("TESSERA_WARM=1");
  command.is_warm = true;
  return command;
}

}  // namespace

WarmRuntime::WarmRuntime(const std::filesystem::path& parent, const Starter& starter,
                         const Limits& limits)
    : folder_(parent),
      requests_(named_pipe(folder_.path() / "requests")),
      replies_(named_pipe(folder_.path() / "replies")),
      limits_(limits),
      process_(as_warm(starter(folder_)), folder_.streams(), limits) {}

std::optional<Outcome> WarmRuntime::run(const Command& command, const Unwanted& unwanted) {
  folder_.lay_out(command);

  std::array<char, 64> reply{};
  if (write(requests_.get(), "\n", 1) != 1 || !process_.await(replies_, unwanted) ||
      read(replies_.get(), reply.data(), reply.size() - 1) <= 0)
    return std::nullopt;
  char* at = reply.data();
  const long status = std::strtol(at, &at, 10);
  const double fork_seconds = std::strtod(at, &at) / 1e6;
  const std::uint64_t fork_bytes = std::strtoull(at, &at, 10) * 1024;
  const Process::Usage after = fork_bytes > 0 ? usage_ : process_.own_usage();
  const Process::Usage before = std::exchange(usage_, after);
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
