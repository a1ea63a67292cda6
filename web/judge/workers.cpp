#include "workers.hpp"

#include <algorithm>
#include <cmath>
#include <deque>
#include <nlohmann/json.hpp>
#include <utility>

#include "base/error.hpp"
#include "judge/hosts/notes.hpp"
#include "load.hpp"
#include "messages/browser.hpp"
#include "messages/host.hpp"
#include "page.hpp"

namespace tessera::judge {
namespace {

using End = Outcome::End;

constexpr std::string_view kBuildFolder = "/build/";
// So long on so little is a loop at any speed, and nobody should wait longer to hear of it.
constexpr double kLongestWaitOnATinyInput = 10;
constexpr std::size_t kTinyInputBytes = 100;
// The page shows how long a build has taken, and the user can stop it.
constexpr double kSecondsOfATool = 1800;
// On a machine more stretched than this, a timeout says nothing of the program.
constexpr double kMostStretch = 8;
// Two measurements of one load differ by up to this factor.
constexpr double kStretchNoise = 1.5;
constexpr std::size_t kInputsAhead = 6;
constexpr std::size_t kFramesOfARecursion = 50;
constexpr std::uint64_t kMostMemoryMib = 2048;

struct Runtime {
  std::string_view name;  // Of its runner.
  double slowness = 1;
};

Runtime runtime_of(const Command& command) {
  const std::string& program = command.arguments[0];
  if (program == "python3") return {"python", 2};
  if (program == "node") return {"node", 1.5};
  return command.is_tool() ? Runtime{"clang"} : Runtime{"wasi", 2.5};
}

Reply reply_in(const std::string& json) {
  const nlohmann::json reply = nlohmann::json::parse(json);
  const auto text = [&](const char* key) { return reply.value(key, std::string()); };
  const std::string end = text("end");
  const std::string trap = text("trap");
  return {{.outcome = {end == "exit"     ? End::kExited
                       : end == "time"   ? End::kCpuLimit
                       : end == "memory" ? End::kMemoryLimit
                       : end == "output" ? End::kOutputLimit
                                         : End::kSignalled,
                       reply.value("code", 0), reply.value("milliseconds", 0.0) / 1000},
           .cause = contains_any(trap, {"call stack", "recursion"}) ? msg::browser_stack_overflow()
                    : contains(trap, "out of bounds")               ? msg::segmentation_fault()
                                                      : msg::trapped(printable(trap, 100)),
           .output = text("output"),
           .errors = text("errors"),
           .driver_log = text("notes")},
          reply.value("readInput", false),
          text("written")};
}

class Workers final : public Host {
 public:
  explicit Workers(int folder) : folder_(folder) {}

  [[nodiscard]] std::string path_of(std::string_view name) const override {
    return concat(kBuildFolder, name);
  }

  void put(std::string_view name, std::string_view content) override {
    tell_page([&](JsonWriter& json) {
      json.member("folder", folder_);
      json.member("put", name);
      json.member("content", content);
    });
  }

  std::string get(std::string_view name) override {
    tell_page([&](JsonWriter& json) {
      json.member("folder", folder_);
      json.member("get", name);
    });
    return await_page();
  }

  std::optional<std::string> find(std::string_view tool) override {
    const std::vector<std::string_view> tools = {"python3", "node", "clang.wasm", "clang++.wasm",
                                                 "addr2line"};
    if (std::find(tools.begin(), tools.end(), tool) == tools.end()) return std::nullopt;
    return std::string(tool);
  }

  // The other runners start each run from a copy of their memory, so each is fresh at no cost.
  [[nodiscard]] bool keeps_warm(const std::string& runtime) const override {
    return runtime == "node";
  }

  void foresee(const std::vector<Input>& inputs,
               const std::function<bool(const Input&)>& known) override {
    foreseen_.clear();
    std::remove_copy_if(inputs.begin(), inputs.end(), std::back_inserter(foreseen_), known);
  }

