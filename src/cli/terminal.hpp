// What the console needs of its operating system. cli/posix and cli/windows each supply it.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace tessera::cli {

void set_up_streams();

// Returns an errno value, or 0. Throws judge::Interrupted if Ctrl-C comes while it waits.
int write_all(int descriptor, std::string_view text);

// Nothing unless it is a terminal that obeys escape codes. 0 if its width is not known.
std::optional<std::size_t> terminal_width(int descriptor);
bool is_terminal(int descriptor);

// From now on, Ctrl-C and its kin call note_interruption() and do not end the process.
void handle_interrupts();

// Such as ko_KR, where the environment does not say it.
std::string_view system_language();

// Whether the window would close with this program, as after a double click.
bool has_own_window();
// From standard input, in UTF-8. Nothing at its end.
std::optional<std::string> read_line();

}  // namespace tessera::cli
