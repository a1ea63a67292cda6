// The process that stands between the judge and a command.
//
// It adopts whatever the command orphans, even in a new session, so it can find and kill all of
// them. It does so when the command ends, when the judge asks, and when the judge is killed. This
// guards against accidents; it is no sandbox.
//
// It is a fork of a process with threads, so nothing here allocates or takes a lock: all that it
// needs is made beforehand.
#pragma once

#include <sys/resource.h>
#include <sys/types.h>

#include <array>
#include <atomic>
#include <csignal>
#include <cstdint>

#include "judge/hosts/machine/system.hpp"
#include "judge/hosts/posix/process_tree.hpp"

namespace tessera::judge {

inline bool is_bad_access(const Outcome& outcome) {
  return outcome.end == Outcome::End::kSignalled &&
         (outcome.code == SIGSEGV || outcome.code == SIGBUS);
}

struct Launch {
  char* const* arguments;
  char* const* environment;
  const char* folder;
  std::array<int, 3> descriptors;  // Standard input, output and error.
  rlim_t cpu_seconds;
  rlim_t file_bytes;
};

// In memory that the judge shares with the supervisor.
struct Ending {
  std::atomic<pid_t> group = 0;           // Also the command's own process.
  std::atomic<int> start_error = 0;       // An errno value, if the command never ran.
  std::atomic<bool> has_started = false;  // It is no longer a copy of the judge.
  int status = SIGKILL;                   // As wait() gives it.
  double cpu_seconds = 0;
  std::uint64_t peak_bytes = 0;
};

// For the child of a fork. It stops the command once `lifeline` is readable, and the other end of
// that sees the end of file once nothing is left.
[[noreturn]] void run_supervisor(const Launch& launch, int lifeline, ProcessTree& tree,
                                 Ending& ending);

}  // namespace tessera::judge
