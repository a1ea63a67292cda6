// A program is a language on a host: what the one has built, run by the other.
#pragma once

#include <atomic>

#include "judge/languages/warm_start.hpp"
#include "judge/languages/workspace.hpp"

namespace tessera::judge {

class Program final : public Executor {
 public:
  // The workspace, if there is one, is what the runnable's functions refer to.
  Program(std::unique_ptr<Host> host, Build build, Runnable runnable,
          std::unique_ptr<Workspace> workspace = nullptr);

  [[nodiscard]] const Build& build() const override { return build_; }
  Execution run(const Input& input, const Limits& limits, const Unwanted& unwanted) override;
  Execution run_afresh(const Input& input, const Limits& limits, const Unwanted& unwanted) override;
  Execution invoke(const Invocation& invocation, const Limits& limits,
                   const Unwanted& unwanted) override;
  void foresee(const std::vector<Input>& inputs,
               const std::function<bool(const Input&)>& known) override;
  [[nodiscard]] bool takes_shortcuts() const override { return warm_.is_on(); }
  void stop_shortcuts() override { warm_.stop(); }
  Crash read_crash(const Run& run, const Limits& limits) override;
  std::optional<Crash> inspect(const Input& input) override;
  std::optional<Message> prepare_tracing() override;
  Execution trace(const Input& input, TraceExtent extent, const Limits& limits,
                  const Unwanted& unwanted) override;
  ProbedBuild build_probed(Copy copy, const std::string& source) override;
  Execution run_probed(const ProbeRun& how, const Input& input, const Limits& limits,
                       const Unwanted& unwanted) override;
  [[nodiscard]] std::optional<std::string> how_to_repeat(const Input& input) const override;

 private:
  [[nodiscard]] Command command_of(Arguments arguments, const Input& input,
                                   const Limits& limits) const;
  // Runs it, and reads its notes.
  [[nodiscard]] Reply attempt(const Command& command, const Unwanted& unwanted) const;
  [[nodiscard]] Rerun rerun() const;
  [[nodiscard]] std::string in_users_terms(std::string text) const;

  std::unique_ptr<Host> host_;
  std::unique_ptr<Workspace> workspace_;
  Build build_;
  Runnable runnable_;
  WarmStart warm_;
  mutable std::atomic<bool> may_need_stack_ = false;
  std::atomic<bool> needs_files_ = false;  // See hosts/notes.hpp.
};

// A fault of the source is kept in the program's build(). Any other is thrown: InputError, or
// Interrupted once `cancelled` is true.
std::unique_ptr<Executor> build_program(Submission submission, std::unique_ptr<Host> host,
                                        const Unwanted& cancelled);

}  // namespace tessera::judge
