// The executor for real programs. A language derives from it, builds in folder(), and says how to
// start the result.
//
// Residents. Where the language has one (resident.hpp), tests run there, but only a run that ends
// well and far inside the limits is believed. Any other runs again in a process of its own. If the
// two ways disagree, or do so on the first test, no resident is used again.
#pragma once

#include <atomic>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "judge/core/driven_program.hpp"
#include "judge/exec/resident.hpp"
#include "judge/exec/sandbox.hpp"

namespace tessera::judge {

class Program : public DrivenProgram {
 public:
  Execution run(const Input& input, const Limits& limits, const Unwanted& unwanted) final;
  Execution run_afresh(const Input& input, const Limits& limits, const Unwanted& unwanted) final;
  Execution invoke(const Invocation& invocation, const Limits& limits,
                   const Unwanted& unwanted) final;
  [[nodiscard]] bool takes_shortcuts() const final { return has_resident() && residents_suit_; }
  void stop_shortcuts() final { residents_suit_ = false; }

  Execution trace(const Input& input, TraceExtent extent, const Limits& limits,
                  const Unwanted& unwanted) final;

 protected:
  [[nodiscard]] const ScratchFolder& folder() const { return folder_; }
  void isolate(std::optional<Sandbox> sandbox) {
    sandbox_ = std::move(sandbox);
    reveal(folder_.path());
  }
  [[nodiscard]] bool is_isolated() const { return sandbox_.has_value(); }
  void reveal(const std::filesystem::path& path) {
    if (sandbox_) sandbox_->reveal(path);
  }
  void reveal_tool(const std::filesystem::path& program) {
    if (sandbox_) sandbox_->reveal_tool(program);
  }
  [[nodiscard]] Command confined(Command command, const std::filesystem::path& writable) const {
    return sandbox_ ? sandbox_->around(std::move(command), writable) : command;
  }
  // Runs another build of the program, with the local files that the usual one gets.
  [[nodiscard]] Execution run_other(const Arguments& arguments, const Input& input,
                                    const Limits& limits, const Unwanted& unwanted) const {
    return attempt(arguments, input, limits, unwanted, needs_files()).execution;
  }

  [[nodiscard]] virtual Arguments command(const Limits& limits) const = 0;
  // Whether its driver can be a resident, and the program keeps no state that one would miss.
  [[nodiscard]] virtual bool has_resident() const { return false; }
  [[nodiscard]] virtual Arguments resident_command(const Limits& limits) const {
    return command(limits);
  }
  // Its tracer sees "WIDTH EVENTS" in TESSERA_TRACE.
  [[nodiscard]] virtual Arguments traced_command(const Limits& limits) const {
    return command(limits);
  }
  // The trace, with what its tracer could not know.
  [[nodiscard]] virtual std::string with_lines(std::string trace) const { return trace; }
  // What it needs beyond the judge's few variables.
  [[nodiscard]] virtual Environment environment() const { return {}; }
  // The address space that its runtime takes beside the program's own memory.
  [[nodiscard]] virtual std::uint64_t reserve_mib() const { return 256; }

  // Puts what the program needs into its working folder.
  virtual void furnish(const std::filesystem::path& /*work*/, const Input& /*input*/,
                       bool /*supplies_files*/) const {}
  [[nodiscard]] std::string in_users_terms(std::string text) const override;

 private:
  [[nodiscard]] Command command_on(const Bench& bench, Arguments arguments,
                                   bool supplies_files) const;
  [[nodiscard]] Attempt collect(const Bench& bench, const Outcome& outcome, const Input& input,
                                const Limits& limits) const;
  [[nodiscard]] Attempt attempt(const Arguments& arguments, const Input& input,
                                const Limits& limits, const Unwanted& unwanted, bool supplies_files,
                                std::optional<TraceExtent> extent = std::nullopt) const;
  std::optional<Execution> run_in_resident(const Input& input, const Limits& limits,
                                           const Unwanted& unwanted);
  void blame_machine(const Attempt& attempt, const Limits& limits) const;

  ScratchFolder folder_;
  std::optional<Sandbox> sandbox_;
  std::atomic<bool> residents_suit_ = true;
  std::atomic<bool> first_test_done_ = false;
  std::atomic<int> resident_successes_ = 0;
  std::atomic<int> resident_failures_ = 0;
  // Inputs this long have come near a limit, so they would only run twice.
  std::atomic<std::size_t> shortest_heavy_input_ = SIZE_MAX;
  std::mutex mutex_;
  std::vector<std::unique_ptr<Resident>> idle_residents_;
};

}  // namespace tessera::judge
