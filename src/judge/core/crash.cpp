#include "judge/core/crash.hpp"

#include <algorithm>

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

}  // namespace

std::optional<Finding> crash_finding(const Crash& crash, const Message& cause,
                                     std::string_view source) {
  // A compiler may number inlined library code past the end of the file.
  const auto last_line = std::ssize(split(source, '\n'));
  const auto is_own = [&](const Frame& frame) { return frame.line > 0 && frame.line <= last_line; };
  const auto own = std::find_if(crash.frames.begin(), crash.frames.end(), is_own);
  if (own == crash.frames.end()) return std::nullopt;
  const Message error = crash.error.empty() ? cause : Message::of(crash.error);
  Finding finding = {"crash",
                     own == crash.frames.begin() ? msg::crashed_at(named(*own), error)
                                                 : msg::crashed_in_call_at(named(*own), error),
                     Place{own->function, own->line, own->line}};
  std::vector<Frame> outer;
  std::copy_if(own + 1, crash.frames.end(), std::back_inserter(outer), is_own);
  if (!outer.empty())
    finding.details.push_back(msg::called_from(Message::joined(callers(outer), "; ")));
  return finding;
}

}  // namespace tessera::judge
