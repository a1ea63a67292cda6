// Sees files being saved.
#pragma once

#include <atomic>
#include <filesystem>
#include <map>
#include <set>
#include <thread>
#include <vector>

namespace tessera::cli {

using Paths = std::set<std::filesystem::path>;

// It polls, which works alike for every editor and file system, WSL's view of Windows included.
class Watch {
 public:
  // Of files, and of the sources in folders. It sets `stop` at a save, or at Ctrl-C.
  Watch(const std::vector<std::string>& paths, std::atomic<bool>& stop);
  Watch(const Watch&) = delete;
  Watch& operator=(const Watch&) = delete;
  ~Watch();

  // Watches these too, as they are now.
  void add(const Paths& files);
  // Waits for a save, clears `stop`, and returns the files that have changed, by their full paths.
  // Throws Interrupted at Ctrl-C.
  Paths next_save();

 private:
  using Stamps = std::map<std::filesystem::path, std::pair<std::int64_t, std::uintmax_t>>;

  [[nodiscard]] Stamps stamps() const;
  void start();
  void end();

  Paths paths_;
  Stamps seen_;
  std::atomic<bool>& stop_;
  std::atomic<bool> is_ending_ = false;
  std::thread thread_;
};

}  // namespace tessera::cli
