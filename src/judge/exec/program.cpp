#include "judge/exec/program.hpp"

#include <algorithm>
#include <csignal>
#include <cstring>

#include "base/environment.hpp"
#include "base/error.hpp"
#include "judge/exec/machine.hpp"
#include "messages/host.hpp"

namespace tessera::judge {
namespace {

namespace fs = std::filesystem;
using End = Outcome::End;

constexpr std::size_t kKeptErrorBytes = 900;
constexpr std::size_t kErrorCharacters = 300;

bool is_bad_access(const Outcome& outcome) {
  return outcome.end == End::kSignalled && (outcome.code == SIGSEGV || outcome.code == SIGBUS);
}

// What the program wrote to the stand-ins, beyond any copy of the input.
std::string written_to_files(const fs::path& run, const Input& input, const Limits& limits) {
  std::vector<fs::path> paths;
  for (const fs::directory_entry& entry : fs::directory_iterator(run)) {
    if (entry.path().filename().string().starts_with("file-") && entry.is_regular_file())
      paths.push_back(entry.path());
  }
  std::sort(paths.begin(), paths.end());
  std::string written;
  for (const fs::path& path : paths) {
    const std::string content = read_file(path, limits.output_bytes);
    written += content.substr(content.starts_with(input) ? input.size() : 0);
  }
  return written;
}

// The end is where the error is.
std::string last_lines(std::string_view errors) {
  if (errors.size() > kKeptErrorBytes) {
    errors.remove_prefix(std::min(errors.find('\n', errors.size() - kKeptErrorBytes),
                                  errors.size() - kKeptErrorBytes / 2));
  }
  return printable_lines(trimmed(errors, "\r\n"));
}

Environment judges_environment(const fs::path& run, const fs::path& work, bool supplies_files) {
  Environment variables = {"TESSERA_RUN=" + run.string(), "TMPDIR=" + work.string(),
                           "PWD=" + work.string(), "LC_ALL=C.UTF-8", "NO_COLOR=1"};
  if (supplies_files) variables.emplace_back("TESSERA_SUPPLY=1");
  return variables;
}

}  // namespace

std::string Program::in_users_terms(std::string text) const {
  return replaced(std::move(text), folder_.path().string() + '/', "");
}

Program::Attempt Program::attempt(const Arguments& arguments, const Input& input,
                                  const Limits& limits, const Unwanted& unwanted,
                                  bool supplies_files) const {
  const ScratchFolder run(folder_.path());
  const fs::path work = run / "work";
  fs::create_directory(work);
  furnish(work, input, supplies_files);
  write_file(run / "input", input);
  const Descriptor notes_file = Descriptor::open(run / "notes", O_RDONLY | O_CREAT);
  Environment variables = judges_environment(run.path(), work, supplies_files);
  for (std::string& variable : environment()) variables.push_back(std::move(variable));
  variables.insert(variables.end(), {"HOME=" + work.string(), "PATH=/usr/bin:/bin"});
  if (const std::string_view libraries = tessera::environment("LD_LIBRARY_PATH");
      !libraries.empty())
    variables.push_back(concat("LD_LIBRARY_PATH=", libraries));

  const Streams streams(run / "input", run.path());
  Execution execution = {
      .outcome = Process({arguments, variables, work}, streams, limits).finish(unwanted),
      .output = streams.output.content(limits.output_bytes),
      .errors = streams.errors.content(limits.output_bytes),
      .crash_log = notes_file.content(limits.output_bytes)};
  const Notes notes(execution.crash_log);
  Outcome& outcome = execution.outcome;
  execution.result = notes.last("result");
  if (notes.has("out-of-memory") && !outcome.succeeded()) outcome.end = End::kMemoryLimit;
  if (outcome.end == End::kSignalled) {
    execution.signal_cause = is_bad_access(outcome)
                                 ? msg::segmentation_fault()
                                 : msg::ended_by_signal(outcome.code, strsignal(outcome.code));
  }
  const bool named_a_file = notes.has("named-a-file");
  if (named_a_file && execution.output.empty() && !build_.returns_result) {
    execution.output = written_to_files(run.path(), input, limits);
    if (!execution.output.empty()) execution.remarks.push_back(msg::wrote_a_file());
  }
  interpret(notes, execution);
  const bool took_input = build_.returns_result
                              ? notes.has("result")
                              : streams.input.was_read() || notes.has("took-input");
  return {std::move(execution), took_input, named_a_file};
}

void Program::blame_machine(const Attempt& attempt, const Limits& limits) const {
  const Execution& execution = attempt.execution;
  const Outcome& outcome = execution.outcome;
  const bool answered = outcome.succeeded() && (execution.result || !execution.output.empty());
  if (answered || outcome.end == End::kCancelled || outcome.end == End::kCpuLimit) return;
  std::optional<Message> shortfall = resource_shortfall(limits, reserve_mib());
  const Notes notes(execution.crash_log);
  const bool may_be_the_stack =
      is_bad_access(outcome) ? !notes.has("not-the-stack")
                             : !outcome.succeeded() && !attempt.took_input && !notes.has("error");
  if (!shortfall && may_be_the_stack) shortfall = stack_shortfall();
  if (shortfall) throw Error(msg::failed_under_limit(*shortfall));
}

Execution Program::run(const Input& input, const Limits& limits, const Unwanted& unwanted) {
  const bool known_to_need_files = needs_files_;
  Attempt chosen = attempt(command(limits), input, limits, unwanted, known_to_need_files);
  bool supplied = known_to_need_files;
  if (!supplied && may_want_files(chosen) && !unwanted()) {
    Attempt again = attempt(command(limits), input, limits, unwanted, true);
    const auto seen = [](const Execution& execution) {
      return std::tie(execution.outcome.end, execution.output, execution.result,
                      execution.crash_log);
    };
    supplied = seen(again.execution) != seen(chosen.execution) && !unwanted();
    if (supplied) chosen = std::move(again);
  }
  if (supplied) {
    needs_files_ = true;
    chosen.execution.remarks.insert(chosen.execution.remarks.begin(), msg::read_a_file());
  }
  blame_machine(chosen, limits);
  return std::move(chosen.execution);
}

Crash Program::read_crash(const Run& run, const Limits& limits) {
  const Notes notes(run.crash_log);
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
