#include "judge/core/tracer.hpp"

#include <algorithm>
#include <utility>

#include "base/threads.hpp"
#include "messages/judge.hpp"

namespace tessera::judge {
namespace {

// A tracer cuts its own trace well before this.
constexpr Limits kTracingLimits = {8, 4096, std::uint64_t{32} << 20U};
constexpr int kEventsOfAWholeRun = 50000;
constexpr int kEventsOfAStart = 2500;

}  // namespace

std::optional<Trace> Tracer::trace_one(const Run& usual, int events, int steps_after) {
  if (has_timed_out_) return std::nullopt;
  Executor& executor = runner_.executor();
  // Room for a grid with a border round it.
  const int width = runner_.problem().oracle.size_of(usual.input) + 2;
  const Execution execution =
      executor.trace(usual.input, {width, events, steps_after}, kTracingLimits,
                     [this] { return runner_.cancelled(); });
  if (execution.outcome.end == Outcome::End::kCpuLimit) has_timed_out_ = true;
  Trace trace = parse_trace(execution.driver_log);
  trace.run = usual;
  trace.output = execution.output;
  if (!trace.complete) return trace;
  Run traced = {.input = usual.input, .expected = runner_.problem().oracle.answer(usual.input)};
  runner_.problem().oracle.grade(
      executor.build().returns_result ? execution.result.value_or("") : execution.output, traced);
  if (!execution.outcome.succeeded() || traced.answer != usual.answer) return std::nullopt;
  return trace;
}

void Tracer::prepare() {
  if (enabled_ && !std::exchange(prepared_, true)) {
    obstacle_ = runner_.executor().prepare_tracing();
    enabled_ = !obstacle_;
  }
}

std::vector<Trace> Tracer::trace(const std::vector<Input>& inputs, std::size_t whole) {
  prepare();
  if (!enabled_) return {};
  std::vector<Run> runs;
  for (const Input& input : inputs) {
    if (Run run = runner_.run(input); run.answered()) runs.push_back(std::move(run));
  }
  std::vector<std::optional<Trace>> slots(runs.size());
  run_jobs(runs.size(), runner_.jobs(), [&](std::size_t index, std::size_t /*worker*/) {
    slots[index] = trace_one(runs[index], index < whole ? kEventsOfAWholeRun : kEventsOfAStart);
  });
  if (runner_.cancelled()) throw Interrupted();
  std::vector<Trace> traces;
  for (std::optional<Trace>& slot : slots) {
    if (slot) traces.push_back(std::move(*slot));
  }
  traced_ = traced_ || !traces.empty();
  obstacle_ = msg::trace_differs();
  return traces;
}

std::optional<Trace> Tracer::trace_statements(const Input& input, int first_event, int last_event) {
  prepare();
  if (!enabled_ || !runner_.run(input).answered()) return std::nullopt;
  return trace_one(runner_.run(input), last_event == 0 ? kEventsOfAStart : last_event, first_event);
}

std::optional<Trace> Tracer::trace_prints(const Input& input) {
  std::vector<Trace> traces = trace({input});
  if (traces.empty()) return std::nullopt;
  if (traces[0].complete) return std::move(traces[0]);
  std::optional<Trace> whole = trace_one(traces[0].run, 0);
  if (whole) whole->calls = std::move(traces[0].calls);
  return whole;
}

}  // namespace tessera::judge
