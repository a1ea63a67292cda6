// The files of one run at a time, which a driver finds through TESSERA_RUN.
#pragma once

#include <filesystem>
#include <string>

#include "judge/hosts/host.hpp"
#include "judge/hosts/machine/process.hpp"

namespace tessera::judge {

class RunFolder {
 public:
  explicit RunFolder(const std::filesystem::path& parent);

  // Leaves nothing of an earlier run, even for a process that has the streams open.
  void lay_out(const Command& command);

  [[nodiscard]] const std::filesystem::path& path() const { return folder_.path(); }
  // The program's current folder.
  [[nodiscard]] const std::filesystem::path& work() const { return work_; }
  [[nodiscard]] const Streams& streams() const { return streams_; }
  [[nodiscard]] std::string notes(std::size_t max_bytes) const { return notes_.content(max_bytes); }

  // What the program wrote to the stand-ins for its local files, beyond any copy of the input.
  [[nodiscard]] std::string written_to_files(const Input& input, std::size_t max_bytes) const;

 private:
  [[nodiscard]] std::vector<std::filesystem::path> stand_ins() const;

  ScratchFolder folder_;
  std::filesystem::path work_;
  Descriptor input_;
  Descriptor probe_;
  Descriptor notes_;
  Streams streams_;
};

}  // namespace tessera::judge
