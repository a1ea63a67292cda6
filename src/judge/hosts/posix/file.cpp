#include "judge/hosts/posix/file.hpp"

#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdlib>
#include <system_error>

#include "base/environment.hpp"
#include "base/error.hpp"
#include "messages/host.hpp"
#include "messages/library.hpp"

namespace tessera::judge {

namespace fs = std::filesystem;

std::string read_file(const fs::path& path, std::size_t max_bytes) {
  const Descriptor file = Descriptor::open(path, O_RDONLY | O_NONBLOCK);
  std::string content;
  std::array<char, 1U << 14U> buffer{};
  ssize_t count = 1;
  while (count > 0 && content.size() < max_bytes) {
    count = read(file.get(), buffer.data(), std::min(buffer.size(), max_bytes - content.size()));
    if (count > 0) content.append(buffer.data(), static_cast<std::size_t>(count));
  }
  if (count < 0) throw Error(msg::cannot_read(path.string(), system_cause(errno)));
  return content;
}

int try_to_write(const fs::path& path, std::string_view content, int flags) {
  const int descriptor = open(path.c_str(), O_WRONLY | O_CLOEXEC | flags, 0666);
  if (descriptor < 0) return errno;
  int error = 0;
  while (!content.empty() && error == 0) {
    const ssize_t count = write(descriptor, content.data(), content.size());
    if (count < 0) error = errno;
    if (count > 0) content.remove_prefix(static_cast<std::size_t>(count));
  }
  if (close(descriptor) != 0 && error == 0) error = errno;
  if (error != 0 && (flags & O_EXCL) != 0) unlink(path.c_str());
  return error;
}

void write_file(const fs::path& path, std::string_view content, int flags) {
  if (const int error = try_to_write(path, content, flags); error != 0)
    throw Error(msg::cannot_write(path.string(), system_cause(error)));
}

Descriptor::~Descriptor() {
  if (number_ >= 0) close(number_);
}

Descriptor Descriptor::open(const fs::path& path, int flags) {
  Descriptor file(::open(path.c_str(), flags | O_CLOEXEC, 0600));
  if (file.get() < 0) throw Error(msg::cannot_open(path.string(), system_cause(errno)));
  return file;
}

std::pair<Descriptor, Descriptor> Descriptor::connected_pair() {
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()) != 0)
    throw Error(msg::cannot_open("socket", system_cause(errno)));
  return {Descriptor(ends[0]), Descriptor(ends[1])};
}

std::uint64_t Descriptor::size() const {
  struct stat status = {};
  return fstat(number_, &status) == 0 ? static_cast<std::uint64_t>(status.st_size) : 0;
}

bool Descriptor::was_read() const { return lseek(number_, 0, SEEK_CUR) > 0; }

std::string Descriptor::content(std::size_t max_bytes) const {
  std::string text(std::min<std::size_t>(size(), max_bytes), '\0');
  const ssize_t count = text.empty() ? 0 : pread(number_, text.data(), text.size(), 0);
  text.resize(static_cast<std::size_t>(std::max<ssize_t>(count, 0)));
  return text;
}

void Descriptor::replace_content(std::string_view text) const {
  const auto length = static_cast<off_t>(text.size());
  if ((!text.empty() && pwrite(number_, text.data(), text.size(), 0) != length) ||
      (size() != text.size() && ftruncate(number_, length) != 0))
    throw Error(msg::cannot_write("TMPDIR", system_cause(errno == 0 ? ENOSPC : errno)));
}

void Descriptor::rewind() const { lseek(number_, 0, SEEK_SET); }

ScratchFolder::ScratchFolder()
    : ScratchFolder(environment("TMPDIR").empty() ? "/tmp" : environment("TMPDIR")) {}

ScratchFolder::ScratchFolder(const fs::path& parent) {
  std::string name = fs::absolute(parent / "tessera-XXXXXX").string();
  if (mkdtemp(name.data()) == nullptr)
    throw Error(msg::cannot_make_scratch(parent.string(), system_cause(errno)));
  path_ = fs::canonical(name);  // As runtimes name their files.
}

ScratchFolder::~ScratchFolder() {
  std::error_code error;
  fs::remove_all(path_, error);
  if (!error) return;
  // A program may have locked a folder.
  fs::permissions(path_, fs::perms::owner_all, error);
  for (fs::recursive_directory_iterator entry(path_, error); entry != fs::end(entry);
       entry.increment(error)) {
    if (fs::is_directory(entry->symlink_status(error)))
      fs::permissions(*entry, fs::perms::owner_all, error);
  }
  fs::remove_all(path_, error);
}

std::optional<std::string> find_tool(std::string_view name) {
  const std::string_view path = environment("PATH");
  for (const std::string_view folder : split(path.empty() ? "/usr/bin:/bin" : path, ':')) {
    const fs::path candidate = fs::path(folder) / name;
    if (access(candidate.c_str(), X_OK) == 0 && fs::is_regular_file(candidate))
      return fs::absolute(candidate);
  }
  return std::nullopt;
}

bool is_script(const std::string& path) {
  return access(path.c_str(), R_OK) == 0 && read_file(path, 2) == "#!";
}

}  // namespace tessera::judge
