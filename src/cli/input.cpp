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
      descriptor_(path == "-" ? STDIN_FILENO : open(path.c_str(), O_RDONLY | O_CLOEXEC)) {
  if (descriptor_ < 0) throw Error(msg::cannot_open(name_, system_cause(errno)));
  if (isatty(descriptor_) != 0) note(prompt);
}

Input::~Input() {
  if (descriptor_ != STDIN_FILENO) close(descriptor_);
}

read::Grids Input::read(read::Grids (*reader)(read::ByteSource, std::string_view)) {
  read::Grids grids =
      reader([this](char* buffer, std::size_t size) { return fill(buffer, size); }, name_);
  for (const auto& [line, message] : grids.remarks) remark(line, message);
  return grids;
}

std::size_t Input::fill(char* buffer, std::size_t size) {
  std::size_t done = 0;
  while (done < size) {
    const ssize_t count = ::read(descriptor_, buffer + done, size - done);
    if (count == 0) break;
    if (count > 0) {
      done += static_cast<std::size_t>(count);
    } else if (errno != EINTR) {
      throw Error(msg::cannot_read(name_, system_cause(errno)));
    }
  }
  return done;
}

void Input::remark(std::size_t line, const Message& message) const {
  flush_output();
  note(line == 0 ? msg::in_text(name_, message) : msg::on_line(name_, line, message));
}

}  // namespace tessera::cli
