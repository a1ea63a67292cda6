// Batches that one thread has given away and another has yet to take.
#pragma once

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <memory>
#include <mutex>
#include <vector>

#include "slide/frontier.hpp"

namespace tessera::slide {

using Job = std::unique_ptr<Batch>;

class JobPool {
 public:
  void add(Job job) {
    const std::lock_guard lock(mutex_);
    jobs_.push_back(std::move(job));
    ++unfinished_;
    --shortage_;
    changed_.notify_one();
  }

  // Waits a moment for a job. Whoever gets one calls finish() after it.
  Job take() {
    std::unique_lock lock(mutex_);
    ++shortage_;
    const auto ready = [this] { return !jobs_.empty() || done(); };
    if (!ready()) changed_.wait_for(lock, std::chrono::milliseconds(20), ready);
    if (jobs_.empty() || done()) {
      --shortage_;
      return nullptr;
    }
    Job job = std::move(jobs_.back());
    jobs_.pop_back();
    return job;
  }

  void finish() {
    const std::lock_guard lock(mutex_);
    if (--unfinished_ == 0) changed_.notify_all();
  }

  void abandon() {
    const std::lock_guard lock(mutex_);
    abandoned_ = true;
    changed_.notify_all();
  }

  // Whether more threads wait than there are jobs.
  [[nodiscard]] bool hungry() const { return shortage_ > 0; }
  [[nodiscard]] bool abandoned() const { return abandoned_; }
  [[nodiscard]] bool done() const { return abandoned_ || unfinished_ == 0; }

 private:
  std::mutex mutex_;
  std::condition_variable changed_;
  std::vector<Job> jobs_;
  std::atomic<int> unfinished_ = 0;
  std::atomic<int> shortage_ = 0;
  std::atomic<bool> abandoned_ = false;
};

}  // namespace tessera::slide
