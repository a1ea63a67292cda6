// All the descendants of this process, from /proc. Where there is no /proc, it finds none.
#pragma once

#include <sys/types.h>

#include <cstdint>
#include <vector>

namespace tessera::judge {

struct Family {
  std::vector<pid_t> members;
  std::uint64_t resident_bytes = 0;
  double cpu_seconds = 0;
  bool any_running = false;  // As opposed to asleep.
};

Family find_descendants();

}  // namespace tessera::judge
