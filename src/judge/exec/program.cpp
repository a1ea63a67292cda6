#include "judge/exec/program.hpp"

#include <algorithm>
#include <chrono>
#include <csignal>
#include <cstring>

#include "base/environment.hpp"
#include "base/error.hpp"
#include "judge/exec/machine.hpp"
#include "messages/host.hpp"

namespace tessera::judge {
namespace {

using End = Outcome::End;

// A resident is spared the runtime's start, so near a limit only a fresh process tells the truth.
constexpr double kResidentsShareOfTime = 0.5;
constexpr double kResidentsShareOfMemory = 0.8;
// Each costs a new resident, so a program that crashes on a third of its tests is quicker without.
constexpr int kMostResidentFailures = 4;

bool is_bad_access(const Outcome& outcome) {
  return outcome.end == End::kSignalled && (outcome.code == SIGSEGV || outcome.code == SIGBUS);
}

}  // namespace

std::string Program::in_users_terms(std::string text) const {
  return replaced(std::move(text), folder_.path().string() + '/', "");
}

Command Program::command_on(const Bench& bench, Arguments arguments, bool supplies_files) const {
  const std::string work = bench.work();
  Environment variables = {"TESSERA_RUN=" + bench.path().string(), "TMPDIR=" + work, "PWD=" + work,
                           "LC_ALL=C.UTF-8", "NO_COLOR=1"};
  if (supplies_files) variables.emplace_back("TESSERA_SUPPLY=1");
  for (std::string& variable : environment()) variables.push_back(std::move(variable));
  variables.insert(variables.end(), {"HOME=" + work, "PATH=/usr/bin:/bin"});
  if (const std::string_view libraries = tessera::environment("LD_LIBRARY_PATH");
      !libraries.empty())
    variables.push_back(concat("LD_LIBRARY_PATH=", libraries));
  return confined({std::move(arguments), variables, work}, bench.path());
}

Program::Attempt Program::attempt(const Arguments& arguments, const Input& input,
                                  const Limits& limits, const Unwanted& unwanted,
                                  bool supplies_files, std::optional<TraceExtent> extent) const {
  Bench bench(folder_.path());
  bench.lay_out(input);
  furnish(bench.work(), input, supplies_files);
  Command start = command_on(bench, arguments, supplies_files);
  if (extent)
    start.environment.push_back(concat("TESSERA_TRACE=", extent->width, ' ', extent->events));
  Process process(start, bench.streams(), limits);
  return collect(bench, process.finish(unwanted), input, limits);
}

Execution Program::invoke(const Invocation& invocation, const Limits& limits,
                          const Unwanted& unwanted) {
  Bench bench(folder_.path());
  bench.lay_out(invocation.input);
  Arguments arguments = command(limits);
  arguments.insert(arguments.end(), invocation.arguments.begin(), invocation.arguments.end());
  for (const auto& [name, content] : invocation.files) {
    arguments.push_back(bench.path() /
                        ("file-" + name));  // Drivers leave a stand-in's path as it is.
    write_file(arguments.back(), content);
  }
  Process process(command_on(bench, std::move(arguments), false), bench.streams(), limits);
  return collect(bench, process.finish(unwanted), invocation.input, limits).execution;
}

Program::Attempt Program::collect(const Bench& bench, const Outcome& outcome, const Input& input,
                                  const Limits& limits) const {
  const Streams& streams = bench.streams();
  Execution execution = {.outcome = outcome,
                         .output = streams.output.content(limits.output_bytes),
                         .errors = streams.errors.content(limits.output_bytes),
                         .driver_log = bench.notes(limits.output_bytes)};
  if (outcome.end == End::kSignalled) {
    execution.signal_cause = is_bad_access(outcome)
                                 ? msg::segmentation_fault()
                                 : msg::ended_by_signal(outcome.code, strsignal(outcome.code));
  }
  return with_notes_read(std::move(execution), streams.input.was_read(),
                         [&] { return bench.written_to_files(input, limits.output_bytes); });
}

void Program::blame_machine(const Attempt& attempt, const Limits& limits) const {
  const Execution& execution = attempt.execution;
  const Outcome& outcome = execution.outcome;
  const bool answered = outcome.succeeded() && (execution.result || !execution.output.empty());
  if (answered || outcome.end == End::kCancelled || outcome.end == End::kCpuLimit) return;
  std::optional<Message> shortfall = resource_shortfall(limits, reserve_mib());
  const Notes notes(execution.driver_log);
  const bool may_be_the_stack =
      is_bad_access(outcome) ? !notes.has("not-the-stack")
                             : !outcome.succeeded() && !attempt.took_input && !notes.has("error");
  if (!shortfall && may_be_the_stack) shortfall = stack_shortfall();
  if (shortfall) throw Error(msg::failed_under_limit(*shortfall));
}

Execution Program::run_afresh(const Input& input, const Limits& limits, const Unwanted& unwanted) {
  Attempt chosen = with_files_as_needed(
      [&](bool supplies_files) {
        return attempt(command(limits), input, limits, unwanted, supplies_files);
      },
      unwanted);
  blame_machine(chosen, limits);
  return std::move(chosen.execution);
}

std::optional<Execution> Program::run_in_resident(const Input& input, const Limits& limits,
                                                  const Unwanted& unwanted) {
  std::unique_ptr<Resident> resident;
  if (const std::lock_guard lock(mutex_); !idle_residents_.empty()) {
    resident = std::move(idle_residents_.back());
    idle_residents_.pop_back();
  }
  if (!resident) {
    Limits share = limits;
    share.cpu_seconds *= kResidentsShareOfTime;
    share.memory_mib =
        static_cast<std::uint64_t>(static_cast<double>(share.memory_mib) * kResidentsShareOfMemory);
    const auto starter = [&](const Bench& bench) {
      return command_on(bench, resident_command(limits), needs_files());
    };
    resident = std::make_unique<Resident>(folder_.path(), starter, share);
  }
  // A short test is let finish, which is cheaper than starting another resident.
  const auto patience = std::chrono::steady_clock::now() + std::chrono::milliseconds(200);
  const std::optional<Outcome> outcome = resident->run(
      input, [&] { return unwanted() && std::chrono::steady_clock::now() > patience; });
  if (!outcome) return std::nullopt;
  Execution execution = collect(resident->bench(), *outcome, input, limits).execution;
  if (needs_files()) execution.remarks.insert(execution.remarks.begin(), msg::read_a_file());
  const std::lock_guard lock(mutex_);
  idle_residents_.push_back(std::move(resident));
  return execution;
}

Execution Program::run(const Input& input, const Limits& limits, const Unwanted& unwanted) {
  if (!takes_shortcuts() || input.size() >= shortest_heavy_input_)
    return run_afresh(input, limits, unwanted);
  if (!first_test_done_) {
    // It also shows whether local files are needed, which a resident must know from its start.
    Execution fresh = run_afresh(input, limits, unwanted);
    if (!fresh.outcome.succeeded() || first_test_done_.exchange(true)) return fresh;
    const std::optional<Execution> again = run_in_resident(input, limits, unwanted);
    if (again ? again->output != fresh.output || again->result != fresh.result : !unwanted())
      stop_shortcuts();
    return fresh;
  }
  if (std::optional<Execution> execution = run_in_resident(input, limits, unwanted)) {
    ++resident_successes_;
    return *execution;
  }
  if (unwanted()) return {.outcome = {End::kCancelled}};
  Execution fresh = run_afresh(input, limits, unwanted);
  if (fresh.outcome.cpu_seconds > limits.cpu_seconds * kResidentsShareOfTime / 2) {
    shortest_heavy_input_ = input.size() / 2;
  } else if (++resident_failures_ >= kMostResidentFailures + resident_successes_ / 2) {
    stop_shortcuts();
  }
  return fresh;
}

Execution Program::trace(const Input& input, TraceExtent extent, const Limits& limits,
                         const Unwanted& unwanted) {
  Execution execution =
      attempt(traced_command(limits), input, limits, unwanted, needs_files(), extent).execution;
  execution.driver_log = with_lines(std::move(execution.driver_log));
  return execution;
}

}  // namespace tessera::judge
