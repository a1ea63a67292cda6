#include "judge/languages/warm_start.hpp"

#include <utility>

namespace tessera::judge {
namespace {

// Near a limit, only a fresh process tells the truth.
constexpr double kWarmShareOfTime = 0.5;
constexpr std::uint64_t kWarmPercentOfMemory = 80;
// Each costs a second run, and may cost a new runtime.
constexpr int kMostWarmFailures = 4;
constexpr int kCrashesToCompare = 3;

// As an uncaught exception ends a program, and the only way that a warm run fails by itself.
bool has_thrown(const Execution& run) {
  return run.outcome.end == Outcome::End::kExited && run.outcome.code == 1;
}

}  // namespace

WarmStart::State WarmStart::state() const {
  const std::lock_guard lock(mutex_);
  return state_;
}

void WarmStart::stop() {
  const std::lock_guard lock(mutex_);
  state_.is_on = false;
}

Execution WarmStart::run(const Input& input, const Limits& limits, const Unwanted& unwanted,
                         const Ways& ways) {
  const State before = state();
  if (!before.is_on || input.size() >= before.shortest_heavy_input) return ways.afresh();
  Limits share = limits;
  share.cpu_seconds *= kWarmShareOfTime;
  share.memory_mib = limits.memory_mib * kWarmPercentOfMemory / 100;

  if (!before.is_compared) {
    // This also shows whether local files are needed, which a warm runtime must know at its start.
    Execution fresh = ways.afresh();
    if (const std::lock_guard lock(mutex_);
        !fresh.outcome.succeeded() || std::exchange(state_.is_being_compared, true))
      return fresh;
    const Execution warm = ways.warm(share);
    const std::lock_guard lock(mutex_);
    state_.is_compared =
        warm.outcome.succeeded() && warm.output == fresh.output && warm.result == fresh.result;
    state_.is_being_compared = false;
    if (!state_.is_compared && !unwanted()) state_.is_on = false;
    return fresh;
  }

  Execution warm = ways.warm(share);
  if (has_thrown(warm) && before.like_crashes >= kCrashesToCompare) return warm;
  if (warm.outcome.succeeded()) {
    const std::lock_guard lock(mutex_);
    ++state_.successes;
    return warm;
  }
  if (unwanted()) return {.outcome = {Outcome::End::kCancelled}};
  Execution fresh = ways.afresh();
  const std::lock_guard lock(mutex_);
  if (fresh.outcome.cpu_seconds > share.cpu_seconds / 2) {
    state_.shortest_heavy_input = input.size() / 2;
  } else if (has_thrown(warm) && has_thrown(fresh)) {
    ++state_.like_crashes;
  } else if (++state_.failures >= kMostWarmFailures + state_.successes / 2) {
    state_.is_on = false;
  }
  return fresh;
}

}  // namespace tessera::judge
