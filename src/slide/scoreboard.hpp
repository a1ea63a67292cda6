// What all threads of one search share: the best so far, the proven bound, and the limits.
#pragma once

#include <atomic>
#include <chrono>
#include <mutex>
#include <string>
#include <thread>

#include "slide/root.hpp"
#include "tessera/slide.hpp"

namespace tessera::slide {

class Scoreboard {
 public:
  Scoreboard(const SlideOptions& options, int level, int upper_level);

  // Keeps the moves if they make a higher level, or the same in fewer.
  void offer(int level, const std::string& moves);
  void set_upper_bound(int level) { upper_level_ = level; }
  [[nodiscard]] int level() const { return level_; }
  [[nodiscard]] int upper_level() const { return upper_level_; }
  [[nodiscard]] int length() const { return length_; }
  [[nodiscard]] bool meets(const Goal& goal) const;

  void add_nodes(std::uint64_t nodes) { nodes_ += nodes; }
  [[nodiscard]] std::uint64_t nodes() const { return nodes_; }

  // Checks the limits and, on the caller's thread, reports progress. False once the search is over.
  bool keep_going();
  void stop(SlideEnd reason);
  [[nodiscard]] bool stopped() const { return end_ != SlideEnd::kFinished; }

  [[nodiscard]] SlideSolution solution() const;

 private:
  using Clock = std::chrono::steady_clock;

  const SlideOptions& options_;
  const std::thread::id caller_ = std::this_thread::get_id();
  const Clock::time_point start_ = Clock::now();
  double last_report_ = 0;
  int reported_level_;

  mutable std::mutex mutex_;  // Guards moves_, and changes to level_ and length_.
  std::string moves_;
  std::atomic<int> level_;
  std::atomic<int> length_ = 0;
  std::atomic<int> upper_level_;
  std::atomic<SlideEnd> end_ = SlideEnd::kFinished;
  alignas(64) std::atomic<std::uint64_t> nodes_ = 0;
};

}  // namespace tessera::slide
