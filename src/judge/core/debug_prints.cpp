#include "judge/core/debug_prints.hpp"

#include <algorithm>
#include <set>

#include "messages/judge.hpp"

namespace tessera::judge {
namespace {

constexpr std::size_t kMostLinesToTry = 12;

// What a print wrote: all the output up to the next one.
std::string_view text_of(const Trace& trace, std::size_t print) {
  const auto offset = [&](std::size_t index) {
    return std::min(index < trace.prints.size() ? trace.prints[index].offset : SIZE_MAX,
                    trace.output.size());
  };
  return std::string_view(trace.output)
      .substr(offset(print), std::max(offset(print), offset(print + 1)) - offset(print));
}

Run graded_without(const Problem& problem, const Trace& trace, const std::set<int>& lines) {
  std::string output =
      trace.output.substr(0, trace.prints.empty() ? SIZE_MAX : trace.prints[0].offset);
  for (std::size_t i = 0; i < trace.prints.size(); ++i) {
    if (!lines.contains(trace.prints[i].line)) output += text_of(trace, i);
  }
  Run run = {.input = trace.run.input, .expected = trace.run.expected};
  problem.oracle.grade(output, run);
  return run;
}

// The first line of output that a line of source writes, perhaps in several parts.
std::string first_text_of(const Trace& trace, int line) {
  std::string text;
  for (std::size_t i = 0; i < trace.prints.size() && !contains(text, "\n"); ++i) {
    if (trace.prints[i].line != line && !text.empty()) break;
    if (trace.prints[i].line == line) text += text_of(trace, i);
    text.erase(0, text.find_first_not_of(kWhiteSpace));
  }
  return std::string(trimmed(text, kWhiteSpace));
}

// Buffered text comes out at a flush, which is not the line that printed it.
bool is_flush(const std::vector<std::string_view>& source, int line) {
  return line < 1 || line > std::ssize(source) ||
         contains_any(source[static_cast<std::size_t>(line - 1)], {"flush()", "close()"});
}

Finding print_finding(const Trace& trace, int line) {
  Place place = {"", line, line};
  for (const Call& call : trace.calls) {
    if (call.place.first_line <= line && line <= call.place.last_line)
      place.function = call.place.function;
  }
  return {.kind = FindingKind::kExtraOutput,
          .text = msg::extra_output(line, printable(first_text_of(trace, line), 40)),
          .place = place,
          .line = line};
}

}  // namespace

std::vector<Finding> debug_print_findings(Tracer& tracer, const Problem& problem, const Run& noisy,
                                          std::string_view source) {
  const std::optional<Trace> trace = tracer.trace_prints(noisy.input);
  if (!trace) return {};
  const std::vector<std::string_view> texts = split(source, '\n');
  std::vector<int> lines;
  for (const Print& print : trace->prints) {
    if (lines.size() < kMostLinesToTry &&
        std::find(lines.begin(), lines.end(), print.line) == lines.end())
      lines.push_back(print.line);
  }
  std::erase_if(lines, [&](int line) { return first_text_of(*trace, line).empty(); });
  std::set<int> dropped;
  bool is_noisy = true;
  for (const int line : lines) {
    dropped.insert(line);
    const Run rest = graded_without(problem, *trace, dropped);
    if (is_noisy && rest.answer == noisy.answer && rest.verdict == noisy.verdict) {
      is_noisy = rest.noisy;
    } else {
      dropped.erase(line);
    }
  }
  // One line is left, and it prints both the answer and more.
  if (is_noisy && dropped.size() + 1 == lines.size()) dropped.insert(lines.begin(), lines.end());
  std::vector<Finding> findings;
  for (const int line : lines) {
    if (dropped.contains(line) && !is_flush(texts, line))
      findings.push_back(print_finding(*trace, line));
  }
  return findings;
}

std::optional<Run> without_debug_prints(Tracer& tracer, const Problem& problem, const Run& run,
                                        std::vector<Finding>& findings) {
  const std::optional<Trace> trace = tracer.trace_prints(run.input);
  if (!trace) return std::nullopt;
  std::set<int> lines;
  for (Finding& finding : findings) {
    const int line = finding.place.value_or(Place{}).first_line;
    if (!first_text_of(*trace, line).empty()) finding = print_finding(*trace, line);
    lines.insert(line);
  }
  return graded_without(problem, *trace, lines);
}

}  // namespace tessera::judge
