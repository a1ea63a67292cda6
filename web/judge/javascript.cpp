// JavaScript, on the browser's own engine, with the drivers that it has on a machine.
#include "assets/preload_cjs.hpp"
#include "assets/tracer_cjs.hpp"
#include "judge/source/allowances.hpp"
#include "judge/source/code.hpp"
#include "judge/source/script_edits.hpp"
#include "messages/browser.hpp"
#include "messages/host.hpp"
#include "worker_program.hpp"

namespace tessera::judge {
namespace {

constexpr std::size_t kFramesOfARecursion = 50;

class JavaScriptInWorkers : public WorkerProgram {
 public:
  explicit JavaScriptInWorkers(Pasted pasted)
      : WorkerProgram(std::move(pasted), {"node", "solution.cjs", kJavaScriptAllowance, 1.5}) {}

  std::optional<Message> prepare_tracing() override {
    put_file("tracer.cjs", assets::tracer_cjs);
    put_file("names.js", names_to_trace(source()));
    if (syntax_error("traced.cjs", with_calls_traced(edited_))) return msg::tracing_build_failed();
    return std::nullopt;
  }

 private:
  void compile() override {
    edited_ = terms().is_function ? without_trial_calls(source()) : source();
    std::optional<std::string> error = syntax_error(copy(), edited_);
    // An edit that misread the source must do no harm.
    if (error && edited_ != source()) error = syntax_error(copy(), edited_ = source());
    if (error) throw CompileError{Message::of(*error)};
    require_entry(code_only(source(), Literals::kAlsoTemplatesAndPatterns));
    if (edited_ != source()) remark(msg::skipped_trial_calls());
    put_file("preload.cjs", assets::preload_cjs);
  }

  // Puts the code into the folder, as a script that calls `solution` if it must.
  [[nodiscard]] std::optional<std::string> syntax_error(const std::string& name,
                                                        const std::string& code) const {
    const std::string_view call = terms().is_function ? kScriptsCall : "";
    put_file(name, is_module(source())
                       ? concat("\"use strict\";(async()=>{", as_script(code), call, "\n})()")
                       : concat(code, call));
    const Execution checked = run_tool("node", {"--check", in_folder(name)});
    return checked.outcome.succeeded() ? std::nullopt : std::optional(checked.errors);
  }

  [[nodiscard]] Arguments command() const override {
    return {in_folder("preload.cjs"), in_folder(copy())};
  }

  [[nodiscard]] Arguments traced_command() const override {
    return {in_folder("preload.cjs"), in_folder("tracer.cjs"), in_folder("traced.cjs")};
  }

  [[nodiscard]] bool may_leave_state() const override { return true; }

  void complete(const Run& /*run*/, const Limits& /*limits*/, Crash& crash) override {
    if (contains_any(crash.error, {"call stack size", "too much recursion"}))
      crash.advice.push_back(crash.frames.size() >= kFramesOfARecursion
                                 ? msg::browser_stack_overflow()
                                 : msg::browser_stack_is_small());
  }

  std::string edited_;
};

}  // namespace

std::unique_ptr<WorkerProgram> javascript_in_workers(Pasted pasted) {
  return std::make_unique<JavaScriptInWorkers>(std::move(pasted));
}

}  // namespace tessera::judge
