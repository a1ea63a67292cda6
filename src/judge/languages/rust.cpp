// Rust, as testcase.ac builds it.
#include "judge/languages/workspace.hpp"
#include "judge/source/code.hpp"

namespace tessera::judge {
namespace {

// "panicked at FILE:3:5:" and then the cause, or before Rust 1.73, "panicked at 'CAUSE', FILE:3:5".
void read_panic(const Workspace& work, std::string_view errors, Crash& crash) {
  const std::string_view place = line_after(errors, "panicked at ");
  if (contains(errors, "has overflowed its stack")) crash.error = "stack-overflow";
  if (place.empty()) return;
  crash.error = place.starts_with('\'') ? place.substr(1, place.rfind("', ") - 1)
                                        : line_after(errors, concat(place, '\n'));
  for (const int line : work.lines_named(place)) crash.frames.push_back({"", line});
  crash.errors = errors.substr(0, errors.rfind("thread '", errors.find("panicked at ")));
}

Runnable build_rust(Workspace& work) {
  // What rustup puts on the PATH needs the home folder, which isolation hides.
  const std::string root =
      work.require_success(work.run_own_step({work.tools[0], "--print=sysroot"}));
  const std::string rustc = concat(trimmed(root, kWhiteSpace), "/bin/", program_file("rustc"));
  work.host.share(rustc);
  const std::string program = program_file("program");
  work.put_copy("solution.rs", work.source());
  const ToolRun compiled = work.run(
      {.kind = Command::Kind::kBuild,
       .arguments = {rustc, "--edition=2021", "-O", "-Awarnings", "solution.rs", "-o", program},
       .makes = program,
       .made_from = work.submission.is_cached ? std::optional(work.source()) : std::nullopt});
  if (!compiled.succeeded()) work.fail(compiled);
  return {.command = {work.host.path_of(program)},
          .has_driver = false,
          .build_by_hand = {concat("rustc --edition=2021 -O --crate-name=solution ",
                                   file_word(work.submission))},
          .run_by_hand = "./solution",
          .uses_process_stack = true,
          .interpret =
              [](const Notes& /*notes*/, Execution& execution) {
                if (!execution.outcome.succeeded() &&
                    contains(execution.errors, "memory allocation of "))
                  execution.outcome.end = Outcome::End::kMemoryLimit;
              },
          .complete_crash = [&work](const Run& run, const Limits&, const Rerun&,
                                    Crash& crash) { read_panic(work, run.errors, crash); }};
}

}  // namespace

Language rust() {
  return {
      .extensions = {".rs"},
      .tools = {{{"rustc"}, "rustc", "Rustlang.Rustup"}},
      .allowance = {.test_cost = 8},
      .self_test = R"(fn main() { std::io::copy(&mut std::io::stdin(), &mut std::io::stdout()); })",
      .build = build_rust,
      .calls_functions = false};
}

}  // namespace tessera::judge
