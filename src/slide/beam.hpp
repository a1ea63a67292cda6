// Beam search: it proves nothing, but finds large tiles long before the full search would.
#pragma once

#include <cstdint>
#include <functional>
#include <mutex>

#include "slide/root.hpp"
#include "slide/scoreboard.hpp"

namespace tessera::slide {

// Runs ever wider beams, as long as they stay a small share of the whole search.
class BeamSearch {
 public:
  BeamSearch(const Root& root, Scoreboard& scoreboard, std::uint64_t max_bytes)
      : root_(root), scoreboard_(scoreboard), max_bytes_(max_bytes) {}

  // Starts again from narrow beams, for a search with another purpose.
  void restart();

  // Runs the next beam if it is due and no other thread is running one. It looks for the goal and
  // then for more, and gives up when `check_in`, which it calls often, returns false.
  void run_if_due(const Goal& goal, const std::function<bool()>& check_in);

 private:
  const Root& root_;
  Scoreboard& scoreboard_;
  std::uint64_t max_bytes_;
  std::mutex running_;
  std::atomic<std::uint64_t> due_at_ = 0;  // In nodes of the whole search.
  unsigned beams_ = 0;
};

}  // namespace tessera::slide
