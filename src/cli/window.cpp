// For someone who double-clicks the program, or drops a solution on it: a window that stays.
#include "base/error.hpp"
#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/locale.hpp"
#include "cli/terminal.hpp"
#include "judge/core/executor.hpp"
#include "messages/cli.hpp"

namespace tessera::cli {

int run_in_window(std::vector<std::string> files) {
  std::string problem;
  int code = kExitOk;
  if (files.empty()) print(concat(say(msg::about()), "\n\n", say(msg::window_welcome()), "\n"));
  while (true) {
    try {
      if (!files.empty()) code = run_check({.problem = problem, .solutions = files});
    } catch (const judge::Interrupted&) {
      throw;
    } catch (const std::exception& error) {
      note(message_of(error));
      code = kExitError;
    }
    print(concat('\n',
                 say(files.empty() ? msg::window_asks_for_a_file() : msg::window_asks_again()),
                 "\n> "));
    flush_output();
    const std::optional<std::string> line = read_line();
    if (!line || *line == "q") return code;
    if (integer_in(*line)) {
      problem = *line;
    } else if (!line->empty()) {
      if (!files.empty()) problem.clear();
      files = {std::string(trimmed(*line, "\""))};
    }
  }
}

}  // namespace tessera::cli
