// JavaScript, on Node.js.
#include "assets/preload_cjs.hpp"
#include "assets/resident_cjs.hpp"
#include "assets/tracer_cjs.hpp"
#include "judge/languages/language.hpp"
#include "judge/source/allowances.hpp"
#include "judge/source/code.hpp"
#include "judge/source/script_edits.hpp"
#include "messages/host.hpp"

namespace tessera::judge {
namespace {

class JavaScriptProgram : public SourceProgram {
 public:
  using SourceProgram::SourceProgram;

 private:
  void compile() override {
    const std::string code = code_only(source(), Literals::kAlsoTemplatesAndPatterns);
    node_ =
        is_script(tool(0))
            ? std::string(trimmed(run_own_step({tool(0), "-p", "process.execPath"}), kWhiteSpace))
            : tool(0);
    reveal_tool(node_);
    const std::string edited = defines_solution() ? without_trial_calls(source()) : source();
    const bool uses_edit =
        compile_copy(is_module(source()) ? "solution.mjs" : "solution.cjs", edited, source(),
                     [&] { return Arguments{node_, "--check", copy()}; });
    require_entry(code);
    if (uses_edit && edited != source()) remark(msg::skipped_trial_calls());
    if (defines_solution()) write_file(copy(), kScriptsCall, O_APPEND);
    put("preload.cjs", assets::preload_cjs);
    put("resident.cjs", assets::resident_cjs);
    // The resident runs no event loop, and a caught error could hide a part of Node that it lacks.
    suits_resident_ = !is_module(source()) && !contains_any(code, {"async", "Promise", "catch"});
  }

  [[nodiscard]] Arguments command(const Limits& /*limits*/) const override {
    return {node_, "--stack-size=65500", "--require", folder() / "preload.cjs", copy()};
  }

  [[nodiscard]] bool has_resident() const override { return suits_resident_; }

  [[nodiscard]] Arguments resident_command(const Limits& /*limits*/) const override {
    return {node_, "--stack-size=65500", folder() / "resident.cjs", copy()};
  }

  std::optional<Message> build_for_tracing() override {
    const std::string traced =
        put(traced_name(), with_calls_traced(read_file(copy(), kMaxSourceBytes)));
    put("tracer.cjs", assets::tracer_cjs);
    put("names.js", names_to_trace(source()));
    if (!run_tool({node_, "--check", traced}).succeeded) return msg::tracing_build_failed();
    return std::nullopt;
  }

  [[nodiscard]] std::string traced_name() const {
    return "traced" + std::filesystem::path(copy()).extension().string();
  }

  [[nodiscard]] Arguments traced_command(const Limits& limits) const override {
    Arguments arguments = command(limits);
    arguments.back() = "--require";
    arguments.insert(arguments.end(), {folder() / "tracer.cjs", folder() / traced_name()});
    return arguments;
  }

  [[nodiscard]] Usage usage(const std::string& file) const override { return {"", "node " + file}; }

  [[nodiscard]] std::uint64_t reserve_mib() const override { return 4096; }

  void interpret(const Notes& /*notes*/, Execution& execution) const override {
    // V8 aborts, so no handler of the driver's runs.
    if (execution.outcome.end == Outcome::End::kSignalled &&
        contains_any(execution.errors,
                     {"JavaScript heap out of memory", "Fatal JavaScript invalid"}))
      execution.outcome.end = Outcome::End::kMemoryLimit;
  }

  std::string node_;
  bool suits_resident_ = false;
};

}  // namespace

Language javascript() {
  return {{".js", ".mjs", ".cjs"},
          {{{"node", "nodejs"}, "nodejs"}},
          kJavaScriptAllowance,
          make<JavaScriptProgram>};
}

}  // namespace tessera::judge
