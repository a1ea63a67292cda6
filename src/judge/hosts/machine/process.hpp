// One command, run within limits. None of its processes is left behind.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>

#include "judge/hosts/machine/file.hpp"

namespace tessera::judge {

struct Spawn {
  Arguments arguments;  // The first is the program's full path.
  Environment environment;
  std::filesystem::path folder;
  // For a warm runtime, a folder that its pipes may be in. The limits then hold for each ask().
  std::filesystem::path warm_folder;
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
  Process(Spawn command, const Streams& streams, const Limits& limits);

  // Until the command ends, passes a limit or is unwanted. It fills in the outcome and the cause,
  // and throws if the command could not be started.
  Execution finish(const Unwanted& unwanted);

  // A warm runtime's reply to one request, unless any of that comes first.
  std::optional<std::string> ask(const Unwanted& unwanted);
  [[nodiscard]] Child::Usage own_usage() { return child_->own_usage(); }

 private:
  // Nothing if the command ended by itself, or replied.
  std::optional<Outcome::End> watch(const Unwanted& unwanted, bool is_warm);
  [[nodiscard]] std::optional<Outcome::End> passed_limit() const;

  const Streams& streams_;
  Limits limits_;
  std::unique_ptr<Child> child_;
  Child::Usage used_;
};

}  // namespace tessera::judge
