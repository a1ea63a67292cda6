#include "judge/hosts/machine/file.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <climits>
#include <system_error>

#include "base/error.hpp"
#include "base/platform.hpp"
#include "base/utf16.hpp"
#include "messages/host.hpp"
#include "messages/library.hpp"

namespace tessera::judge {

namespace fs = std::filesystem;

namespace {

// Each byte that is not UTF-8 as the Latin-1 character, which keeps a no-break space one.
std::string from_latin1(std::string_view bytes) {
  std::string text;
  while (!bytes.empty()) {
    const CodePoint letter = first_code_point(bytes);
    append_utf8(text, letter.bytes == 0 ? static_cast<unsigned char>(bytes[0]) : letter.value);
    bytes.remove_prefix(std::max<std::size_t>(letter.bytes, 1));
  }
  return text;
}

}  // namespace

std::string decoded(std::string_view bytes) {
  const std::string text = from_unicode(bytes);
  return is_utf8(text) ? text : from_cp949(text).value_or(from_latin1(text));
}

std::string read_file(const fs::path& path, std::size_t max_bytes) {
  const Descriptor file = Descriptor::open(path, O_RDONLY, false);
  std::string content;
  std::array<char, 1U << 14U> buffer{};
  ssize_t count = 1;
  while (count > 0 && content.size() < max_bytes) {
    count = read(file.get(), buffer.data(),
                 static_cast<unsigned>(std::min(buffer.size(), max_bytes - content.size())));
    if (count > 0) content.append(buffer.data(), static_cast<std::size_t>(count));
  }
  if (count < 0) throw Error(msg::cannot_read(path.string(), system_cause(errno)));
  return content;
}

int try_to_write(const fs::path& path, std::string_view content, int flags) {
  const int descriptor = open_descriptor(path, O_WRONLY | flags);
  if (descriptor < 0) return errno;
  int error = 0;
  while (!content.empty() && error == 0) {
    const ssize_t count =
        write(descriptor, content.data(),
              static_cast<unsigned>(std::min<std::size_t>(content.size(), INT_MAX)));
    if (count < 0) error = errno;
    if (count > 0) content.remove_prefix(static_cast<std::size_t>(count));
  }
  if (close(descriptor) != 0 && error == 0) error = errno;
  if (error != 0 && (flags & O_EXCL) != 0) {
    std::error_code ignored;
    fs::remove(path, ignored);
  }
  return error;
}

void write_file(const fs::path& path, std::string_view content, int flags) {
  if (const int error = try_to_write(path, content, flags); error != 0)
    throw Error(msg::cannot_write(path.string(), system_cause(error)));
}

Descriptor::~Descriptor() {
  if (number_ >= 0) close(number_);
}

Descriptor Descriptor::open(const fs::path& path, int flags, bool waits) {
  Descriptor file(open_descriptor(path, flags, waits));
  if (file.get() < 0) throw Error(msg::cannot_open(path.string(), system_cause(errno)));
  return file;
}

std::uint64_t Descriptor::size() const {
  struct stat status = {};
  return fstat(number_, &status) == 0 ? static_cast<std::uint64_t>(status.st_size) : 0;
}

bool Descriptor::was_read() const { return lseek(number_, 0, SEEK_CUR) > 0; }

std::string Descriptor::content(std::size_t max_bytes) const {
  std::string text(std::min<std::size_t>(size(), max_bytes), '\0');
  const std::int64_t count = text.empty() ? 0 : read_at(number_, text.data(), text.size(), 0);
  text.resize(static_cast<std::size_t>(std::max<std::int64_t>(count, 0)));
  return text;
}

void Descriptor::replace_content(std::string_view text) const {
  if (!set_content(number_, text))
    throw Error(msg::cannot_write("TMPDIR", system_cause(errno == 0 ? ENOSPC : errno)));
}

void Descriptor::rewind() const { lseek(number_, 0, SEEK_SET); }

ScratchFolder::ScratchFolder(const fs::path& parent) : path_(make_private_folder(parent)) {
  if (path_.empty())
    throw Error(msg::cannot_make_scratch(parent.string(), system_cause(errno),
                                         kOnWindows ? "TMP" : "TMPDIR"));
}

bool is_script(const std::string& path) {
  return path.ends_with(".bat") || path.ends_with(".cmd") ||
         (access(path.c_str(), R_OK) == 0 && read_file(path, 2) == "#!");
}

}  // namespace tessera::judge
