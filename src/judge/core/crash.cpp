#include <algorithm>
#include <map>

#include "judge/core/conduct.hpp"
#include "messages/judge.hpp"

namespace tessera::judge {
namespace {

constexpr std::size_t kMostCallers = 5;

Message named(const Frame& frame) {
  return frame.function.empty() ? msg::line(frame.line)
                                : msg::line_in_function(frame.line, frame.function);
}

// Each line once, so that a recursion is one entry.
Messages callers(std::vector<Frame> frames) {
  Messages names;
  while (!frames.empty() && names.size() < kMostCallers) {
    const Frame first = frames[0];
    const std::size_t calls =
        std::erase_if(frames, [&](const Frame& frame) { return frame.line == first.line; });
    names.push_back(calls == 1 ? named(first) : msg::called_repeatedly(named(first)));
  }
  return names;
}

bool is_stack_overflow(std::string_view error) {
  return contains_any(error, {"RecursionError", "StackOverflow", "stack-overflow",
                              "call stack size", "too much recursion"});
}

// The last call on a full stack is there by chance, and the one that fills it is the most frequent.
// If another function stands between two of those, either may be the one that fails to stop.
Finding overflow_finding(const std::vector<Frame>& frames, const Message& error) {
  std::map<int, int> calls;
  for (const Frame& frame : frames) ++calls[frame.line];
  const Frame& most = *std::max_element(
      frames.begin(), frames.end(),
      [&](const Frame& a, const Frame& b) { return calls[a.line] < calls[b.line]; });
  const auto is_its = [&](const Frame& frame) { return frame.function == most.function; };
  const auto first = std::find_if(frames.begin(), frames.end(), is_its);
  Finding finding = {FindingKind::kCrash, msg::calls_too_deep(error)};
  finding.details = {msg::open_calls(Message::joined(callers({first, frames.end()}), "; "))};
  if (std::is_partitioned(first, frames.end(), is_its))
    finding.place = {most.function, finding.line = most.line, most.line};
  return finding;
}

}  // namespace

std::optional<Finding> crash_finding(const Crash& crash, const Message& cause,
                                     std::string_view source) {
  // A compiler may number inlined library code past the end of the file.
  const auto last_line = std::ssize(split(source, '\n'));
  const auto is_own = [&](const Frame& frame) { return frame.line > 0 && frame.line <= last_line; };
  std::vector<Frame> own;
  std::copy_if(crash.frames.begin(), crash.frames.end(), std::back_inserter(own), is_own);
  if (own.empty()) return std::nullopt;
  const Message error = crash.error.empty() ? cause : Message::of(crash.error);
  if (is_stack_overflow(crash.error)) return overflow_finding(own, error);
  Finding finding = {.kind = FindingKind::kCrash,
                     .text = (is_own(crash.frames[0]) ? msg::crashed_at : msg::crashed_in_call_at)(
                         named(own[0]), error),
                     .place = Place{own[0].function, own[0].line, own[0].line},
                     .line = own[0].line};
  const std::vector<Frame> outer(own.begin() + 1, own.end());
  if (!outer.empty())
    finding.details.push_back(msg::called_from(Message::joined(callers(outer), "; ")));
  return finding;
}

}  // namespace tessera::judge
