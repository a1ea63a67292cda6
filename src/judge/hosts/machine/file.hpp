// Whole files, and descriptors and folders that clean up after themselves. Failures are InputError.
#pragma once

#include <fcntl.h>

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "judge/hosts/machine/system.hpp"

namespace tessera::judge {

// At most the first `max_bytes`.
std::string read_file(const std::filesystem::path& path, std::size_t max_bytes);

// By default it makes a new file, and leaves none if it fails.
void write_file(const std::filesystem::path& path, std::string_view content,
                int flags = O_CREAT | O_EXCL);

// The same, but it returns an errno value, or 0.
int try_to_write(const std::filesystem::path& path, std::string_view content, int flags);

class Descriptor {
 public:
  explicit Descriptor(int number = -1) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor();

  static Descriptor open(const std::filesystem::path& path, int flags, bool waits = true);

  [[nodiscard]] int get() const { return number_; }
  // These are for a plain file. The offset is shared with whoever inherited it.
  [[nodiscard]] std::uint64_t size() const;
  [[nodiscard]] bool was_read() const;
  [[nodiscard]] std::string content(std::size_t max_bytes) const;
  void replace_content(std::string_view text) const;
  void rewind() const;

 private:
  int number_;
};

class ScratchFolder {
 public:
  explicit ScratchFolder(const std::filesystem::path& parent = temporary_folder());
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder() { remove_folder(path_); }

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  std::filesystem::path operator/(std::string_view name) const { return path_ / name; }

 private:
  std::filesystem::path path_;
};

// Text as people save it, in UTF-8, UTF-16 or CP949, as UTF-8.
std::string decoded(std::string_view bytes);

// Version managers put scripts on the PATH, which are slow and need the user's environment.
bool is_script(const std::string& path);

}  // namespace tessera::judge
