// Decides which tests run in a warm runtime, which is spared the runtime's start.
//
// Only a warm run that ends well and far inside the limits is believed. So is an exception, once a
// few have recurred afresh. Any other runs again afresh. If the two ways disagree on the first
// test, or warm runs often fail, they stop.
#pragma once

#include <mutex>

#include "judge/core/executor.hpp"

namespace tessera::judge {

class WarmStart {
 public:
  // One test, either way. The warm run is given tighter limits.
  struct Ways {
    std::function<Execution()> afresh;
    std::function<Execution(const Limits&)> warm;
  };

  [[nodiscard]] bool is_on() const { return state().is_on; }
  void stop();

  Execution run(const Input& input, const Limits& limits, const Unwanted& unwanted,
                const Ways& ways);

 private:
  struct State {
    bool is_on = true;
    bool is_being_compared = false;
    bool is_compared = false;  // Until then, every run is fresh.
    int successes = 0;
    int failures = 0;
    int like_crashes = 0;  // Those that came either way.
    // Inputs this long have come near a limit, so they would only run twice.
    std::size_t shortest_heavy_input = SIZE_MAX;
  };

  [[nodiscard]] State state() const;

  mutable std::mutex mutex_;
  State state_;
};

}  // namespace tessera::judge
