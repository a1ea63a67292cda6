#include "judge/process/file.hpp"

#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdlib>
#include <system_error>

namespace tessera::judge {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void fail(int error, const fs::path& path, std::string_view what) {
  throw std::system_error(error, std::generic_category(),
                          path.string() + ": cannot " + std::string(what));
}

}  // namespace

std::string read_file(const fs::path& path, std::size_t max_bytes) {
  const int descriptor = open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK);
  if (descriptor < 0) fail(errno, path, "open it");
  std::string content;
  std::array<char, 1U << 14U> buffer{};
  ssize_t count = 1;
  while (count > 0 && content.size() < max_bytes) {
    count = read(descriptor, buffer.data(), std::min(buffer.size(), max_bytes - content.size()));
    if (count > 0) content.append(buffer.data(), static_cast<std::size_t>(count));
  }
  const int error = errno;
  close(descriptor);
  if (count < 0) fail(error, path, "read it");
  return content;
}

void write_file(const fs::path& path, std::string_view content, int flags) {
  const int descriptor = open(path.c_str(), O_WRONLY | O_CLOEXEC | flags, 0666);
  if (descriptor < 0) fail(errno, path, "write it");
  int error = 0;
  while (!content.empty() && error == 0) {
    const ssize_t count = write(descriptor, content.data(), content.size());
    if (count < 0) error = errno;
    if (count > 0) content.remove_prefix(static_cast<std::size_t>(count));
  }
  if (close(descriptor) != 0 && error == 0) error = errno;
  if (error == 0) return;
  if ((flags & O_EXCL) != 0) unlink(path.c_str());
  fail(error, path, "write it");
}

ScratchFolder::ScratchFolder(const fs::path& parent) {
  std::string name = fs::absolute(parent / "tessera-XXXXXX").string();
  if (mkdtemp(name.data()) == nullptr) fail(errno, parent, "make a scratch folder in it");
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
