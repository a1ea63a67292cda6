// The executor of the page. A language derives from it, as one does from Program on a machine.
//
// A browser is slower than a judge, so a program gets more time by a factor, and the times that it
// reports are divided by that. Memory is limited but not measured.
//
// A runner adds one note to those of core/notes.hpp:
//
//   lacks NAME     the program asked for a part of its language that the page does not have
#pragma once

#include <deque>
#include <memory>
#include <string>
#include <vector>

#include "judge/core/driven_program.hpp"
#include "judge/core/problem.hpp"
#include "judge/source/calls.hpp"
#include "judge/source/compile_error.hpp"
#include "workers.hpp"

namespace tessera::judge {

struct Pasted {
  std::string name;
  std::string source;
  const Terms* terms = nullptr;
};

class WorkerProgram : public DrivenProgram {
 public:
  struct Traits {
    std::string_view runtime;
    std::string_view copy;  // The source's name in the build folder.
    Allowance allowance;
    double slowness = 1;
    std::string (*call)(const std::vector<std::string>& arguments) = plain_call;
  };

  WorkerProgram(Pasted pasted, const Traits& traits)
      : pasted_(std::move(pasted)), traits_(traits) {}

  // Builds it. A fault of the source is kept in build(); any other is thrown.
  void prepare();
  // Those that the compiler blames.
  [[nodiscard]] const std::vector<int>& faulty_lines() const { return faulty_lines_; }

  Execution run(const Input& input, const Limits& limits, const Unwanted& unwanted) final;
  Execution run_afresh(const Input& input, const Limits& limits, const Unwanted& unwanted) final;
  void foresee(const std::vector<Input>& inputs,
               const std::function<bool(const Input&)>& known) final;
  [[nodiscard]] bool takes_shortcuts() const final { return may_leave_state() && shares_worker_; }
  void stop_shortcuts() final { shares_worker_ = false; }
  Execution trace(const Input& input, TraceExtent extent, const Limits& limits,
                  const Unwanted& unwanted) final;
  [[nodiscard]] std::optional<std::string> how_to_repeat(const Input& input) const final;

 protected:
  using Arguments = std::vector<std::string>;

  // Throws CompileError.
  virtual void compile() = 0;
  [[nodiscard]] virtual Arguments command() const = 0;
  // Its tracer sees "WIDTH EVENTS" in TESSERA_TRACE.
  [[nodiscard]] virtual Arguments traced_command() const { return command(); }
  [[nodiscard]] virtual std::string with_lines(std::string trace) const { return trace; }
  // Whether only a new worker is sure to hold nothing of an earlier test.
  [[nodiscard]] virtual bool may_leave_state() const { return false; }
  // What it asked for and the page lacks.
  [[nodiscard]] virtual std::optional<std::string> lacking(const Notes& notes) const;
  [[nodiscard]] std::string in_users_terms(std::string text) const final;

  [[nodiscard]] const std::string& source() const { return build().source; }
  [[nodiscard]] const Terms& terms() const { return *pasted_.terms; }
  [[nodiscard]] std::string copy() const { return std::string(traits_.copy); }
  static std::string in_folder(std::string_view name) { return concat(kBuildFolder, name); }

  // Throws Error if it passes the limits of a compiler.
  static Execution run_tool(std::string_view runtime, Arguments arguments, std::string makes = "");
  // Runs another build of the program, with the local files that the usual one gets.
  [[nodiscard]] Execution run_other(Arguments arguments, const Input& input,
                                    const Limits& limits) const;
  // Throws CompileError unless `code` has the entry point's name.
  void require_entry(std::string_view code) const;

 private:
  [[nodiscard]] Attempt attempt(WorkerCommand command, bool supplies_files) const;
  Execution run_test(const Input& input, const Limits& limits, const Unwanted& unwanted,
                     bool needs_new_worker);

  Pasted pasted_;
  Traits traits_;
  std::vector<int> faulty_lines_;
  std::deque<Input> foreseen_;
  bool shares_worker_ = true;
  bool crashes_afresh_ = false;
};

// Each is in the file of its language.
std::unique_ptr<WorkerProgram> python_in_workers(Pasted pasted);
std::unique_ptr<WorkerProgram> javascript_in_workers(Pasted pasted);
std::unique_ptr<WorkerProgram> c_in_workers(Pasted pasted);
std::unique_ptr<WorkerProgram> cpp_in_workers(Pasted pasted);

}  // namespace tessera::judge
