// Subtrees that one thread has given away and another has yet to take.
#pragma once

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "slide/node.hpp"

namespace tessera::slide {

// A node with its own copy of the rows.
class Job {
 public:
  // `path` is the moves before the node's last one.
  Job(const Node& node, std::string path)
      : node_(node),
        rows_(node.position.pair.rows, node.position.pair.rows + node.position.pair.layout.rows()),
        path_(std::move(path)) {}

  [[nodiscard]] Node node() const {
    Node node = node_;
    node.position.pair.rows = rows_.data();
    return node;
  }
  [[nodiscard]] const std::string& path() const { return path_; }

 private:
  Node node_;
  std::vector<Row> rows_;
  std::string path_;
};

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
  std::optional<Job> take() {
    std::unique_lock lock(mutex_);
    ++shortage_;
    const auto ready = [this] { return !jobs_.empty() || done(); };
    if (!ready()) changed_.wait_for(lock, std::chrono::milliseconds(20), ready);
    if (jobs_.empty() || done()) {
      --shortage_;
      return std::nullopt;
    }
    std::optional<Job> job = std::move(jobs_.back());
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
