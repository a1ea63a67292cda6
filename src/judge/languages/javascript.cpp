// JavaScript, on Node.js.
#include <algorithm>
#include <set>

#include "assets/preload_cjs.hpp"
#include "assets/resident_cjs.hpp"
#include "assets/tracer_cjs.hpp"
#include "judge/languages/functions.hpp"
#include "judge/languages/language.hpp"
#include "judge/languages/source.hpp"
#include "messages/host.hpp"

namespace tessera::judge {
namespace {

// Whether the line break at `at` ends a statement, as automatic semicolon insertion would have it.
bool ends_statement(std::string_view code, std::size_t start, std::size_t at) {
  const std::string_view before = trimmed(code.substr(start, at - start), kWhiteSpace);
  const std::string_view after = trimmed(code.substr(at), kWhiteSpace);
  if (before.empty() || after.empty()) return true;
  const std::string_view first = word_after(before, 0);
  const std::string_view next = word_after(after, 0);
  if (next == "else" || next == "catch" || next == "finally" || (next == "while" && first == "do"))
    return false;
  if (before.ends_with(';') || before.ends_with("++") || before.ends_with("--")) return true;
  const bool only_header =
      (first == "if" || first == "for" || first == "while") &&
      find_outside_brackets(before, ")", before.find('(') + 1) + 1 == before.size();
  return !only_header && !before.ends_with("else") &&
         !contains("=,.+-*/%&|?:<>", before.substr(before.size() - 1)) &&
         !contains("=,.*%&|?:<>{", after.substr(0, 1));
}

// The top-level statements, as views of `code`.
std::vector<std::string_view> statements_of(std::string_view code) {
  std::vector<std::string_view> statements;
  for (std::size_t start = 0, at = 0; at < code.size();) {
    at = std::min(find_outside_brackets(code, ";\n", at), code.size() - 1) + 1;
    if (at < code.size() && !ends_statement(code, start, at)) continue;
    statements.push_back(trimmed(code.substr(start, at - start), kWhiteSpace));
    start = at;
  }
  return statements;
}

bool calls(std::string_view code, std::string_view name) {
  for (std::size_t at = find_word(code, name); at != kNowhere; at = find_word(code, name, at + 1)) {
    const bool declares = trimmed(code.substr(0, at), kWhiteSpace).ends_with("function");
    if (!declares && trimmed(code.substr(at + name.size()), kWhiteSpace).starts_with('('))
      return true;
  }
  return false;
}

// Blanks top-level code that calls solution, which could crash or leave globals dirty.
std::string without_trial_calls(std::string source) {
  const std::string code = code_only(source, Literals::kAlsoTemplatesAndPatterns);
  std::set<std::string_view> callers = {"solution"};
  std::set<std::string_view> results;  // The variables that blanked code would have set.
  for (const std::string_view statement : statements_of(code)) {
    const std::string_view first = word_after(statement, 0);
    const bool declares = first == "const" || first == "let" || first == "var";
    const std::string_view name = word_after(statement, first.size());
    const std::string_view value =
        statement.substr(std::min(statement.find('='), statement.size()));
    const bool defines =
        first == "function" || first == "class" || first == "export" || first == "async" ||
        first == "module" || first == "exports" || name == "solution" ||
        (declares &&
         (word_after(value, 1) == "function" || find_outside_brackets(value, ">", 0) != kNowhere));
    const bool is_trial = std::any_of(callers.begin(), callers.end(),
                                      [&](auto one) { return calls(statement, one); }) ||
                          (!defines && std::any_of(results.begin(), results.end(), [&](auto one) {
                            return has_word(statement, one);
                          }));
    if (!is_trial) continue;
    if (!name.empty() && (defines || declares)) (defines ? callers : results).insert(name);
    if (defines) continue;
    const auto start = static_cast<std::size_t>(statement.data() - code.data());
    for (std::size_t at = start; at < start + statement.size(); ++at) {
      if (source[at] != '\n') source[at] = at == start ? ';' : ' ';
    }
  }
  return source;
}

std::string spaced(const std::vector<std::string_view>& names) {
  std::string text;
  for (const std::string_view name : names) text += concat(text.empty() ? "" : " ", name);
  return text;
}

// Each function tells the tracer when it starts and ends, and hands it a way to read variables.
std::string with_calls_traced(const std::string& source) {
  const std::string code = code_only(source, Literals::kAlsoTemplatesAndPatterns);
  Insertions edits;
  for (const Function& function : find_functions(code)) {
    if (function.name.empty() || contains_any(function.modifiers, {"async", "*"})) continue;
    std::vector<std::string_view> names = names_in(function.parameters);
    names.emplace_back("this");
    edits.add(function.open + 1,
              concat("const tesseraFrame=tesseraEnter('", function.name, "\\t", function.first_line,
                     "\\t", function.last_line, "','", spaced(names),
                     "',tesseraName=>eval(tesseraName));try{tesseraFrame.read=tesseraName=>eval("
                     "tesseraName);"));
    for (const std::size_t at : function.returns) edits.add(at, " tesseraFrame.result=");
    edits.add(function.close, "}finally{tesseraLeave(tesseraFrame)}");
  }
  return edits.applied_to(source);
}

class JavaScriptProgram : public SourceProgram {
 public:
  using SourceProgram::SourceProgram;

 private:
  void compile() override {
    const std::string code = '\n' + code_only(source(), Literals::kAlsoTemplatesAndPatterns);
    const bool is_module = contains_any(code, {"\nimport ", "\nexport "});
    node_ =
        is_script(tool(0))
            ? std::string(trimmed(run_own_step({tool(0), "-p", "process.execPath"}), kWhiteSpace))
            : tool(0);
    reveal_tool(node_);
    const std::string edited = defines_solution() ? without_trial_calls(source()) : source();
    const bool uses_edit =
        compile_copy(is_module ? "solution.mjs" : "solution.cjs", edited, source(),
                     [&] { return Arguments{node_, "--check", copy()}; });
    require_entry(code);
    if (uses_edit && edited != source()) remark(msg::skipped_trial_calls());
    if (defines_solution()) write_file(copy(), kCall, O_APPEND);
    put("preload.cjs", assets::preload_cjs);
    put("resident.cjs", assets::resident_cjs);
    // The resident runs no event loop, and a caught error could hide a part of Node that it lacks.
    suits_resident_ = !is_module && !contains_any(code, {"async", "Promise", "catch"});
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
    put("names.js", spaced(names_in(code_only(source(), Literals::kAlsoTemplatesAndPatterns))));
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

  static constexpr std::string_view kCall =
      "\n;tesseraCall(typeof solution === 'function' ? solution : module.exports.solution ?? "
      "module.exports);\n";

  std::string node_;
  bool suits_resident_ = false;
};

}  // namespace

Language javascript() {
  return {{".js", ".mjs", ".cjs"},
          {{{"node", "nodejs"}, "nodejs"}},
          {3, 2, 2, 2, 32},
          make<JavaScriptProgram>};
}

}  // namespace tessera::judge
