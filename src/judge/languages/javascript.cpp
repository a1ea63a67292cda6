// JavaScript, on Node.js.
#include "assets/edit_cjs.hpp"
#include "assets/preload_cjs.hpp"
#include "assets/probes_cjs.hpp"
#include "assets/tracer_cjs.hpp"
#include "assets/warm_cjs.hpp"
#include "assets/where_cjs.hpp"
#include "base/error.hpp"
#include "base/platform.hpp"
#include "judge/languages/calls.hpp"
#include "judge/languages/workspace.hpp"
#include "messages/host.hpp"

namespace tessera::judge {
namespace {

constexpr int kOldestNode = 16;
constexpr auto kNewerInNode = std::to_array<NewerName>({{"structuredClone", 17},
                                                        {"findLast", 18},
                                                        {"findLastIndex", 18},
                                                        {"toReversed", 20},
                                                        {"toSorted", 20},
                                                        {"toSpliced", 20},
                                                        {"groupBy", 21},
                                                        {"isSubsetOf", 22},
                                                        {"symmetricDifference", 22}});

struct Edited {
  std::string notes;
  std::string source;
};

// assets/edit.cjs has the purposes.
Edited edit_script(Workspace& work, const std::string& node, const std::string& file,
                   const std::string& purpose) {
  const std::string output = work.require_success(
      work.run_build({node, "--expose-internals", work.host.path_of("edit.cjs"), file, purpose,
                      work.submission.folder}));
  const std::size_t gap = output.find("\n\n");
  return {output.substr(0, gap), output.substr(gap + 2)};
}

// V8 aborts, so no handler of the driver's runs.
void notice_full_heap(Execution& execution) {
  if (execution.outcome.end == Outcome::End::kSignalled &&
      contains_any(execution.errors, {"JavaScript heap out of memory", "Fatal JavaScript invalid"}))
    execution.outcome.end = Outcome::End::kMemoryLimit;
}

Runnable build_javascript(Workspace& work) {
  work.reserve_mib = 4096;
  const std::string place = work.require_success(
      work.run_own_step({work.tools[0], work.put("where.cjs", assets::where_cjs)}));
  const std::string node(Notes(place).last("interpreter").value_or(work.tools[0]));
  const auto version =
      static_cast<int>(integer_in(Notes(place).last("version").value_or("")).value_or(0));
  work.host.share(node);
  if (version < kOldestNode) throw Error(msg::node_too_old(kOldestNode, version));

  work.put("edit.cjs", assets::edit_cjs);
  const Edited edited = edit_script(work, node, work.put("original.js", work.source()),
                                    work.submission.is_function ? "solution" : "main");
  const Notes notes(edited.notes);
  const std::string extension = notes.has("module") ? ".mjs" : ".cjs";
  const std::string copy = work.put_copy("solution" + extension, edited.source);
  if (const ToolRun checked = work.run_build({node, "--check", copy}); !checked.succeeded())
    work.fail(checked);
  if (notes.has("no-solution")) throw CompileError{msg::no_solution()};
  if (notes.has("skipped-trial-calls")) work.remark(msg::skipped_trial_calls());

  work.build.code = edited.source;
  work.put("warm.cjs", assets::warm_cjs);
  const Arguments start = {node, "--stack-size=65500", "--require",
                           work.put("preload.cjs", assets::preload_cjs)};
  const std::string traced = "traced" + extension;
  // Node goes by a file's extension, and only on Baekjoon does dev/stdin lead to the input.
  const std::string& name = work.submission.name;
  const bool runs_by_hand =
      notes.has("module") == name.ends_with(".mjs") &&
      !contains_any(work.source(), {"'dev/stdin", "\"dev/stdin", "`dev/stdin", "./dev/stdin"}) &&
      !(kOnWindows && contains_any(work.source(), {"dev/stdin", "platform"}));
  return {
      .command = start + Arguments{copy},
      .warm_command = start + Arguments{copy},
      .run_by_hand = runs_by_hand ? "node --stack-size=65500 " + file_word(work.submission) : "",
      .uses_process_stack = true,
      .call = [](const auto& arguments) { return call_of("solution", arguments); },
      .interpret =
          [version](const Notes& run, Execution& execution) {
            notice_full_heap(execution);
            if (const auto error = run.last("error");
                error && contains_any(*error, {"is not a function", "is not defined"}))
              refuse_old_runtime(*error, kNewerInNode, "Node.js ", version);
          },
      .prepare_tracing =
          [=, &work] {
            work.put("tracer.cjs", assets::tracer_cjs);
            const auto trace = [&](const std::string& code) {
              const std::string source =
                  edit_script(work, node, work.put(traced, code), "trace").source;
              return work.run_build({node, "--check", work.put(traced, source)});
            };
            if (!trace(work.with_probes(work.build.code)).succeeded())
              work.require_success(trace(work.build.code));
            return std::nullopt;
          },
      .traced_command = start + Arguments{"--require", work.host.path_of("tracer.cjs"),
                                          work.host.path_of(traced)},
      .build_probed =
          [&work, is_script = !notes.has("module")](Copy, const std::string&) {
            work.put("probes.cjs", assets::probes_cjs);
            return ProbedBuild{is_script};
          },
      .probed_command =
          [start, &work](Copy) { return start + Arguments{work.host.path_of("probes.cjs")}; }};
}

}  // namespace

Language javascript() {
  return {.extensions = {".js", ".mjs", ".cjs"},
          .tools = {{{"node", "nodejs"}, "nodejs", "OpenJS.NodeJS.LTS"}},
          .allowance = {3, 2, 2, 2, 32},
          .self_test = "console.log(Number(require('fs').readFileSync(0, 'utf8')));",
          .build = build_javascript,
          .syntax = {Syntax::Blocks::kBraces,
                     false,
                     "Math.",
                     "tessera_",
                     {"[...@]", "@.map((row) => [...row])"}},
          .known_costs = {
              {{"JSON.parse(JSON.stringify(", "structuredClone("},
               msg::cost_of_deep_copy("JSON, structuredClone", "grid.map((row) => [...row])")},
              {{".shift()"}, msg::cost_of_first_item("shift()", "queue[head++]")},
              {{"@.includes(", "@.indexOf("}, msg::cost_of_searching("includes, indexOf", "Set")}}};
}

}  // namespace tessera::judge
