#include "cli/terminal.hpp"

#include <poll.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <csignal>

#include "cli/console.hpp"
#include "judge/core/executor.hpp"

namespace tessera::cli {

// A closed pipe or a full quota is then an error from write(), and gets a message.
void set_up_streams() {
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
}

// poll, unlike write, returns on a signal. After it, write makes some progress, and so returns too.
int write_all(int descriptor, std::string_view text) {
  for (const int before = interruptions(); !text.empty();) {
    pollfd ready = {descriptor, POLLOUT, 0};
    const bool waited_in_vain =
        poll(&ready, 1, 0) == 0 && (interruptions() != before || poll(&ready, 1, -1) < 0);
    if (waited_in_vain && interruptions() != before) throw judge::Interrupted();
    if (waited_in_vain) continue;
    const ssize_t count = write(descriptor, text.data(), text.size());
    if (count < 0 && errno != EAGAIN && errno != EINTR) return errno;
    text.remove_prefix(static_cast<std::size_t>(std::max<ssize_t>(count, 0)));
  }
  return 0;
}

bool is_terminal(int descriptor) { return isatty(descriptor) != 0; }

std::optional<std::size_t> terminal_width(int descriptor) {
  winsize size{};
  if (!is_terminal(descriptor)) return std::nullopt;
  return ioctl(descriptor, TIOCGWINSZ, &size) == 0 ? size.ws_col : 0;
}

void handle_interrupts() {
  struct sigaction action = {};
  action.sa_handler = [](int /*signal*/) { note_interruption(); };
  action.sa_flags = SA_RESTART;
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    struct sigaction before = {};
    sigaction(signal, &action, &before);
    if (signal == SIGHUP && before.sa_handler == SIG_IGN)
      sigaction(signal, &before, nullptr);  // nohup.
  }
}

std::string_view system_language() { return ""; }

bool has_own_window() { return false; }

std::optional<std::string> read_line() { return std::nullopt; }

}  // namespace tessera::cli
