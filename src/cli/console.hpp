// Standard output and error, the terminal behind them, and Ctrl-C.
#pragma once

#include <atomic>
#include <string>
#include <string_view>

#include "draw/terminal.hpp"

namespace tessera::cli {

// Buffered. Both throw if standard output cannot be written.
void print(std::string_view text);
void flush_output();
bool output_has_failed();
// On the way out after an error.
void flush_what_can_be() noexcept;

// One line on standard error, made safe to print.
void note(const Message& message);

draw::Terminal output_terminal();
// Scrolls what a terminal shows out of sight. Anywhere else it is an empty line.
void start_new_screen();

// From now on, Ctrl-C and its kin set the flag and do not end the process.
const std::atomic<bool>& catch_interrupts();
bool was_interrupted();
int interruptions();
void note_interruption();  // A signal handler may call it.

// A line on standard error that rewrites itself. It shows only on a terminal.
class ProgressLine {
 public:
  ProgressLine() = default;
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;
  ~ProgressLine();

  void show(std::string_view text);

 private:
  bool shown_ = false;
};

}  // namespace tessera::cli
