#include "cli/console.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>

#include "base/environment.hpp"
#include "base/error.hpp"
#include "cli/locale.hpp"
#include "draw/layout.hpp"
#include "messages/cli.hpp"

namespace tessera::cli {
namespace {

constexpr std::size_t kNarrowest = 20;

std::atomic<bool> interrupted = false;

[[noreturn]] void fail_to_write() { throw Error(msg::cannot_write_output(system_cause(errno))); }

void write_error(std::string_view text) { std::fwrite(text.data(), 1, text.size(), stderr); }

std::size_t width_of(int descriptor) {
  winsize size{};
  std::size_t width = ioctl(descriptor, TIOCGWINSZ, &size) == 0 ? size.ws_col : 0;
  if (width == 0) width = std::strtoul(std::string(environment("COLUMNS")).c_str(), nullptr, 10);
  return width == 0 ? draw::Terminal().width : std::clamp<std::size_t>(width, kNarrowest, 10000);
}

}  // namespace

void print(std::string_view text) {
  if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size()) fail_to_write();
}

void flush_output() {
  if (std::fflush(stdout) != 0) fail_to_write();
}

void note(const Message& message) {
  write_error(concat("tessera: ", printable(say(message)), '\n'));
}

draw::Terminal output_terminal() {
  const bool colour = isatty(STDOUT_FILENO) != 0 && environment("NO_COLOR").empty() &&
                      environment("TERM") != "dumb";
  return {width_of(STDOUT_FILENO), colour};
}

const std::atomic<bool>& catch_interrupts() {
  struct sigaction action = {};
  action.sa_handler = [](int /*signal*/) { interrupted = true; };
  action.sa_flags = SA_RESTART;
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    struct sigaction before = {};
    sigaction(signal, &action, &before);
    if (signal == SIGHUP && before.sa_handler == SIG_IGN)
      sigaction(signal, &before, nullptr);  // nohup.
  }
  return interrupted;
}

ProgressLine::~ProgressLine() {
  if (shown_) write_error("\r\x1b[K");
}

void ProgressLine::show(std::string_view text) {
  if (isatty(STDERR_FILENO) == 0 || environment("TERM") == "dumb") return;
  // A line that wraps could not be rewritten.
  const std::size_t width = width_of(STDERR_FILENO) - 1;
  std::string line = printable(text);
  for (std::size_t keep = width; draw::display_width(line) > width; --keep)
    line = printable(text, keep);
  write_error(concat('\r', line, "\x1b[K"));
  shown_ = true;
}

}  // namespace tessera::cli
