// Python, on CPython from 3.8 and on PyPy.
#include "assets/tessera_check_py.hpp"
#include "assets/tessera_driver_py.hpp"
#include "assets/tessera_files_py.hpp"
#include "assets/tessera_tracer_py.hpp"
#include "base/environment.hpp"
#include "base/text.hpp"
#include "judge/languages/language.hpp"
#include "judge/source/allowances.hpp"
#include "messages/host.hpp"

namespace tessera::judge {
namespace {

class PythonProgram : public SourceProgram {
 public:
  using SourceProgram::SourceProgram;

 private:
  void compile() override {
    put_copy("solution.py", source());
    put("driver/tessera_driver.py", assets::tessera_driver_py);
    put("driver/tessera_files.py", assets::tessera_files_py);
    const std::string python = is_isolated() ? revealed_interpreter() : tool(0);
    const ToolRun run =
        run_tool({python, "-B", put("driver/tessera_check.py", assets::tessera_check_py), copy(),
                  entry(), original_folder()});
    if (!run.succeeded) fail(run, tool(0));
    require_entry(source());
    const Notes notes(run.output);
    // It says where it really is, which spares every test a version manager's wrapper.
    interpreter_ = notes.last("interpreter").value_or(tool(0));
    if (notes.has("skipped-trial-calls")) remark(msg::skipped_trial_calls());
    for (const std::string_view module : notes.all("outside-module"))
      remark(msg::outside_module(printable(module)));
  }

  // Only Python knows where it and its packages are, behind a version manager or under the home
  // folder.
  std::string revealed_interpreter() {
    if (tool(0).starts_with("/usr/bin/") &&
        !std::filesystem::exists(concat(tessera::environment("HOME"), "/.local/lib")))
      return tool(0);
    const std::string output = run_own_step(
        {tool(0), "-B", "-c",
         "import "
         "site,sys;print(sys.executable,sys.base_prefix+'/bin/python',site.USER_SITE,sep='\\n')"});
    std::vector<std::string_view> lines = split(output, '\n');
    lines.resize(3);
    if (lines[0].empty()) return tool(0);
    reveal_tool(lines[0]);
    reveal_tool(lines[1]);
    reveal(lines[2]);
    return std::string(lines[0]);
  }

  [[nodiscard]] std::string entry() const { return defines_solution() ? "solution" : "main"; }

  [[nodiscard]] std::string call_with(const std::vector<std::string>& arguments) const override {
    return python_call(arguments);
  }

  [[nodiscard]] Arguments command(const Limits& /*limits*/) const override {
    return {interpreter_, "-B", folder() / "driver/tessera_driver.py", copy(),
            has_own_signature() ? "any" : entry()};
  }

  [[nodiscard]] Environment environment() const override {
    return {"PYTHONHASHSEED=0", "PYTHONUTF8=1"};
  }

  [[nodiscard]] bool has_resident() const override { return true; }

  std::optional<Message> build_for_tracing() override {
    put("driver/tessera_tracer.py", assets::tessera_tracer_py);
    return std::nullopt;
  }

  [[nodiscard]] Usage usage(const std::string& file) const override {
    return {"", concat(std::filesystem::path(tool(0)).filename().string(), ' ', file)};
  }

  // Learners ask for threads with stacks of hundreds of MiB.
  [[nodiscard]] std::uint64_t reserve_mib() const override { return 1024; }

  void complete(const Run& run, const Limits& /*limits*/, Crash& crash) override {
    if (const auto module = Notes(run.driver_log).last("missing-module"))
      crash.advice.push_back(msg::missing_module(printable(*module)));
  }

  std::string interpreter_;
};

}  // namespace

Language python() {
  return {{".py"}, {{{"python3", "pypy3"}, "python3"}}, kPythonAllowance, make<PythonProgram>};
}

}  // namespace tessera::judge
