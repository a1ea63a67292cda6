#include <exception>

#include "base/error.hpp"
#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/terminal.hpp"
#include "judge/core/executor.hpp"
#include "messages/cli.hpp"

int main(int argc, char** argv) {
  tessera::cli::set_up_streams();
  try {
    const int code = tessera::cli::run({argv + (argc > 0 ? 1 : 0), argv + argc});
    tessera::cli::flush_output();
    return code;
  } catch (const tessera::judge::Interrupted&) {
    tessera::cli::note(tessera::msg::interrupted());
    return tessera::cli::kExitInterrupted;
  } catch (const std::exception& error) {
    tessera::cli::flush_what_can_be();
    tessera::cli::note(tessera::message_of(error));
  }
  return tessera::cli::kExitError;
}
