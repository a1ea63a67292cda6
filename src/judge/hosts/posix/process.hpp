// One command, run within limits under a supervisor. None of its processes is left behind.
#pragma once

#include <csignal>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "judge/hosts/host.hpp"
#include "judge/hosts/posix/file.hpp"
#include "judge/hosts/posix/process_tree.hpp"

namespace tessera::judge {

struct Ending;

// This process's own, after `first`.
Environment with_users_environment(Environment first);

struct Spawn {
  Arguments arguments;  // The first is the program's full path.
  Environment environment;
  std::filesystem::path folder;
  bool is_warm = false;      // The limits then hold for each await().
  bool is_isolated = false;  // Its first two processes are then the sandbox's.
};

// Files that outlive the command, so that the judge can see how far it read and what it wrote.
struct Streams {
  // Standard output and error are made anew in `folder`.
  Streams(const std::filesystem::path& input_file, const std::filesystem::path& folder);

  Descriptor input;
  Descriptor output;
  Descriptor errors;
};

class Process {
 public:
  Process(const Spawn& command, const Streams& streams, const Limits& limits);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process() { stop(); }

  // Until the command ends, passes a limit or is unwanted. Throws if it could not be started.
  Outcome finish(const Unwanted& unwanted);

  // Whether `reply` became readable before any of that.
  bool await(const Descriptor& reply, const Unwanted& unwanted);

  struct Usage {
    double cpu_seconds = 0;
    std::uint64_t peak_bytes = 0;
  };
  // Of the command's own process so far, without its children.
  [[nodiscard]] Usage own_usage();

 private:
  // Nothing if the command ended by itself, or `reply` became readable.
  std::optional<Outcome::End> watch(const Unwanted& unwanted, int reply);
  [[nodiscard]] std::optional<Outcome::End> passed_limit() const;
  void stop();
  void read_sandbox_exit();

  std::string program_;
  const Streams& streams_;
  Limits limits_;
  bool is_warm_;
  std::size_t wrappers_;
  pid_t own_process_ = 0;
  std::shared_ptr<Ending> ending_;
  ProcessTree tree_;
  Descriptor lifeline_;
  pid_t supervisor_ = 0;
  Outcome outcome_;
};

inline bool is_bad_access(const Outcome& outcome) {
  return outcome.end == Outcome::End::kSignalled &&
         (outcome.code == SIGSEGV || outcome.code == SIGBUS);
}

}  // namespace tessera::judge
