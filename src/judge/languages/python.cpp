// Python, on CPython from 3.8 and on PyPy.
#include "assets/tessera_check_py.hpp"
#include "assets/tessera_driver_py.hpp"
#include "assets/tessera_files_py.hpp"
#include "assets/tessera_probes_py.hpp"
#include "assets/tessera_tracer_py.hpp"
#include "assets/tessera_where_py.hpp"
#include "assets/tessera_windows_py.hpp"
#include "base/error.hpp"
#include "base/platform.hpp"
#include "judge/languages/calls.hpp"
#include "judge/languages/workspace.hpp"
#include "judge/source/code.hpp"
#include "messages/host.hpp"

namespace tessera::judge {
namespace {

std::string python_call(const std::vector<std::string>& arguments) {
  return call_of("solution", arguments, [](std::string json) {
    const std::string code = code_only(json);
    for (const auto& [word, own] :
         {std::pair("true", "True"), {"false", "False"}, {"null", "None"}}) {
      for (const std::size_t at : find_words(code, word))
        json.replace(at, std::string_view(own).size(), own);
    }
    return json;
  });
}

constexpr int kOldestPython = 8;
constexpr int kJudgesPython = 13;
constexpr auto kNewerInPython = std::to_array<NewerName>({{"cache", 9},
                                                          {"graphlib", 9},
                                                          {"lcm", 9},
                                                          {"removeprefix", 9},
                                                          {"removesuffix", 9},
                                                          {"bit_count", 10},
                                                          {"pairwise", 10},
                                                          {"total", 10},
                                                          {"cbrt", 11},
                                                          {"exp2", 11},
                                                          {"Self", 11},
                                                          {"set_int_max_str_digits", 11},
                                                          {"batched", 12},
                                                          {"sumprod", 12},
                                                          {"fma", 13}});

bool is_on_programmers(std::string_view module) { return module == "numpy" || module == "pandas"; }

// Whether an error is about Python's own modules and types, and not the user's.
bool lacks_a_standard_name(std::string_view error) {
  return contains_any(error, {"ImportError: ", "ModuleNotFoundError: ", "AttributeError: module ",
                              "'int' object has no attribute", "'str' object has no attribute",
                              "'Counter' object has no attribute"});
}

// Whether a line that does not parse may do so in a newer Python.
bool may_be_newer_syntax(const Workspace& work, const ToolRun& checked) {
  const std::vector<int> lines = work.lines_named(checked.messages);
  const std::vector<std::string_view> texts = split(work.source(), '\n');
  if (lines.empty() || lines[0] < 1 || lines[0] > std::ssize(texts)) return false;
  const std::string_view text = trimmed(texts[static_cast<std::size_t>(lines[0] - 1)]);
  return contains_any(text, {"f\"", "f'", "except*", "[T"}) ||
         contains(checked.messages, "f-string") || text.starts_with("match ") ||
         text.starts_with("type ") || text.starts_with("with (");
}

std::string without_skipped_lines(std::string_view source, const Notes& notes) {
  std::vector<std::string_view> lines = split(source, '\n');
  for (const std::string_view skipped : notes.all("skipped")) {
    const std::vector<std::string_view> ends = split(skipped, '\t');
    const auto last =
        std::min<std::int64_t>(integer_in(ends.back()).value_or(0), std::ssize(lines));
    for (std::int64_t line = integer_in(ends[0]).value_or(1); line <= last; ++line)
      lines[static_cast<std::size_t>(line - 1)] = "";
  }
  std::string code;
  for (const std::string_view line : lines) code += concat(line, '\n');
  return code;
}

Runnable build_python(Workspace& work) {
  const Submission& submission = work.submission;
  work.environment = {"PYTHONHASHSEED=0", "PYTHONUTF8=1"};
  work.reserve_mib = 1024;  // Learners ask for threads with stacks of hundreds of MiB.
  const std::string place = work.require_success(work.run_own_step(
      {work.tools[0], "-BS", work.put("tessera_where.py", assets::tessera_where_py)}));
  const std::string python(Notes(place).last("interpreter").value_or(work.tools[0]));
  const auto version =
      static_cast<int>(integer_in(Notes(place).last("version").value_or("")).value_or(0));
  for (const std::string_view path : Notes(place).all("needs")) work.host.share(std::string(path));
  refuse_old_runtime("Tessera", {{{"Tessera", kOldestPython}}}, "Python 3.", version);

  const std::string copy = work.put_copy("solution.py", work.source());
  const std::string entry = submission.is_function ? "solution" : "main";
  const std::string check = work.put("tessera_check.py", assets::tessera_check_py);
  const ToolRun checked = work.run(
      {.kind = Command::Kind::kBuild,
       .arguments = {python, "-B", check, copy, entry, submission.include, submission.folder},
       .makes = "solution.pyc"});
  if (!checked.succeeded()) {
    if (version < kJudgesPython && may_be_newer_syntax(work, checked))
      work.remark(msg::may_need_newer(concat("Python 3.", version), concat("3.", kJudgesPython)));
    work.fail(checked);
  }
  work.require_entry(work.source());

  const Notes notes(checked.output);
  if (notes.has("skipped")) work.remark(msg::skipped_trial_calls());
  work.build.code = without_skipped_lines(work.source(), notes);
  if (const auto error = notes.last("too-new"))
    work.remark(msg::newer_than_judge(concat("Python 3.", kJudgesPython),
                                      printable(work.in_users_terms(std::string(*error)))));
  for (const std::string_view module : notes.all("outside-module")) {
    if (!submission.is_function || !is_on_programmers(module))
      work.remark(msg::outside_module(printable(module)));
  }
  if (kOnWindows) work.put("tessera_windows.py", assets::tessera_windows_py);
  // The check has found where modules are, so the runs are spared `site`, which may take longer
  // than a test.
  work.put("tessera_files.py", assets::tessera_files_py);
  const Arguments command = {python, "-BS",
                             work.put("tessera_driver.py", assets::tessera_driver_py), copy,
                             submission.has_own_signature() ? "any" : entry};
  // The order of a set of strings follows the seed of their hashes.
  const bool uses_hashes = has_word(work.source(), "set") || has_word(work.source(), "hash") ||
                           contains(work.source(), "{");
  Environment by_hand;
  if (uses_hashes) by_hand.emplace_back("PYTHONHASHSEED=0");
  if (kOnWindows) by_hand.emplace_back("PYTHONUTF8=1");
  if (!submission.include.empty()) by_hand.push_back("PYTHONPATH=" + submission.include);
  return {.command = command,
          .warm_command = command,
          .environment_by_hand = by_hand,
          .run_by_hand = concat(file_name(work.tools[0]), ' ', file_word(submission)),
          .call = python_call,
          .interpret =
              [version, &submission](const Notes& run, Execution& /*execution*/) {
                if (const auto error = run.last("error"); error && lacks_a_standard_name(*error))
                  refuse_old_runtime(*error, kNewerInPython, "Python 3.", version);
                if (const auto module = run.last("missing-module");
                    module && submission.is_function && is_on_programmers(*module))
                  throw Error(msg::module_for_functions(*module));
              },
          .complete_crash =
              [](const Run& run, const Limits&, const Rerun&, Crash& crash) {
                if (const auto module = Notes(run.driver_log).last("missing-module"))
                  crash.advice.push_back(msg::missing_module(printable(*module)));
              },
          .prepare_tracing =
              [&work] {
                work.put("tessera_tracer.py", assets::tessera_tracer_py);
                return std::nullopt;
              },
          .traced_command = command,
          .build_probed =
              [&work](Copy, const std::string&) {
                work.put("tessera_probes.py", assets::tessera_probes_py);
                return ProbedBuild{true};
              },
          .probed_command = [command](Copy) { return Arguments(command); }};
}

}  // namespace

Language python() {
  return {.extensions = {".py"},
          .tools = {{{"python3", "pypy3"}, "python3", "Python.Python.3.13"}},
          .allowance = {3, 2, 2, 16, 64},
          .self_test = "print(int(input()))",
          .build = build_python,
          .syntax = {Syntax::Blocks::kIndented,
                     false,
                     "",
                     "tessera_",
                     {"@[:]", "[row[:] for row in @]"},
                     "import sys; sys.setrecursionlimit(10**6)"},
          .known_costs = {
              {{"deepcopy("}, msg::cost_of_deep_copy("deepcopy", "[row[:] for row in grid]")},
              {{".pop(0)"}, msg::cost_of_first_item("pop(0)", "collections.deque, popleft()")},
              {{" in @"}, msg::cost_of_searching("in", "set")}}};
}

}  // namespace tessera::judge
