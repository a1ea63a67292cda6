#include "cli/input.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>

#include "cli/console.hpp"

namespace tessera::cli {

Input::Input(const std::string& path, std::string_view wanted)
    : name_(path == "-" ? "standard input" : path),
      descriptor_(path == "-" ? STDIN_FILENO : open(path.c_str(), O_RDONLY | O_CLOEXEC)),
      stream_(this) {
  if (descriptor_ < 0)
    throw std::system_error(errno, std::generic_category(), name_ + ": cannot open it");
  stream_.exceptions(std::ios::badbit);
  if (isatty(descriptor_) != 0) note(concat("paste ", wanted, ", then press Enter and Ctrl-D"));
}

Input::~Input() {
  if (descriptor_ != STDIN_FILENO) close(descriptor_);
}

std::streamsize Input::xsgetn(char* buffer, std::streamsize size) {
  std::streamsize done = 0;
  while (done < size) {
    const ssize_t count = read(descriptor_, buffer + done, static_cast<std::size_t>(size - done));
    if (count == 0) break;
    if (count > 0) {
      done += count;
    } else if (errno != EINTR) {
      throw std::system_error(errno, std::generic_category(), name_ + ": cannot read it");
    }
  }
  return done;
}

void note_wrong_answer(const std::string& name, std::size_t line, std::uint64_t stated,
                       std::uint64_t actual, std::string_view conditions) {
  flush_output();
  note(concat(name, ": line ", line, ": the stated answer is ", stated, ", but the true answer",
              conditions, " is ", actual));
}

}  // namespace tessera::cli
