// The page's workers, as the judge sees them: a folder of files, and commands that run beside it.
// Each call suspends the judge until the page answers. web/src/check/protocol.d.ts is the other
// side.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "judge/core/executor.hpp"

namespace tessera::judge {

// Where a worker finds the folder's files.
inline constexpr std::string_view kBuildFolder = "/build/";

struct WorkerCommand {
  std::string_view runtime;
  std::vector<std::string> arguments;
  std::vector<std::string> environment;  // NAME=value.
  Input input;
  Limits limits;
  std::string makes;  // A file that it writes, and that the folder keeps.
  bool needs_new_worker = false;
  std::vector<Input> next;  // Likely to be asked for after it.
};

struct WorkerReply {
  Execution execution;
  std::string trap;     // For kSignalled, in the browser's words.
  std::string written;  // To stand-ins, beyond any copy of the input.
  bool read_input = false;
};

void put_file(std::string_view name, std::string_view content);
std::string get_file(std::string_view name);

// If the page cannot run it at all, this never returns.
WorkerReply run_in_worker(const WorkerCommand& command);

// A JSON object, which needs no answer.
void tell_page(const std::string& json);

}  // namespace tessera::judge
