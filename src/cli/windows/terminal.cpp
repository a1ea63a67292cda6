#include "cli/terminal.hpp"

#include <fcntl.h>
#include <io.h>

#include <algorithm>
#include <array>

#include "cli/console.hpp"
#include "judge/hosts/windows/api.hpp"

// No shell expands *.py here, so MinGW's start-up code is asked to.
// NOLINTNEXTLINE(bugprone-reserved-identifier,readability-identifier-naming,misc-use-internal-linkage)
int _dowildcard = -1;

namespace tessera::cli {

using judge::handle_of;

// At a console, text mode lets Ctrl-Z end the input.
void set_up_streams() {
  if (!is_terminal(0)) _setmode(0, _O_BINARY);
}

// A console takes UTF-16, whatever its code page. Files and pipes get UTF-8.
int write_all(int descriptor, std::string_view text) {
  constexpr std::size_t kMostAtOnce = std::size_t{1} << 20U;
  DWORD count = 0;
  if (is_terminal(descriptor)) {
    const std::wstring letters = judge::wide(replaced(std::string(text), "\n", "\r\n"));
    const auto size = static_cast<DWORD>(letters.size());
    return WriteConsoleW(handle_of(descriptor), letters.data(), size, &count, nullptr) != 0
               ? 0
               : judge::last_errno();
  }
  for (; !text.empty(); text.remove_prefix(count)) {
    const auto size = static_cast<DWORD>(std::min(text.size(), kMostAtOnce));
    if (WriteFile(handle_of(descriptor), text.data(), size, &count, nullptr) == 0)
      return GetLastError() == ERROR_NO_DATA ? EPIPE : judge::last_errno();
  }
  return 0;
}

bool is_terminal(int descriptor) {
  DWORD mode = 0;
  return GetConsoleMode(handle_of(descriptor), &mode) != 0;
}

std::optional<std::size_t> terminal_width(int descriptor) {
  HANDLE console = handle_of(descriptor);
  DWORD mode = 0;
  CONSOLE_SCREEN_BUFFER_INFO screen{};
  if (GetConsoleMode(console, &mode) == 0 || GetConsoleScreenBufferInfo(console, &screen) == 0 ||
      SetConsoleMode(console, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) == 0)
    return std::nullopt;
  return screen.srWindow.Right - screen.srWindow.Left + 1;
}

void handle_interrupts() {
  SetConsoleCtrlHandler(
      [](DWORD event) {
        note_interruption();
        // The process ends when this returns, so it first gets a moment to clean up.
        if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) Sleep(3000);
        return TRUE;
      },
      TRUE);
}

std::string_view system_language() {
  return PRIMARYLANGID(GetUserDefaultUILanguage()) == LANG_KOREAN ? "ko" : "en";
}

bool has_own_window() {
  std::array<DWORD, 2> processes{};
  return is_terminal(0) && GetConsoleProcessList(processes.data(), 2) == 1;
}

std::optional<std::string> read_line() {
  std::array<wchar_t, 4096> line{};
  DWORD count = 0;
  if (ReadConsoleW(handle_of(0), line.data(), line.size(), &count, nullptr) == 0 || count == 0 ||
      line[0] == L'\x1A')
    return std::nullopt;
  return std::string(trimmed(judge::narrow({line.data(), count}), kWhiteSpace));
}

}  // namespace tessera::cli
