#include "cli/console.hpp"

#include <poll.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <utility>

#include "base/environment.hpp"
#include "base/error.hpp"
#include "cli/locale.hpp"
#include "draw/layout.hpp"
#include "judge/core/executor.hpp"
#include "messages/cli.hpp"

namespace tessera::cli {
namespace {

constexpr std::size_t kNarrowest = 20;

constexpr std::size_t kOutputChunk = std::size_t{64} << 10U;

std::atomic<bool> interrupted = false;
std::atomic<int> interruptions = 0;
std::atomic<bool> output_failed = false;

std::string& pending_output() {
  static std::string text;
  return text;
}

void write_error(std::string_view text) { std::fwrite(text.data(), 1, text.size(), stderr); }

std::size_t width_of(int descriptor) {
  winsize size{};
  std::size_t width = ioctl(descriptor, TIOCGWINSZ, &size) == 0 ? size.ws_col : 0;
  if (width == 0) width = std::strtoul(std::string(environment("COLUMNS")).c_str(), nullptr, 10);
  return width == 0 ? draw::Terminal().width : std::clamp<std::size_t>(width, kNarrowest, 10000);
}

}  // namespace

// poll, unlike write, returns on a signal. After it, write makes some progress, and so returns too.
int write_all(int descriptor, std::string_view text) {
  for (const int before = interruptions; !text.empty();) {
    pollfd ready = {descriptor, POLLOUT, 0};
    const bool waited_in_vain =
        poll(&ready, 1, 0) == 0 && (interruptions != before || poll(&ready, 1, -1) < 0);
    if (waited_in_vain && interruptions != before) throw judge::Interrupted();
    if (waited_in_vain) continue;
    const ssize_t count = write(descriptor, text.data(), text.size());
    if (count < 0 && errno != EAGAIN && errno != EINTR) return errno;
    text.remove_prefix(static_cast<std::size_t>(std::max<ssize_t>(count, 0)));
  }
  return 0;
}

void print(std::string_view text) {
  static const bool kIsTerminal = isatty(STDOUT_FILENO) != 0;
  pending_output() += text;
  if (kIsTerminal || pending_output().size() >= kOutputChunk) flush_output();
}

void flush_output() {
  if (const int error = write_all(STDOUT_FILENO, std::exchange(pending_output(), {})); error != 0) {
    output_failed = true;
    throw Error(msg::cannot_write_output(system_cause(error)));
  }
}

bool output_has_failed() { return output_failed; }

void flush_what_can_be() noexcept {
  try {
    flush_output();
  } catch (...) {  // NOLINT(bugprone-empty-catch): the first error is the one to report.
  }
}

bool was_interrupted() { return interrupted; }

void note(const Message& message) {
  write_error(concat("tessera: ", printable(say(message)), '\n'));
}

draw::Terminal output_terminal() {
  const bool colour = isatty(STDOUT_FILENO) != 0 && environment("NO_COLOR").empty() &&
                      environment("TERM") != "dumb";
  return {width_of(STDOUT_FILENO), colour};
}

void start_new_screen() {
  print(output_terminal().colour ? "\x1b[H\x1b[2J" : "\n");
  flush_output();
}

const std::atomic<bool>& catch_interrupts() {
  struct sigaction action = {};
  action.sa_handler = [](int /*signal*/) {
    interrupted = true;
    ++interruptions;
  };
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
