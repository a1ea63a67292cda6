#include "judge/hosts/machine/process.hpp"

#include <algorithm>
#include <set>

#include "base/platform.hpp"
#include "base/stopwatch.hpp"

namespace tessera::judge {
namespace {

using End = Outcome::End;

constexpr int kMillisecondsBetweenLooks = 20;
// A longer gap means that the judge was kept waiting, and did not see what the program did.
constexpr double kMostSecondsBetweenLooks = 0.25;

Environment each_name_once(const Environment& all) {
  const auto name_of = [](const std::string& entry) {
    const std::string name = entry.substr(0, entry.find('=', 1));
    return kOnWindows ? lower_case(name) : name;
  };
  Environment kept;
  std::set<std::string> names;
  for (const std::string& entry : all) {
    if (names.insert(name_of(entry)).second) kept.push_back(entry);
  }
  return kept;
}

}  // namespace

Streams::Streams(const std::filesystem::path& input_file, const std::filesystem::path& folder)
    : input(Descriptor::open(input_file, O_RDONLY)),
      output(Descriptor::open(folder / "output", O_RDWR | O_CREAT | O_TRUNC | O_APPEND)),
      errors(Descriptor::open(folder / "errors", O_RDWR | O_CREAT | O_TRUNC | O_APPEND)) {}

Process::Process(Spawn command, const Streams& streams, const Limits& limits)
    : streams_(streams), limits_(limits) {
  command.environment = each_name_once(command.environment);
  child_ = start_child(command, streams, limits);
}

std::optional<End> Process::passed_limit() const {
  if (std::max(streams_.output.size(), streams_.errors.size()) >= limits_.output_bytes)
    return End::kOutputLimit;
  if (used_.peak_bytes > limits_.memory_mib << 20U) return End::kMemoryLimit;
  if (used_.cpu_seconds > limits_.cpu_seconds) return End::kCpuLimit;
  return std::nullopt;
}

std::optional<End> Process::watch(const Unwanted& unwanted, bool is_warm) {
  const Stopwatch clock;
  double last_look = 0;
  double asleep = 0;  // Only this counts against the wall limit, so a busy machine adds nothing.
  // What a warm runtime has used on earlier tests. The first look finds out, and it comes soon
  // enough.
  std::optional<double> earlier_seconds = is_warm ? std::nullopt : std::optional(0.0);
  while (!child_->wait(kMillisecondsBetweenLooks)) {
    if (unwanted()) return End::kCancelled;
    const std::optional<Child::Usage> usage = child_->look();
    if (!usage) continue;
    const double earlier_look = std::exchange(last_look, clock.seconds());
    earlier_seconds = earlier_seconds.value_or(usage->cpu_seconds);
    const double cpu_seconds = usage->cpu_seconds - *earlier_seconds;
    const double idle = std::min(last_look - earlier_look, kMostSecondsBetweenLooks) -
                        (cpu_seconds - used_.cpu_seconds);
    if (idle > 0 && !child_->is_awake()) asleep += idle;
    used_ = {std::max(used_.cpu_seconds, cpu_seconds),
             std::max(used_.peak_bytes, usage->peak_bytes)};
    if (usage->processes > limits_.processes) return End::kProcessLimit;
    if (const std::optional<End> limit = passed_limit()) return limit;
    if (asleep > limits_.wall_seconds()) return End::kWallLimit;
  }
  return std::nullopt;
}

std::optional<std::string> Process::ask(const Unwanted& unwanted) {
  used_ = {};
  child_->request();
  return watch(unwanted, true) || passed_limit() ? std::nullopt : child_->reply();
}

Execution Process::finish(const Unwanted& unwanted) {
  std::optional<End> stopped = watch(unwanted, false);
  Execution ended = child_->stop();
  Outcome& outcome = ended.outcome;
  outcome.cpu_seconds = used_.cpu_seconds = std::max(used_.cpu_seconds, outcome.cpu_seconds);
  outcome.peak_bytes = used_.peak_bytes = std::max(used_.peak_bytes, outcome.peak_bytes);
  if (!stopped) stopped = passed_limit();
  outcome.end = stopped.value_or(outcome.end);
  if (outcome.end != End::kSignalled) ended.cause = {};
  return ended;
}

}  // namespace tessera::judge
