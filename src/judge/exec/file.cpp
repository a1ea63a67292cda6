#include "judge/exec/file.hpp"

#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdlib>
#include <system_error>

#include "base/error.hpp"
#include "messages/host.hpp"
#include "messages/library.hpp"

namespace tessera::judge {

namespace fs = std::filesystem;

std::string read_file(const fs::path& path, std::size_t max_bytes) {
  const int descriptor = open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK);
  if (descriptor < 0) throw Error(msg::cannot_open(path.string(), system_cause(errno)));
  std::string content;
  std::array<char, 1U << 14U> buffer{};
  ssize_t count = 1;
  while (count > 0 && content.size() < max_bytes) {
    count = read(descriptor, buffer.data(), std::min(buffer.size(), max_bytes - content.size()));
    if (count > 0) content.append(buffer.data(), static_cast<std::size_t>(count));
  }
  const int error = errno;
  close(descriptor);
  if (count < 0) throw Error(msg::cannot_read(path.string(), system_cause(error)));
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

ScratchFolder::ScratchFolder(const fs::path& parent) {
  std::string name = fs::absolute(parent / "tessera-XXXXXX").string();
  if (mkdtemp(name.data()) == nullptr)
    throw Error(msg::cannot_make_scratch(parent.string(), system_cause(errno)));
  path_ = name;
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

}  // namespace tessera::judge
