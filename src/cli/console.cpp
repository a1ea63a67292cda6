#include "cli/console.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "base/environment.hpp"
#include "base/error.hpp"
#include "cli/locale.hpp"
#include "cli/terminal.hpp"
#include "draw/layout.hpp"
#include "judge/core/executor.hpp"
#include "messages/cli.hpp"

namespace tessera::cli {
namespace {

constexpr int kOutput = 1;
constexpr int kErrors = 2;
constexpr std::size_t kNarrowest = 20;

constexpr std::size_t kOutputChunk = std::size_t{64} << 10U;

std::atomic<bool> interrupted = false;
std::atomic<int> times_interrupted = 0;
std::atomic<bool> output_failed = false;

std::string& pending_output() {
  static std::string text;
  return text;
}

void write_error(std::string_view text) {
  try {
    write_all(kErrors, text);
  } catch (const judge::Interrupted&) {  // NOLINT(bugprone-empty-catch): the flag stays set.
  }
}

std::size_t width_of(int descriptor) {
  std::size_t width = terminal_width(descriptor).value_or(0);
  if (width == 0) width = std::strtoul(std::string(environment("COLUMNS")).c_str(), nullptr, 10);
  return width == 0 ? draw::Terminal().width : std::clamp<std::size_t>(width, kNarrowest, 10000);
}

}  // namespace

void print(std::string_view text) {
  static const bool kIsTerminal = is_terminal(kOutput);
  pending_output() += text;
  if (kIsTerminal || pending_output().size() >= kOutputChunk) flush_output();
}

void flush_output() {
  if (const int error = write_all(kOutput, std::exchange(pending_output(), {})); error != 0) {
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
int interruptions() { return times_interrupted; }

void note_interruption() {
  interrupted = true;
  ++times_interrupted;
}

void note(const Message& message) {
  write_error(concat("tessera: ", printable(say(message)), '\n'));
}

draw::Terminal output_terminal() {
  const bool colour =
      terminal_width(kOutput) && environment("NO_COLOR").empty() && environment("TERM") != "dumb";
  return {width_of(kOutput), colour};
}

void start_new_screen() {
  print(output_terminal().colour ? "\x1b[H\x1b[2J" : "\n");
  flush_output();
}

const std::atomic<bool>& catch_interrupts() {
  handle_interrupts();
  return interrupted;
}

ProgressLine::~ProgressLine() {
  if (shown_) write_error("\r\x1b[K");
}

void ProgressLine::show(std::string_view text) {
  if (!terminal_width(kErrors) || environment("TERM") == "dumb") return;
  // A line that wraps could not be rewritten.
  const std::size_t width = width_of(kErrors) - 1;
  std::string line = printable(text);
  for (std::size_t keep = width; draw::display_width(line) > width; --keep)
    line = printable(text, keep);
  write_error(concat('\r', line, "\x1b[K"));
  shown_ = true;
}

}  // namespace tessera::cli
