#include "cli/files.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <chrono>
#include <filesystem>
#include <optional>
#include <thread>

#include "base/error.hpp"
#include "cli/console.hpp"
#include "cli/terminal.hpp"
#include "judge/core/executor.hpp"
#include "judge/hosts/machine/file.hpp"
#include "messages/cli.hpp"
#include "messages/library.hpp"

namespace tessera::cli {

namespace fs = std::filesystem;

namespace {

constexpr int kMostLinks = 40;

void throw_unless_zero(int error) {
  if (error != 0) throw std::system_error(error, std::generic_category());
}

struct Destination {
  fs::path path;                  // Past all links, even one to a file that does not exist yet.
  std::optional<int> descriptor;  // For /dev/stdout and its kin: one that this process has open.
  bool is_plain_file = false;     // By its own name, so that it can be replaced.
};

Destination destination_of(const std::string& name) {
  fs::path path = fs::absolute(name);
  for (int links = 0; links < kMostLinks; ++links) {
    path = fs::weakly_canonical(path.parent_path()) / path.filename();
    const fs::path folder = path.parent_path();
    if (folder.filename() == "fd" &&
        (folder == "/dev/fd" || folder.string().starts_with("/proc/"))) {
      const bool is_own = folder == "/dev/fd" || folder == fs::weakly_canonical("/proc/self/fd");
      const std::optional<std::int64_t> number = integer_in(path.filename().string());
      return {path, is_own && number ? std::optional(static_cast<int>(*number)) : std::nullopt};
    }
    const fs::file_status status = fs::symlink_status(path);
    if (!fs::is_symlink(status))
      return {path, {}, !fs::exists(status) || fs::is_regular_file(status)};
    path = folder / fs::read_symlink(path);
  }
  throw std::system_error(ELOOP, std::generic_category());
}

// A pipe, a device or an open descriptor cannot be replaced, only written to.
void write_straight(const Destination& to, std::string_view content) {
  if (to.descriptor) return throw_unless_zero(write_all(*to.descriptor, content));
  int number = -1;
  // A named pipe opens once it has a reader. Waiting for one here lets Ctrl-C through.
  while ((number = judge::open_descriptor(to.path, O_WRONLY | O_APPEND, false)) < 0) {
    const int error = errno;
    if (error != ENXIO || !fs::is_fifo(to.path)) throw_unless_zero(error);
    if (was_interrupted()) throw judge::Interrupted();
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
  const judge::Descriptor file(number);
  throw_unless_zero(write_all(file.get(), content));
}

// Files written beside their places, which are removed unless they were renamed.
class Staged {
 public:
  Staged() = default;
  Staged(const Staged&) = delete;
  Staged& operator=(const Staged&) = delete;
  ~Staged() {
    std::error_code gone;
    for (const auto& rename : renames_) fs::remove(rename.first, gone);
  }

  void add(const fs::path& target, std::string_view content) {
    const fs::file_status status = fs::status(target);
    if (fs::exists(status) && access(target.string().c_str(), W_OK) != 0) throw_unless_zero(errno);
    const fs::path staged =
        target.parent_path() / concat(".tessera-", getpid(), '-', renames_.size());
    throw_unless_zero(judge::try_to_write(staged, content, O_CREAT | O_EXCL));
    renames_.emplace_back(staged, target);
    if (fs::exists(status)) fs::permissions(staged, status.permissions());
  }

  void rename_all(std::string& failing) {
    for (const auto& [staged, target] : renames_) {
      failing = target.string();
      fs::rename(staged, target);
    }
  }

 private:
  std::vector<std::pair<fs::path, fs::path>> renames_;
};

}  // namespace

void replace_files(const std::vector<OutputFile>& files) {
  std::string failing;
  try {
    Staged staged;
    for (const auto& [path, content] : files) {
      failing = path;
      const Destination to = destination_of(path);
      to.is_plain_file ? staged.add(to.path, content) : write_straight(to, content);
    }
    staged.rename_all(failing);
  } catch (const std::system_error& error) {
    throw Error(msg::cannot_write(failing, system_cause(error.code().value())));
  }
}

void require_writable(const std::string& path) {
  try {
    const Destination to = destination_of(path);
    if (fs::is_directory(to.path)) throw_unless_zero(EISDIR);
    if (to.is_plain_file) Staged().add(to.path, "");
  } catch (const std::system_error& error) {
    throw Error(msg::cannot_write(path, system_cause(error.code().value())));
  }
}

void require_writable_folder(const std::string& folder) {
  try {
    fs::path nearest = fs::absolute(folder);
    while (!fs::exists(nearest) && nearest.has_relative_path()) nearest = nearest.parent_path();
    Staged().add(nearest / ".tessera", "");
  } catch (const std::system_error& error) {
    throw Error(msg::cannot_write(folder, system_cause(error.code().value())));
  }
}

bool are_one_file(const std::string& first, const std::string& second) {
  if (first.empty() || second.empty()) return false;
  try {
    const Destination a = destination_of(first);
    const Destination b = destination_of(second);
    std::error_code missing;
    return first == second || ((a.is_plain_file || b.is_plain_file) &&
                               (a.path == b.path || fs::equivalent(first, second, missing)));
  } catch (const std::system_error&) {
    return false;  // Writing will name the cause.
  }
}

void refuse_to_overwrite(const std::string& output, const std::string& input) {
  std::error_code missing;
  if (!output.empty() && !input.empty() &&
      fs::equivalent(output, input == "-" ? "/dev/stdin" : input, missing) &&
      fs::is_regular_file(output)) {
    throw Error(msg::output_is_input(output));
  }
}

}  // namespace tessera::cli
