#include "base/shell.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace tessera {
namespace {

bool is_control(char c) { return static_cast<unsigned char>(c) < ' ' || c == 0x7F; }

std::string posix_pipe(const std::string& text) {
  std::string format;
  for (const char c : text) {
    const auto byte = static_cast<unsigned char>(c);
    // A first - would be taken for an option.
    const bool is_plain = !is_control(c) && (c != '-' || !format.empty());
    format += c == '\n'               ? "\\n"
              : c == '\\' || c == '%' ? concat(c, c)
              : is_plain              ? concat(c)
                                      : concat('\\', byte / 64, byte / 8 % 8, byte % 8);
  }
  return concat("printf ", shell_word(format, Shell::kPosix), " | ");
}

// PowerShell ends the text with a line end of its own, and Windows' own pipes only ASCII unasked.
std::string powershell_pipe(std::string_view text) {
  if (text.ends_with('\n')) text.remove_suffix(1);
  std::string quoted;
  for (const char c : text) {
    quoted += c == '\n'                          ? "`n"
              : c == '`' || c == '$' || c == '"' ? concat('`', c)
              : is_control(c)                    ? concat("$([char]", static_cast<int>(c), ')')
                                                 : concat(c);
  }
  for (const char* mark : {"“", "”", "„"}) quoted = replaced(quoted, mark, concat('`', mark));
  const bool is_ascii =
      std::all_of(text.begin(), text.end(), [](char c) { return (c & 0x80) == 0; });
  return concat(is_ascii ? "" : "$OutputEncoding = [Text.UTF8Encoding]::new(); ", '"', quoted,
                "\" | ");
}

}  // namespace

std::string shell_word(std::string_view text, Shell shell) {
  const auto is_plain = [](char c) {
    return is_digit(c) || is_ascii_letter(c) || contains("/._-+", {&c, 1});
  };
  std::string word(text);
  if (!text.empty() && std::all_of(text.begin(), text.end(), is_plain)) return word;
  if (shell == Shell::kPosix) return concat('\'', replaced(word, "'", "'\\''"), '\'');
  for (const char* mark : {"'", "‘", "’", "‚", "‛"})
    word = replaced(word, mark, concat(mark, mark));
  return concat('\'', word, '\'');
}

std::string one_line(const ShellLine& line, Shell shell) {
  const bool is_posix = shell == Shell::kPosix;
  std::string text;
  for (const std::string& step : line.steps) text += concat(step, is_posix ? " && " : "; ");
  if (is_posix) text += posix_pipe(line.input);
  for (const std::string& variable : line.variables) {
    const std::size_t value = variable.find('=') + 1;
    const std::string word = shell_word(variable.substr(value), shell);
    text += is_posix ? concat(variable.substr(0, value), word, ' ')
                     : concat("$env:", variable.substr(0, value),
                              word.starts_with('\'') ? word : concat('\'', word, '\''), "; ");
  }
  return concat(text, is_posix ? "" : powershell_pipe(line.input), line.command);
}

}  // namespace tessera
