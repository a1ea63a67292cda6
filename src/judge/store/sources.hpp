// The solutions that a command line names: files, and those in folders and zips.
#pragma once

#include <filesystem>
#include <list>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "base/message.hpp"
#include "judge/hosts/machine/file.hpp"

namespace tessera::judge {

struct Source {
  std::string name;  // Its path as people read it, through any zip.
  std::filesystem::path location;
  std::string argument;  // What names it in a command: its own path if that can be typed.
  std::string inner;     // The part of the name below the folder or zip where it was found.
  std::optional<Message> obstacle;  // Why it cannot be judged.

  [[nodiscard]] bool was_named() const { return inner.empty(); }
};

struct Sources {
  std::vector<Source> all;
  Messages remarks;
  std::list<ScratchFolder> unpacked;
};

// Folders and zips are searched to any depth, in name order. Whatever may be someone's work is
// listed, unless it is a module of another source. `own_folders` are those that the check itself
// reads or writes, and are no student's.
Sources sources_in(const std::vector<std::string>& paths,
                   const std::vector<std::string>& own_folders = {});

// The sources and zips in a folder, or else the path itself. It opens none of them.
std::vector<std::filesystem::path> files_to_watch(const std::filesystem::path& path);

// From CP949, as Windows writes Korean in a zip, and composed, which macOS does not do.
std::string readable_name(const std::filesystem::path& path);

}  // namespace tessera::judge
