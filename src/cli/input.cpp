#include "cli/input.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>

#include "base/error.hpp"
#include "cli/console.hpp"
#include "cli/locale.hpp"
#include "messages/cli.hpp"
#include "messages/library.hpp"

namespace tessera::cli {

Input::Input(const std::string& path, const Message& prompt)
    : name_(path == "-" ? say(msg::standard_input()) : path),
      descriptor_(path == "-" ? STDIN_FILENO : open(path.c_str(), O_RDONLY | O_CLOEXEC)),
      stream_(this) {
  if (descriptor_ < 0) throw Error(msg::cannot_open(name_, system_cause(errno)));
  stream_.exceptions(std::ios::badbit);
  if (isatty(descriptor_) != 0) note(prompt);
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
      throw Error(msg::cannot_read(name_, system_cause(errno)));
    }
  }
  return done;
}

void Input::remark(std::size_t line, const Message& message) const {
  flush_output();
  note(msg::on_line(name_, line, message));
}

}  // namespace tessera::cli
