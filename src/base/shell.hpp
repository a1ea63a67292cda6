// Commands for a user to type, in a POSIX shell or in PowerShell.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/platform.hpp"

namespace tessera {

enum class Shell : std::uint8_t { kPosix, kPowerShell };
inline constexpr Shell kUsersShell = kOnWindows ? Shell::kPowerShell : Shell::kPosix;

// The text as one word, quoted only if it must be.
std::string shell_word(std::string_view text, Shell shell = kUsersShell);

struct ShellLine {
  std::vector<std::string> steps;      // Commands that come first.
  std::vector<std::string> variables;  // NAME=value, for the last command.
  std::string input;                   // On its standard input.
  std::string command;
};

std::string one_line(const ShellLine& line, Shell shell = kUsersShell);

}  // namespace tessera
