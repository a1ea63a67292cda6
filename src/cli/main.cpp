#include <csignal>
#include <exception>
#include <new>

#include "cli/commands.hpp"
#include "cli/console.hpp"

int main(int argc, char** argv) {
  using tessera::cli::note;
  // A closed pipe or a full quota is then an error from write(), and gets a message.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  try {
    const int code = tessera::cli::run(argc, argv);
    tessera::cli::flush_output();
    return code;
  } catch (const std::bad_alloc&) {
    note("out of memory");
  } catch (const std::exception& error) {
    note(error.what());
  }
  return tessera::cli::kExitError;
}
