#include "judge/languages/program.hpp"

#include <algorithm>
#include <tuple>

#include "base/environment.hpp"
#include "base/error.hpp"
#include "base/shell.hpp"
#include "judge/core/trace.hpp"
#include "judge/languages/calls.hpp"
#include "judge/source/code.hpp"
#include "messages/host.hpp"

namespace tessera::judge {
namespace {

constexpr std::size_t kKeptErrorBytes = 900;
constexpr std::uint64_t kShellsStackBytes = std::uint64_t{8} << 20U;
constexpr std::size_t kErrorCharacters = 300;

// The end is where the error is.
std::string last_lines(std::string_view errors) {
  if (errors.size() > kKeptErrorBytes) {
    errors.remove_prefix(std::min(errors.find('\n', errors.size() - kKeptErrorBytes),
                                  errors.size() - kKeptErrorBytes / 2));
  }
  return printable_lines(trimmed(errors, "\r\n"));
}

// A failed build that blames no line may be the fault of the tools.
void run_self_test(const Workspace& failed) {
  const Language& language = language_of(failed.submission);
  Workspace workspace({.name = failed.submission.name,
                       .extension = failed.submission.extension,
                       .source = std::string(language.self_test),
                       .folder = failed.submission.folder,
                       .sanitize = failed.submission.sanitize,
                       .dialect = failed.submission.dialect},
                      failed.host, failed.cancelled());
  try {
    language.build(workspace);
  } catch (const CompileError& error) {
    const std::string messages = workspace.in_users_terms(error.message.in(Locale::kEnglish));
    throw Error(msg::tool_failed(workspace.tools.back(), printable(messages, kErrorCharacters)));
  }
}

}  // namespace

std::unique_ptr<Executor> build_program(Submission submission, std::unique_ptr<Host> host,
                                        const Unwanted& cancelled) {
  auto workspace = std::make_unique<Workspace>(std::move(submission), *host, cancelled);
  Runnable runnable;
  try {
    runnable = language_of(workspace->submission).build(*workspace);
    runnable.environment = workspace->environment;
    runnable.reserve_mib = workspace->reserve_mib;
  } catch (const CompileError& error) {
    workspace->record(error);
    if (error.message.id().empty() && workspace->build.faulty_lines.empty())
      run_self_test(*workspace);
  }
  Build build = workspace->build;
  return std::make_unique<Program>(std::move(host), std::move(build), std::move(runnable),
                                   std::move(workspace));
}

Program::Program(std::unique_ptr<Host> host, Build build, Runnable runnable,
                 std::unique_ptr<Workspace> workspace)
    : host_(std::move(host)),
      workspace_(std::move(workspace)),
      build_(std::move(build)),
      runnable_(std::move(runnable)) {
  if (runnable_.warm_command.empty() || !host_->keeps_warm(runnable_.warm_command[0])) warm_.stop();
}

Command Program::command_of(Arguments arguments, const Input& input, const Limits& limits) const {
  if (!runnable_.heap_flag.empty()) {
    const auto mib = std::clamp<std::uint64_t>(limits.memory_mib, 64, 16384);
    arguments.insert(arguments.begin() + 1, concat(runnable_.heap_flag, mib, 'm'));
  }
  return {.arguments = std::move(arguments),
          .environment = runnable_.environment,
          .limits = limits,
          .reserve_mib = runnable_.reserve_mib,
          .input = runnable_.drivers_input ? runnable_.drivers_input(input) : input,
          .supplies_files = needs_files_,
          .uses_process_stack = runnable_.uses_process_stack};
}

Reply Program::attempt(const Command& command, const Unwanted& unwanted) const {
  Reply reply = host_->run(command, unwanted);
  Execution& execution = reply.execution;
  const Notes notes(execution.driver_log);
  if (const auto fault = notes.last("driver-fault"))
    throw Error(msg::driver_fault(printable(*fault, kErrorCharacters)));
  execution.result = notes.last("result");
  if (runnable_.uses_process_stack && execution.outcome.peak_bytes > kShellsStackBytes)
    may_need_stack_ = true;
  if (notes.has("out-of-memory") && !execution.outcome.succeeded())
    execution.outcome.end = Outcome::End::kMemoryLimit;
  if (command.supplies_files) execution.remarks.push_back(msg::read_a_file());
  if (execution.output.empty() && !reply.written.empty() && !build_.returns_result) {
    execution.output = reply.written;
    execution.remarks.push_back(msg::wrote_a_file());
  }
  reply.read_input =
      build_.returns_result ? notes.has("result") : reply.read_input || notes.has("took-input");
  if (runnable_.interpret) runnable_.interpret(notes, execution);
  return reply;
}

Execution Program::run_afresh(const Input& input, const Limits& limits, const Unwanted& unwanted) {
  Command command = command_of(runnable_.command, input, limits);
  Reply reply = attempt(command, unwanted);
  const bool may_want_files =
      !command.supplies_files && !reply.read_input &&
      (!runnable_.has_driver || Notes(reply.execution.driver_log).has("named-a-file"));
  if (may_want_files && !unwanted()) {
    command.supplies_files = true;
    Reply supplied = attempt(command, unwanted);
    const auto seen = [](const Execution& execution) {
      return std::tie(execution.outcome.end, execution.output, execution.result,
                      execution.driver_log);
    };
    // With no driver to see it open a file, two runs may differ for other reasons.
    const bool is_helped = runnable_.has_driver || supplied.execution.outcome.succeeded();
    if (is_helped && seen(supplied.execution) != seen(reply.execution) && !unwanted()) {
      needs_files_ = true;
      reply = std::move(supplied);
    }
  }
  host_->vouch_for(command, reply);
  reply.execution.ignored_input = !reply.read_input && !needs_files_ && !build_.returns_result &&
                                  !trimmed(input, kWhiteSpace).empty() &&
                                  reply.execution.outcome.succeeded();
  if (reply.execution.ignored_input && has_word(build_.source, "solution"))
    reply.execution.remarks.push_back(msg::solution_is_not_called());
  return std::move(reply.execution);
}

Execution Program::run(const Input& input, const Limits& limits, const Unwanted& unwanted) {
  const auto warm = [&](const Limits& share) {
    Command command = command_of(runnable_.warm_command, input, limits);
    command.kind = Command::Kind::kWarmRun;
    command.limits = share;
    return attempt(command, unwanted).execution;
  };
  return warm_.run(input, limits, unwanted,
                   {[&] { return run_afresh(input, limits, unwanted); }, warm});
}

Execution Program::invoke(const Invocation& invocation, const Limits& limits,
                          const Unwanted& unwanted) {
  Command command = command_of(runnable_.command + invocation.arguments, invocation.input, limits);
  command.files = invocation.files;
  command.supplies_files = false;
  return attempt(command, unwanted).execution;
}

void Program::foresee(const std::vector<Input>& inputs,
                      const std::function<bool(const Input&)>& known) {
  host_->foresee(inputs, known);
}

Rerun Program::rerun() const {
  return [this](const Arguments& arguments, const Input& input, const Limits& limits) {
    return attempt(command_of(arguments, input, limits), workspace_->cancelled()).execution;
  };
}

std::string Program::in_users_terms(std::string text) const {
  return workspace_ ? workspace_->in_users_terms(std::move(text))
                    : replaced(std::move(text), host_->path_of(""), "");
}

Crash Program::read_crash(const Run& run, const Limits& limits) {
  const Notes notes(run.driver_log);
  Crash crash = {.error = std::string(notes.last("error").value_or("")), .errors = run.errors};
  for (const std::string_view frame : notes.all("frame")) {
    const std::size_t tab = std::min(frame.find('\t'), frame.size());
    crash.frames.push_back({std::string(trimmed(frame.substr(tab))),
                            static_cast<int>(integer_in(frame.substr(0, tab)).value_or(0))});
  }
  if (runnable_.complete_crash) runnable_.complete_crash(run, limits, rerun(), crash);
  if (workspace_ && !workspace_->submission.remarks_on_failure.empty() &&
      contains(crash.error, "module"))
    crash.advice = workspace_->submission.remarks_on_failure;
  crash.error = printable(in_users_terms(std::move(crash.error)), kErrorCharacters);
  crash.errors = last_lines(in_users_terms(std::move(crash.errors)));
  for (Frame& frame : crash.frames) frame.function = printable(frame.function, kErrorCharacters);
  return crash;
}

std::optional<Crash> Program::inspect(const Input& input) {
  return runnable_.inspect ? runnable_.inspect(input, rerun()) : std::nullopt;
}

std::optional<Message> Program::prepare_tracing() {
  try {
    return runnable_.prepare_tracing ? runnable_.prepare_tracing() : Executor::prepare_tracing();
  } catch (const Error&) {
    return msg::tracing_build_failed();
  }
}

Execution Program::trace(const Input& input, TraceExtent extent, const Limits& limits,
                         const Unwanted& unwanted) {
  Command command = command_of(runnable_.traced_command, input, limits);
  command.environment.push_back(tracer_settings(extent));
  Execution execution = attempt(command, unwanted).execution;
  if (runnable_.finish_trace)
    execution.driver_log = runnable_.finish_trace(std::move(execution.driver_log));
  return execution;
}

ProbedBuild Program::build_probed(Copy copy, const std::string& source) {
  return runnable_.build_probed ? runnable_.build_probed(copy, source) : ProbedBuild();
}

Execution Program::run_probed(const ProbeRun& how, const Input& input, const Limits& limits,
                              const Unwanted& unwanted) {
  Command command = command_of(runnable_.probed_command(how.copy), input, limits);
  command.environment.push_back(concat("TESSERA_PROBED=", name_of(how.copy)));
  command.probe = how.probe;
  if (how.may_be_warm && !runnable_.warm_command.empty()) command.kind = Command::Kind::kWarmRun;
  return attempt(command, unwanted).execution;
}

std::optional<std::string> Program::how_to_repeat(const Input& input) const {
  if (build_.returns_result) return runnable_.call(arguments_in(input));
  // Started by hand, one that needs local files would look for its own.
  if (needs_files_ || runnable_.run_by_hand.empty() ||
      (workspace_ && !workspace_->submission.runs_by_hand))
    return std::nullopt;
  ShellLine line = {runnable_.build_by_hand, runnable_.environment_by_hand, input,
                    runnable_.run_by_hand};
  if (may_need_stack_ && !kOnWindows)
    line.command = concat("(ulimit -s 262144; ", line.command, ')');
  // On Windows, tools are also found off the PATH.
  for (const std::string& tool : kOnWindows&& workspace_ ? workspace_->tools : Arguments()) {
    const std::string folder = replaced(tool.substr(0, tool.rfind('/')), "/", "\\");
    if (!contains(lower_case(environment("PATH")), lower_case(folder)))
      line.steps.insert(line.steps.begin(),
                        concat("$env:PATH = ", shell_word(folder + ';'), " + $env:PATH"));
  }
  return one_line(line);
}

}  // namespace tessera::judge
