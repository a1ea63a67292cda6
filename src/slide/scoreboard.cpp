#include "slide/scoreboard.hpp"

#include "grid/access.hpp"

namespace tessera::slide {

constexpr double kSecondsBetweenReports = 0.1;

Scoreboard::Scoreboard(const SlideOptions& options, int level, int upper_level)
    : options_(options), reported_level_(level), level_(level), upper_level_(upper_level) {}

void Scoreboard::offer(int level, const std::string& moves) {
  const std::lock_guard lock(mutex_);
  if (level < level_ || (level == level_ && moves.size() >= moves_.size())) return;
  moves_ = moves;
  // In this order, meets() never pairs the new level with the old length.
  length_ = static_cast<int>(moves.size());
  level_ = level;
}

bool Scoreboard::meets(const Goal& goal) const {
  return level_ >= goal.level && length_ <= goal.moves;
}

void Scoreboard::stop(SlideEnd reason) {
  SlideEnd running = SlideEnd::kFinished;
  end_.compare_exchange_strong(running, reason);
}

bool Scoreboard::keep_going() {
  const double seconds = std::chrono::duration<double>(Clock::now() - start_).count();
  if (options_.on_progress && std::this_thread::get_id() == caller_ &&
      (reported_level_ != level_ || seconds >= last_report_ + kSecondsBetweenReports)) {
    last_report_ = seconds;
    reported_level_ = level_;
    options_.on_progress(solution());
  }
  if (options_.cancel != nullptr && *options_.cancel) stop(SlideEnd::kCancelled);
  if (options_.time_limit_seconds && seconds >= *options_.time_limit_seconds) {
    stop(SlideEnd::kTimeLimit);
  }
  return !stopped();
}

SlideSolution Scoreboard::solution() const {
  const std::lock_guard lock(mutex_);
  return {tile_of(level_), moves_, tile_of(upper_level_), false, nodes_, end_};
}

}  // namespace tessera::slide
