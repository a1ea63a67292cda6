#include "judge/core/driven_program.hpp"

#include <algorithm>
#include <tuple>

#include "messages/host.hpp"

namespace tessera::judge {
namespace {

constexpr std::size_t kKeptErrorBytes = 900;
constexpr std::size_t kErrorCharacters = 300;

// The end is where the error is.
std::string last_lines(std::string_view errors) {
  if (errors.size() > kKeptErrorBytes) {
    errors.remove_prefix(std::min(errors.find('\n', errors.size() - kKeptErrorBytes),
                                  errors.size() - kKeptErrorBytes / 2));
  }
  return printable_lines(trimmed(errors, "\r\n"));
}

}  // namespace

DrivenProgram::Attempt DrivenProgram::with_notes_read(
    Execution execution, bool read_standard_input,
    const std::function<std::string()>& written) const {
  const Notes notes(execution.driver_log);
  execution.result = notes.last("result");
  if (notes.has("out-of-memory") && !execution.outcome.succeeded())
    execution.outcome.end = Outcome::End::kMemoryLimit;
  const bool named_a_file = notes.has("named-a-file");
  if (named_a_file && execution.output.empty() && !build_.returns_result) {
    execution.output = written();
    if (!execution.output.empty()) execution.remarks.push_back(msg::wrote_a_file());
  }
  interpret(notes, execution);
  const bool took_input =
      build_.returns_result ? notes.has("result") : read_standard_input || notes.has("took-input");
  return {std::move(execution), took_input, named_a_file};
}

DrivenProgram::Attempt DrivenProgram::with_files_as_needed(
    const std::function<Attempt(bool)>& attempt, const Unwanted& unwanted) {
  bool supplied = needs_files_;
  Attempt chosen = attempt(supplied);
  if (!supplied && may_want_files(chosen) && !unwanted()) {
    Attempt again = attempt(true);
    const auto seen = [](const Execution& execution) {
      return std::tie(execution.outcome.end, execution.output, execution.result,
                      execution.driver_log);
    };
    supplied = seen(again.execution) != seen(chosen.execution) && !unwanted();
    if (supplied) chosen = std::move(again);
  }
  if (supplied) {
    needs_files_ = true;
    chosen.execution.remarks.insert(chosen.execution.remarks.begin(), msg::read_a_file());
  }
  return chosen;
}

Crash DrivenProgram::read_crash(const Run& run, const Limits& limits) {
  const Notes notes(run.driver_log);
  Crash crash = {.error = std::string(notes.last("error").value_or("")), .errors = run.errors};
  for (const std::string_view frame : notes.all("frame")) {
    const std::size_t tab = std::min(frame.find('\t'), frame.size());
    crash.frames.push_back({std::string(trimmed(frame.substr(tab))),
                            static_cast<int>(integer_in(frame.substr(0, tab)).value_or(0))});
  }
  complete(run, limits, crash);
  crash.error = printable(in_users_terms(std::move(crash.error)), kErrorCharacters);
  crash.errors = last_lines(in_users_terms(std::move(crash.errors)));
  for (Frame& frame : crash.frames) frame.function = printable(frame.function, kErrorCharacters);
  return crash;
}

}  // namespace tessera::judge
