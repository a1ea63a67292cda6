#include "judge/core/conduct.hpp"

#include <algorithm>
#include <set>

#include "messages/judge.hpp"

namespace tessera::judge {
namespace {

constexpr std::size_t kInputsToRepeat = 12;
constexpr std::size_t kFewestInputsToRepeat = 3;
constexpr std::size_t kRepeats = 4;
constexpr int kFreshRepeats = 24;
constexpr double kSecondsToRepeat = 1;
constexpr std::size_t kMostPrintingLines = 3;

std::optional<Finding> two_fresh_answers(Runner& runner, const Input& input, int repeats) {
  const Run first = runner.run_afresh(input);
  for (int repeat = 1; repeat < repeats && first.answer; ++repeat) {
    if (const Run next = runner.run_afresh(input); next.answer && next.answer != first.answer) {
      return Finding{FindingKind::kUnsteady,
                     msg::unsteady(*first.answer, *next.answer),
                     std::nullopt,
                     {msg::unsteady_input(printable_lines(trimmed(input, "\n"), 600)),
                      msg::unsteady_causes()}};
    }
  }
  return std::nullopt;
}

// Shrinking favours inputs that always fail, so larger failures and passed tests are asked too.
std::vector<Run> runs_to_repeat(const Runner& runner, const Run& failure) {
  const double seconds = runner.typical_seconds() * kRepeats;
  const std::size_t wanted =
      seconds * kInputsToRepeat <= kSecondsToRepeat ? kInputsToRepeat
      : seconds <= kSecondsToRepeat
          ? std::max(kFewestInputsToRepeat, static_cast<std::size_t>(kSecondsToRepeat / seconds))
          : 1;
  std::vector<Run> runs = {failure};
  const std::vector<Run>& history = runner.history();
  for (const Run& run : history) {
    if (runs.size() < (wanted + 2) / 2 && run.failed() && run.answer && run.input != failure.input)
      runs.push_back(run);
  }
  for (auto run = history.rbegin(); run != history.rend() && runs.size() < wanted; ++run) {
    if (!run->failed() && !run->noisy) runs.push_back(*run);
  }
  return runs;
}

// Buffered text comes out at a flush, which is not the line that printed it.
bool is_flush(std::string_view source, int line) {
  const std::vector<std::string_view> lines = split(source, '\n');
  if (line < 1 || line > std::ssize(lines)) return true;
  const std::string_view text = lines[static_cast<std::size_t>(line - 1)];
  return contains_any(text, {"flush()", "close()"});
}

}  // namespace

std::optional<Finding> unsteady_finding(Runner& runner, const Run& failure) {
  if (failure.noisy) return std::nullopt;  // What was taken for its answer may be a timing.
  for (const Run& run : runs_to_repeat(runner, failure)) {
    const std::vector<Run> repeats = runner.repeat(run.input, kRepeats);
    if (std::all_of(repeats.begin(), repeats.end(),
                    [&](const Run& one) { return one.answer == run.answer; }))
      continue;
    if (auto finding = two_fresh_answers(runner, run.input, kFreshRepeats)) return finding;
  }
  // Addresses, and so the garbage in memory, change only from process to process.
  return two_fresh_answers(runner, failure.input, 2);
}

std::vector<Finding> extra_output_findings(Tracer& tracer, const Run& noisy,
                                           std::string_view source) {
  const std::vector<Trace> traces = tracer.trace({noisy.input}, 1);
  if (traces.empty()) return {};
  const Trace& trace = traces[0];
  std::vector<std::pair<int, std::string>> printed;  // A line, and a stretch of its output.
  for (std::size_t i = 0; i < trace.prints.size(); ++i) {
    const std::size_t start = std::min(trace.prints[i].offset, trace.output.size());
    const std::size_t end =
        i + 1 < trace.prints.size() ? trace.prints[i + 1].offset : trace.output.size();
    const std::string text = trace.output.substr(start, std::max(start, end) - start);
    // One statement may write its line of output in several parts.
    const bool continues = start > 0 && trace.output[start - 1] != '\n' && !printed.empty() &&
                           printed.back().first == trace.prints[i].line;
    if (continues) {
      printed.back().second += text;
    } else if (!trimmed(text, kWhiteSpace).empty()) {
      printed.emplace_back(trace.prints[i].line, text);
    }
  }
  for (auto& [line, text] : printed) text = std::string(trimmed(text, kWhiteSpace));
  const auto answer = std::find_if(printed.rbegin(), printed.rend(),
                                   [&](const auto& one) { return one.second == noisy.answer; });
  // The last print of the answer is the wanted one, unless the trace was cut before the real last.
  if (answer != printed.rend() && trace.complete) printed.erase(std::next(answer).base());
  std::vector<Finding> findings;
  std::set<int> lines;
  for (const auto& [line, text] : printed) {
    if (findings.size() == kMostPrintingLines || is_flush(source, line) ||
        !lines.insert(line).second)
      continue;
    Place place = {"", line, line};
    for (const Call& call : trace.calls) {
      if (call.place.first_line <= line && line <= call.place.last_line)
        place.function = call.place.function;
    }
    findings.push_back(
        {FindingKind::kExtraOutput, msg::extra_output(line, printable(text, 40)), place});
  }
  return findings;
}

}  // namespace tessera::judge
