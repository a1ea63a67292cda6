// Python, on Pyodide, with the drivers that it has on a machine.
#include "assets/tessera_check_py.hpp"
#include "assets/tessera_driver_py.hpp"
#include "assets/tessera_files_py.hpp"
#include "assets/tessera_tracer_py.hpp"
#include "judge/source/allowances.hpp"
#include "messages/host.hpp"
#include "worker_program.hpp"

namespace tessera::judge {
namespace {

class PythonInWorkers : public WorkerProgram {
 public:
  explicit PythonInWorkers(Pasted pasted)
      : WorkerProgram(std::move(pasted),
                      {"python", "solution.py", kPythonAllowance, 2, python_call}) {}

  std::optional<Message> prepare_tracing() override {
    put_file("tessera_tracer.py", assets::tessera_tracer_py);
    return std::nullopt;
  }

 private:
  void compile() override {
    put_file(copy(), source());
    put_file("tessera_check.py", assets::tessera_check_py);
    put_file("tessera_driver.py", assets::tessera_driver_py);
    put_file("tessera_files.py", assets::tessera_files_py);
    const Execution checked =
        run_tool("python", {"tessera_check", in_folder(copy()), entry(), "/work"}, copy() + 'c');
    if (!checked.outcome.succeeded()) throw CompileError{Message::of(checked.errors)};
    require_entry(source());
    if (Notes(checked.output).has("skipped-trial-calls")) remark(msg::skipped_trial_calls());
  }

  [[nodiscard]] std::string entry() const { return terms().is_function ? "solution" : "main"; }

  [[nodiscard]] Arguments command() const override {
    return {"tessera_driver", in_folder(copy()), entry()};
  }

  // Pyodide leaves out a part of the standard library, and has no packages here.
  [[nodiscard]] std::optional<std::string> lacking(const Notes& notes) const override {
    const std::optional<std::string_view> module = notes.last("missing-module");
    return module ? std::optional<std::string>(*module) : WorkerProgram::lacking(notes);
  }
};

}  // namespace

std::unique_ptr<WorkerProgram> python_in_workers(Pasted pasted) {
  return std::make_unique<PythonInWorkers>(std::move(pasted));
}

}  // namespace tessera::judge
