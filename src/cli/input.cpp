#include "cli/input.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <climits>

#include "base/error.hpp"
#include "base/platform.hpp"
#include "cli/console.hpp"
#include "cli/locale.hpp"
#include "cli/terminal.hpp"
#include "judge/hosts/machine/system.hpp"
#include "messages/cli.hpp"
#include "messages/library.hpp"

namespace tessera::cli {

constexpr off_t kLargeFile = off_t{128} << 10U;

Input::Input(const std::string& path, const Message& prompt)
    : name_(path == "-" ? say(msg::standard_input()) : path),
      descriptor_(path == "-" ? STDIN_FILENO : judge::open_descriptor(path, O_RDONLY)) {
  if (descriptor_ < 0) throw Error(msg::cannot_open(name_, system_cause(errno)));
  if (is_terminal(descriptor_))
    note(kOnWindows ? Message::of(replaced(say(prompt), "Ctrl-D", "Ctrl-Z + Enter")) : prompt);
}

Input::~Input() {
  if (descriptor_ != STDIN_FILENO) close(descriptor_);
}

read::Grids Input::read(read::Grids (*reader)(read::ByteSource, std::string_view), int threads) {
  // Threads can share a file, but not a pipe. Standard input may start in the middle of one.
  struct stat status{};
  const bool is_file = fstat(descriptor_, &status) == 0 && S_ISREG(status.st_mode);
  const off_t start =
      is_file && status.st_size >= kLargeFile ? lseek(descriptor_, 0, SEEK_CUR) : -1;
  const bool shared = start >= 0 && start < status.st_size;
  const auto read = [&](std::uint64_t offset, char* buffer, std::size_t size) {
    return fill(shared ? std::optional(start + static_cast<off_t>(offset)) : std::nullopt, buffer,
                size);
  };
  read::Grids grids = reader(
      {read, shared ? static_cast<std::uint64_t>(status.st_size - start) : 0, threads}, name_);
  if (shared) lseek(descriptor_, 0, SEEK_END);
  for (const auto& [line, message] : grids.remarks) remark(line, message);
  return grids;
}

std::string Input::text(std::size_t bytes) const {
  std::string text(bytes, '\0');
  text.resize(fill(std::nullopt, text.data(), bytes));
  return text;
}

std::size_t Input::fill(std::optional<off_t> offset, char* buffer, std::size_t size) const {
  std::size_t done = 0;
  while (done < size) {
    const auto wanted = static_cast<unsigned>(std::min<std::size_t>(size - done, INT_MAX));
    const std::int64_t count = offset ? judge::read_at(descriptor_, buffer + done, wanted,
                                                       static_cast<std::uint64_t>(*offset) + done)
                                      : ::read(descriptor_, buffer + done, wanted);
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
