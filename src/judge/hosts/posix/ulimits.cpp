#include "judge/hosts/posix/ulimits.hpp"

#include <sys/resource.h>

#include <algorithm>

#include "judge/hosts/posix/supervisor.hpp"
#include "messages/host.hpp"

namespace tessera::judge {
namespace {

constexpr rlim_t kKib = 1024;
constexpr rlim_t kFewestThreads = 256;
constexpr rlim_t kFewestFiles = 64;

// `unit` is the one that `ulimit` shows.
template <typename Resource>
std::optional<Message> shortfall(Resource resource, char flag, rlim_t needed, rlim_t unit) {
  rlimit limit{};
  if (getrlimit(resource, &limit) != 0 || limit.rlim_max >= needed) return std::nullopt;
  return msg::machine_limit(flag, limit.rlim_max / unit, needed / unit);
}

}  // namespace

std::optional<Message> resource_shortfall(const Limits& limits, std::uint64_t reserve_mib) {
  const rlim_t bytes = ((limits.memory_mib + reserve_mib) << 20U) + kStackBytes;
  const auto seconds = static_cast<rlim_t>(std::min(limits.cpu_seconds, 1e9)) + 1;
  for (const std::optional<Message>& found :
       {shortfall(RLIMIT_AS, 'v', bytes, kKib), shortfall(RLIMIT_DATA, 'd', bytes, kKib),
        shortfall(RLIMIT_FSIZE, 'f', limits.output_bytes, kKib),
        shortfall(RLIMIT_CPU, 't', seconds, 1), shortfall(RLIMIT_NPROC, 'u', kFewestThreads, 1),
        shortfall(RLIMIT_NOFILE, 'n', kFewestFiles, 1)}) {
    if (found) return found;
  }
  return std::nullopt;
}

std::optional<Message> stack_shortfall() { return shortfall(RLIMIT_STACK, 's', kStackBytes, kKib); }

}  // namespace tessera::judge