  // A timeout counts only if the machine was as fast as its limit supposed. Other tests were
  // running ahead, so unless the input is tiny it must also recur alone.
  Reply run(const Command& command, const Unwanted& /*unwanted*/) override {
    Reply reply = attempt(command);
    const auto timed_out = [&] { return reply.execution.outcome.end == End::kCpuLimit; };
    if (!timed_out() || command.kind == Command::Kind::kWarmRun || !command.probe.empty())
      return reply;
    foreseen_.clear();
    const double supposed = std::exchange(stretch_, measure_stretch());
    if (stretch_ > kMostStretch) throw Error(msg::machine_too_busy());
    if (command.input.size() <= kTinyInputBytes && stretch_ <= supposed * kStretchNoise)
      return reply;
    reply = attempt(command);
    if (timed_out() && measure_stretch() > stretch_ * kStretchNoise)
      throw Error(msg::machine_too_busy());
    return reply;
  }

  Reply attempt(const Command& command) {
    const Runtime runtime = runtime_of(command);
    const bool needs_new_worker =
        command.kind == Command::Kind::kRun && keeps_warm(command.arguments[0]);
    const double limit = command.is_tool() ? kSecondsOfATool : command.limits.cpu_seconds;
    const auto seconds_for = [&](const Input& input) {
      const double scaled = limit * runtime.slowness;
      const double tiny = std::min(scaled, std::max(limit, kLongestWaitOnATinyInput));
      return stretch_ * (input.size() > kTinyInputBytes ? scaled : tiny);
    };
    std::vector<Input> next;
    if (!needs_new_worker && command.probe.empty() && !foreseen_.empty() &&
        foreseen_.front() == command.input) {
      foreseen_.pop_front();
      std::copy_n(foreseen_.begin(), std::min(kInputsAhead, foreseen_.size()),
                  std::back_inserter(next));
      std::erase_if(next, [&](const Input& input) {
        return seconds_for(input) != seconds_for(command.input);
      });
    }
    Environment environment = command.environment;
    if (command.supplies_files) environment.emplace_back("TESSERA_SUPPLY=1");

    tell_page([&](JsonWriter& json) {
      json.member("folder", folder_);
      json.member("next", next);
      json.key("run").object([&] {
        json.member("runtime", runtime.name);
        json.member("arguments", command.arguments);
        json.member("environment", environment);
        json.member("input", command.input);
        json.member("milliseconds", std::llround(1000 * seconds_for(command.input)));
        json.member("memoryMib", std::min(command.limits.memory_mib, kMostMemoryMib));
        json.member("outputBytes", command.limits.output_bytes);
        json.member("probe", command.probe);
        json.member("makes", command.makes);
        json.member("isTool", command.is_tool());
        json.member("needsNewWorker", needs_new_worker);
      });
    });
    const std::string json = await_page();
    Reply reply = reply_in(json);
    // A worker that stops answering is taken to be out of memory, but it may only be starved.
    if (contains(json, R"("isSilent":true)") && measure_stretch() > kMostStretch / 2)
      throw Error(msg::machine_too_busy());
    Outcome& outcome = reply.execution.outcome;
    if (command.is_tool() && outcome.end != End::kExited) throw Error(msg::compiler_over_limit());
    outcome.cpu_seconds =
        outcome.end == End::kCpuLimit ? limit : outcome.cpu_seconds / runtime.slowness / stretch_;
    if (outcome.end == End::kCpuLimit)
      reply.execution.cause = msg::over_browser_limit(
          std::llround(1000 * seconds_for(command.input)), std::llround(1000 * limit));
    return reply;
  }

  void vouch_for(const Command& /*command*/, Reply& reply) const override {
    Execution& execution = reply.execution;
    const Notes notes(execution.driver_log);
    // Pyodide leaves out a part of the standard library, and has no packages here.
    if (const auto name = notes.last(notes.has("missing-module") ? "missing-module" : "lacks")) {
      if (!execution.outcome.succeeded() || (!execution.result && execution.output.empty()))
        throw Error(msg::failed_for_lack(printable(*name, 60)));
      execution.remarks.push_back(msg::went_on_without(printable(*name, 60)));
    }
    if (contains_any(notes.last("error").value_or(""), {"call stack size", "too much recursion"})) {
      execution.remarks.push_back(notes.all("frame").size() >= kFramesOfARecursion
                                      ? msg::browser_stack_overflow()
                                      : msg::browser_stack_is_small());
    }
  }

 private:
  int folder_;
  std::deque<Input> foreseen_;
  double stretch_ = 1;  // As last measured.
};

}  // namespace

std::unique_ptr<Host> workers(int folder) { return std::make_unique<Workers>(folder); }

}  // namespace tessera::judge
