// Whole files, and folders that clean up after themselves. Failures are InputError.
#pragma once

#include <fcntl.h>

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

namespace tessera::judge {

// At most the first `max_bytes`.
std::string read_file(const std::filesystem::path& path, std::size_t max_bytes);

// By default it makes a new file, and leaves none if it fails.
void write_file(const std::filesystem::path& path, std::string_view content,
                int flags = O_CREAT | O_EXCL);

// The same, but it returns an errno value, or 0.
int try_to_write(const std::filesystem::path& path, std::string_view content, int flags);

class ScratchFolder {
 public:
  explicit ScratchFolder(const std::filesystem::path& parent);
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder();

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  std::filesystem::path operator/(std::string_view name) const { return path_ / name; }

 private:
  std::filesystem::path path_;
};

}  // namespace tessera::judge
