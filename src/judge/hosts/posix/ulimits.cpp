// Limits that this machine sets and the judge cannot raise. A program that fails under one of them
// may be right, so its failure is an error and no verdict.
#include <sys/resource.h>

#include <algorithm>

#include "base/error.hpp"
#include "judge/hosts/machine/machine.hpp"
#include "judge/hosts/notes.hpp"
#include "judge/hosts/posix/supervisor.hpp"
#include "messages/host.hpp"

namespace tessera::judge {
namespace {

constexpr rlim_t kKib = 1024;
constexpr rlim_t kFewestThreads = 256;
constexpr rlim_t kFewestFiles = 64;
// What an ordinary build needs of the machine.
constexpr Limits kCompilerNeeds = {30, 1024, std::uint64_t{256} << 20U};

// `unit` is the one that `ulimit` shows.
template <typename Resource>
std::optional<Message> shortfall(Resource resource, char flag, rlim_t needed, rlim_t unit) {
  rlimit limit{};
  if (getrlimit(resource, &limit) != 0 || limit.rlim_max >= needed) return std::nullopt;
  return msg::machine_limit(flag, limit.rlim_max / unit, needed / unit);
}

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

// The `ulimit` that may have made a run fail.
std::optional<Message> limit_behind(const Command& command, const Reply& reply) {
  const Execution& execution = reply.execution;
  const Outcome& outcome = execution.outcome;
  const bool answered = outcome.succeeded() && (execution.result || !execution.output.empty());
  if (answered || outcome.end == Outcome::End::kCancelled || outcome.end == Outcome::End::kCpuLimit)
    return {};
  if (auto shortfall = resource_shortfall(command.limits, command.reserve_mib)) return shortfall;
  // A runtime that cannot have its stack dies before it starts the program.
  const Notes notes(execution.driver_log);
  const bool may_be_the_stack =
      is_bad_access(outcome) ? !notes.has("not-the-stack")
                             : !outcome.succeeded() && !reply.read_input && !notes.has("error");
  return may_be_the_stack ? stack_shortfall() : std::nullopt;
}

}  // namespace

void Machine::vouch_for(const Command& command, Reply& reply) const {
  if (!command.is_tool()) {
    if (const auto limit = limit_behind(command, reply))
      throw Error(msg::failed_under_limit(*limit));
    return;
  }
  std::optional<Message> limit = resource_shortfall(kCompilerNeeds, command.reserve_mib);
  if (!limit && command.kind == Command::Kind::kOwnStep) limit = stack_shortfall();
  if (limit) throw Error(msg::tool_failed_under_limit(command.arguments[0], *limit));
}

}  // namespace tessera::judge
