#include "judge/hosts/machine/system.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cstdlib>

#include "base/environment.hpp"
#include "judge/hosts/machine/machine.hpp"
#include "judge/languages/workspace.hpp"

extern char** environ;  // NOLINT(readability-redundant-declaration): only glibc declares it.

namespace tessera::judge {

namespace fs = std::filesystem;

int open_descriptor(const fs::path& path, int flags, bool waits) {
  return open(path.c_str(), flags | O_CLOEXEC | (waits ? 0 : O_NONBLOCK), 0666);
}

std::int64_t read_at(int descriptor, char* buffer, std::size_t size, std::uint64_t offset) {
  return pread(descriptor, buffer, size, static_cast<off_t>(offset));
}

bool set_content(int descriptor, std::string_view text) {
  const auto length = static_cast<off_t>(text.size());
  struct stat status = {};
  return (text.empty() || pwrite(descriptor, text.data(), text.size(), 0) == length) &&
         fstat(descriptor, &status) == 0 &&
         (status.st_size == length || ftruncate(descriptor, length) == 0);
}

fs::path make_private_folder(const fs::path& parent) {
  std::string name = fs::absolute(parent / "tessera-XXXXXX").string();
  // By its real path, as runtimes name their files.
  return mkdtemp(name.data()) == nullptr ? fs::path() : fs::canonical(name);
}

void remove_folder(const fs::path& folder) {
  std::error_code error;
  fs::remove_all(folder, error);
  if (!error) return;
  // A program may have locked a folder.
  fs::permissions(folder, fs::perms::owner_all, error);
  for (fs::recursive_directory_iterator entry(folder, error); entry != fs::end(entry);
       entry.increment(error)) {
    if (fs::is_directory(entry->symlink_status(error)))
      fs::permissions(*entry, fs::perms::owner_all, error);
  }
  fs::remove_all(folder, error);
}

void link_or_copy(const fs::path& target, const fs::path& place) {
  fs::create_symlink(target, place);
}

std::optional<std::int64_t> time_of_change(const fs::path& path) {
  std::error_code missing;
  const fs::file_time_type time = fs::last_write_time(path, missing);
  return missing ? std::nullopt : std::optional<std::int64_t>(time.time_since_epoch().count());
}

fs::path temporary_folder() {
  return environment("TMPDIR").empty() ? "/tmp" : environment("TMPDIR");
}

fs::path cache_folder() {
  if (const std::string_view own = environment("XDG_CACHE_HOME"); own.starts_with('/'))
    return fs::path(own) / "tessera";
  const std::string_view home = environment("HOME");
  return home.starts_with('/') ? fs::path(home) / ".cache/tessera" : fs::path();
}

fs::path own_program() { return "/proc/self/exe"; }

const char* null_device() { return "/dev/null"; }

std::optional<std::string> find_tool(std::string_view name) {
  const std::string_view path = environment("PATH");
  for (const std::string_view folder : split(path.empty() ? "/usr/bin:/bin" : path, ':')) {
    const fs::path candidate = fs::path(folder) / name;
    if (access(candidate.c_str(), X_OK) == 0 && fs::is_regular_file(candidate))
      return fs::absolute(candidate);
  }
  return std::nullopt;
}

// A statically linked program cannot load the C library's converters, but it can start iconv.
std::optional<std::string> from_cp949(const std::string& bytes) {
  const std::optional<std::string> iconv = find_tool("iconv");
  if (!iconv) return std::nullopt;
  Machine machine;
  machine.put("original", bytes);
  const Command command = {.kind = Command::Kind::kOwnStep,
                           .arguments = {*iconv, "-f", "CP949", "-t", "UTF-8", "original"},
                           .limits = kToolLimits};
  const Execution converted = machine.run(command, [] { return false; }).execution;
  return converted.outcome.succeeded() ? std::optional(converted.output) : std::nullopt;
}

Environment with_users_environment(Environment first) {
  for (char** entry = environ; *entry != nullptr; ++entry) first.emplace_back(*entry);
  return first;
}

Environment plain_environment(const std::string& work) {
  Environment variables = {"HOME=" + work, "PATH=/usr/bin:/bin"};
  if (const std::string_view libraries = environment("LD_LIBRARY_PATH"); !libraries.empty())
    variables.push_back(concat("LD_LIBRARY_PATH=", libraries));
  return variables;
}

Arguments in_shell(const std::string& command) { return {"/bin/sh", "-c", command}; }

// The supervisor raises the limit.
std::string with_judges_stack(const std::string& program, const fs::path& /*own_folder*/) {
  return program;
}

}  // namespace tessera::judge
