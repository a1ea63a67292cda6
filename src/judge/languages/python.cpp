// Python, on CPython from 3.8 and on PyPy.
#include "assets/tessera_check_py.hpp"
#include "assets/tessera_driver_py.hpp"
#include "assets/tessera_files_py.hpp"
#include "assets/tessera_tracer_py.hpp"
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

Runnable build_python(Workspace& work) {
  const Submission& submission = work.submission;
  work.environment = {"PYTHONHASHSEED=0", "PYTHONUTF8=1"};
  work.reserve_mib = 1024;  // Learners ask for threads with stacks of hundreds of MiB.
  const std::string copy = work.put_copy("solution.py", work.source());
  const std::string entry = submission.is_function ? "solution" : "main";
  const std::string check = work.put("tessera_check.py", assets::tessera_check_py);
  const ToolRun checked =
      work.run({.kind = Command::Kind::kOwnStep,
                .arguments = {work.tools[0], "-B", check, copy, entry, submission.folder},
                .makes = "solution.pyc"});
  if (!checked.succeeded()) work.fail(checked);
  work.require_entry(work.source());

  const Notes notes(checked.output);
  if (notes.has("skipped-trial-calls")) work.remark(msg::skipped_trial_calls());
  for (const std::string_view module : notes.all("outside-module"))
    work.remark(msg::outside_module(printable(module)));
  // Only Python knows where it and its packages are, behind a version manager or in a home folder.
  for (const std::string_view path : notes.all("needs")) work.host.share(std::string(path));

  work.put("tessera_files.py", assets::tessera_files_py);
  const Arguments command = {std::string(notes.last("interpreter").value_or(work.tools[0])), "-B",
                             work.put("tessera_driver.py", assets::tessera_driver_py), copy,
                             submission.has_own_signature() ? "any" : entry};
  return {.command = command,
          .warm_command = command,
          .run_by_hand = concat(file_name(work.tools[0]), ' ', file_word(submission)),
          .call = python_call,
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
          .traced_command = command};
}

}  // namespace

Language python() {
  return {.extensions = {".py"},
          .tools = {{{"python3", "pypy3"}, "python3"}},
          .allowance = {3, 2, 2, 16, 64},
          .self_test = "print(int(input()))",
          .build = build_python};
}

}  // namespace tessera::judge
