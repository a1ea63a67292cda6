#include "cli/watch.hpp"

#include <algorithm>
#include <chrono>

#include "base/stopwatch.hpp"
#include "cli/console.hpp"
#include "judge/core/executor.hpp"
#include "judge/store/sources.hpp"

namespace tessera::cli {
namespace {

constexpr double kSecondsBetweenLooks = 0.02;
constexpr double kRestForALook = 20;  // So that a large folder takes little of a core.

void rest(double seconds) { std::this_thread::sleep_for(std::chrono::duration<double>(seconds)); }

}  // namespace

Watch::Watch(const std::vector<std::string>& paths, std::atomic<bool>& stop)
    : paths_(paths.begin(), paths.end()), seen_(stamps()), stop_(stop) {
  start();
}

Watch::~Watch() { end(); }

Watch::Stamps Watch::stamps() const {
  Stamps all;
  for (const std::filesystem::path& path : paths_) {
    for (const std::filesystem::path& file : judge::files_to_watch(path)) {
      std::error_code missing;
      if (const std::optional<std::int64_t> time = judge::time_of_change(file))
        all[absolute(file).lexically_normal()] = {*time, std::filesystem::file_size(file, missing)};
    }
  }
  return all;
}

void Watch::start() {
  is_ending_ = false;
  thread_ = std::thread([this] {
    for (double due = 0; !is_ending_; due -= kSecondsBetweenLooks) {
      if (due <= 0) {
        const Stopwatch clock;
        if (stamps() != seen_) stop_ = true;
        due = kRestForALook * clock.seconds();
      }
      if (was_interrupted()) stop_ = true;
      if (stop_) return;
      rest(kSecondsBetweenLooks);
    }
  });
}

void Watch::end() {
  is_ending_ = true;
  if (thread_.joinable()) thread_.join();
}

void Watch::add(const Paths& files) {
  if (std::includes(paths_.begin(), paths_.end(), files.begin(), files.end())) return;
  end();
  paths_.insert(files.begin(), files.end());
  seen_.merge(stamps());
  start();
}

Paths Watch::next_save() {
  thread_.join();
  // An editor may empty or rename a file before it writes it.
  Stamps now = stamps();
  for (Stamps before; before != now && !was_interrupted(); now = stamps()) {
    before = now;
    rest(kSecondsBetweenLooks);
  }
  if (was_interrupted()) throw judge::Interrupted();
  Stamps differing;
  std::set_symmetric_difference(now.begin(), now.end(), seen_.begin(), seen_.end(),
                                std::inserter(differing, differing.end()));
  Paths changed;
  for (const auto& [path, stamp] : differing) changed.insert(path);
  seen_ = std::move(now);
  stop_ = false;
  start();
  return changed;
}

}  // namespace tessera::cli
