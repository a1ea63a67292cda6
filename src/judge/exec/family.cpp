#include "judge/exec/family.hpp"

#include <dirent.h>
#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <cstdlib>
#include <map>
#include <optional>
#include <string>

namespace tessera::judge {
namespace {

struct Process {
  pid_t id = 0;
  pid_t parent = 0;
  bool running = false;
  std::uint64_t ticks = 0;
  std::uint64_t resident_pages = 0;
};

// The fields are those of proc(5).
std::optional<Process> read_process(pid_t id) {
  const int descriptor = open(("/proc/" + std::to_string(id) + "/stat").c_str(), O_RDONLY);
  if (descriptor < 0) return std::nullopt;
  std::array<char, 1024> buffer{};
  const ssize_t count = read(descriptor, buffer.data(), buffer.size() - 1);
  close(descriptor);
  // The name before this may hold anything.
  const std::size_t name_end = std::string_view(buffer.data()).rfind(") ");
  if (count <= 0 || name_end == std::string_view::npos) return std::nullopt;
  char* at = &buffer[name_end + 3];
  std::array<std::uint64_t, 25> field{};
  for (std::size_t i = 4; i < field.size(); ++i) field[i] = std::strtoull(at, &at, 10);
  return Process{id, static_cast<pid_t>(field[4]), buffer[name_end + 2] == 'R',
                 field[14] + field[15] + field[16] + field[17], field[24]};
}

}  // namespace

Family find_descendants() {
  std::multimap<pid_t, Process> by_parent;
  if (DIR* proc = opendir("/proc")) {
    while (const dirent* entry = readdir(proc)) {
      const auto id = static_cast<pid_t>(std::strtol(entry->d_name, nullptr, 10));
      if (const auto process = id > 0 ? read_process(id) : std::nullopt)
        by_parent.emplace(process->parent, *process);
    }
    closedir(proc);
  }
  Family family;
  for (std::vector<pid_t> parents = {getpid()}; !parents.empty();) {
    const auto [first, last] = by_parent.equal_range(parents.back());
    parents.pop_back();
    for (auto child = first; child != last; child = by_parent.erase(child)) {
      const Process& process = child->second;
      parents.push_back(process.id);
      family.members.push_back(process.id);
      family.resident_bytes +=
          process.resident_pages * static_cast<std::uint64_t>(sysconf(_SC_PAGESIZE));
      family.cpu_seconds +=
          static_cast<double>(process.ticks) / static_cast<double>(sysconf(_SC_CLK_TCK));
      family.any_running = family.any_running || process.running;
    }
  }
  return family;
}

}  // namespace tessera::judge
