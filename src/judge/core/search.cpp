#include "judge/core/search.hpp"

namespace tessera::judge {
namespace {

// These show that it is slow on hard inputs; waiting for all of them would show no more.
constexpr std::size_t kMostSlowTests = 2;

}  // namespace

Search find_failure(const Problem& problem, Runner& runner, std::vector<Input> inputs,
                    int slowdown) {
  Search search;
  while (true) {
    search.failure = runner.run_until(inputs, [](const Run& run) { return run.failed(); });
    const std::optional<Run>& failure = search.failure;
    if (!failure || !failure->timed_out() || !problem.is_hard(failure->input, slowdown))
      return search;
    std::erase(inputs, failure->input);
    if (++search.slow_tests != kMostSlowTests) continue;
    search.skipped_tests = std::erase_if(inputs, [&](const Input& input) {
      return !runner.cancelled() && !runner.has_run(input) && problem.is_hard(input, slowdown);
    });
  }
}

}  // namespace tessera::judge
