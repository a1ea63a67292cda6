// A runtime that is started once and then runs one test after another, each with fresh state: in a
// fork, a new class loader or a new context.
//
// Its driver opens two named pipes, whose paths are TESSERA_WARM and then `requests` or `replies`.
// For each byte of the first it runs the program, and writes a line to the second:
//
//   STATUS MICROSECONDS KIB
//
// STATUS is 0 if the program ended well, 2 if it failed, and 1 if it may have left anything behind.
// The others are the CPU time and the peak memory of a fork, and 0 if there was none.
#pragma once

#include <optional>

#include "judge/hosts/machine/run_folder.hpp"

namespace tessera::judge {

class WarmRuntime {
 public:
  using Starter = std::function<Spawn(const RunFolder&)>;

  WarmRuntime(const std::filesystem::path& parent, const Starter& starter, const Limits& limits);

  // Nothing if it passed a limit or left anything behind, and then it is of no more use.
  std::optional<Outcome> run(const Command& command, const Unwanted& unwanted);

  [[nodiscard]] const RunFolder& folder() const { return folder_; }

 private:
  RunFolder folder_;
  Limits limits_;
  Process process_;
  Child::Usage usage_;  // At the end of the last test.
};

}  // namespace tessera::judge
