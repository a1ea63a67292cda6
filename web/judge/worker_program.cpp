#include "worker_program.hpp"

#include <algorithm>
#include <iterator>

#include "base/error.hpp"
#include "judge/source/code.hpp"
#include "messages/browser.hpp"
#include "messages/host.hpp"

namespace tessera::judge {
namespace {

constexpr Limits kToolLimits = {120, 2048, std::uint64_t{16} << 20U};
// So long on so little is a loop at any speed, and nobody should wait longer to hear of it.
constexpr double kLongestWaitOnATinyInput = 10;
constexpr std::size_t kTinyInputBytes = 100;
constexpr std::size_t kInputsAhead = 6;

}  // namespace

void WorkerProgram::prepare() {
  mutable_build() = {.allowance = traits_.allowance,
                     .returns_result = terms().is_function,
                     .source = pasted_.source};
  try {
    compile();
    remark(msg::checked_in_browser());
  } catch (const CompileError& error) {
    const std::string messages = error.message.in(Locale::kEnglish);
    faulty_lines_ = lines_named(messages, copy());
    set_error(mutable_build(),
              error.message.id().empty() ? Message::of(in_users_terms(messages)) : error.message,
              faulty_lines_);
  }
}

Execution WorkerProgram::run_tool(std::string_view runtime, Arguments arguments,
                                  std::string makes) {
  Execution execution = run_in_worker({.runtime = runtime,
                                       .arguments = std::move(arguments),
                                       .limits = kToolLimits,
                                       .makes = std::move(makes)})
                            .execution;
  if (execution.outcome.end != Outcome::End::kExited) throw Error(msg::compiler_over_limit());
  return execution;
}

void WorkerProgram::require_entry(std::string_view code) const {
  if (terms().is_function && !has_word(code, "solution")) throw CompileError{msg::no_solution()};
}

std::string WorkerProgram::in_users_terms(std::string text) const {
  return replaced(replaced(std::move(text), kBuildFolder, ""), traits_.copy, pasted_.name);
}

std::optional<std::string> WorkerProgram::lacking(const Notes& notes) const {
  const std::optional<std::string_view> name = notes.last("lacks");
  return name ? std::optional<std::string>(*name) : std::nullopt;
}

WorkerProgram::Attempt WorkerProgram::attempt(WorkerCommand command, bool supplies_files) const {
  const double limit = command.limits.cpu_seconds;
  command.runtime = traits_.runtime;
  if (supplies_files) command.environment.emplace_back("TESSERA_SUPPLY=1");
  command.limits.cpu_seconds *= traits_.slowness;
  const double longest = std::max(limit, kLongestWaitOnATinyInput);
  if (command.limits.cpu_seconds > longest) {
    const auto is_tiny = [](const Input& input) { return input.size() <= kTinyInputBytes; };
    if (is_tiny(command.input)) command.limits.cpu_seconds = longest;
    // Those would be run with the wrong limit.
    std::erase_if(command.next,
                  [&](const Input& input) { return is_tiny(input) != is_tiny(command.input); });
  }
  WorkerReply reply = run_in_worker(command);
  Execution& execution = reply.execution;
  Outcome& outcome = execution.outcome;
  outcome.cpu_seconds =
      outcome.end == Outcome::End::kCpuLimit ? limit : outcome.cpu_seconds / traits_.slowness;
  execution.signal_cause =
      contains_any(reply.trap, {"call stack", "recursion"}) ? msg::browser_stack_overflow()
      : contains(reply.trap, "out of bounds")               ? msg::segmentation_fault()
                                              : msg::trapped(printable(reply.trap, 100));
  return with_notes_read(std::move(execution), reply.read_input, [&] { return reply.written; });
}

void WorkerProgram::foresee(const std::vector<Input>& inputs,
                            const std::function<bool(const Input&)>& known) {
  foreseen_.clear();
  std::remove_copy_if(inputs.begin(), inputs.end(), std::back_inserter(foreseen_), known);
}

Execution WorkerProgram::run_test(const Input& input, const Limits& limits,
                                  const Unwanted& unwanted, bool needs_new_worker) {
  WorkerCommand test = {.arguments = command(),
                        .input = input,
                        .limits = limits,
                        .needs_new_worker = needs_new_worker};
  if (!needs_new_worker && !foreseen_.empty() && foreseen_.front() == input) {
    foreseen_.pop_front();
    std::copy_n(foreseen_.begin(), std::min(kInputsAhead, foreseen_.size()),
                std::back_inserter(test.next));
  }
  Execution execution =
      with_files_as_needed([&](bool supplies_files) { return attempt(test, supplies_files); },
                           unwanted)
          .execution;
  if (const std::optional<std::string> name = lacking(Notes(execution.driver_log))) {
    const bool answered = execution.result || !execution.output.empty();
    if (!execution.outcome.succeeded() || !answered)
      throw Error(msg::failed_for_lack(printable(*name, 60)));
    execution.remarks.push_back(msg::went_on_without(printable(*name, 60)));
  }
  return execution;
}

Execution WorkerProgram::run(const Input& input, const Limits& limits, const Unwanted& unwanted) {
  Execution execution = run_test(input, limits, unwanted, may_leave_state() && !shares_worker_);
  // The core confirms a wrong answer afresh, and takes any other failure on trust.
  const bool crashed =
      execution.outcome.end == Outcome::End::kExited && execution.outcome.code != 0;
  if (!crashed || !takes_shortcuts() || crashes_afresh_) return execution;
  execution = run_afresh(input, limits, unwanted);
  crashes_afresh_ = !execution.outcome.succeeded();
  shares_worker_ = crashes_afresh_;
  return execution;
}

Execution WorkerProgram::run_afresh(const Input& input, const Limits& limits,
                                    const Unwanted& unwanted) {
  return run_test(input, limits, unwanted, may_leave_state());
}

Execution WorkerProgram::run_other(Arguments arguments, const Input& input,
                                   const Limits& limits) const {
  return attempt({.arguments = std::move(arguments), .input = input, .limits = limits},
                 needs_files())
      .execution;
}

Execution WorkerProgram::trace(const Input& input, TraceExtent extent, const Limits& limits,
                               const Unwanted& /*unwanted*/) {
  Limits unscaled = limits;  // They are generous already.
  unscaled.cpu_seconds /= traits_.slowness;
  Execution execution =
      attempt({.arguments = traced_command(),
               .environment = {concat("TESSERA_TRACE=", extent.width, ' ', extent.events)},
               .input = input,
               .limits = unscaled,
               .needs_new_worker = may_leave_state() && !shares_worker_},
              needs_files())
          .execution;
  execution.driver_log = with_lines(std::move(execution.driver_log));
  return execution;
}

std::optional<std::string> WorkerProgram::how_to_repeat(const Input& input) const {
  return terms().is_function ? std::optional(traits_.call(arguments_in(input))) : std::nullopt;
}

}  // namespace tessera::judge
