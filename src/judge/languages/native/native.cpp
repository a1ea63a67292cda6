#include "judge/languages/native/native.hpp"

#include <algorithm>

#include "assets/probes_h.hpp"
#include "assets/tracing_h.hpp"
#include "base/error.hpp"
#include "base/shell.hpp"
#include "judge/languages/native/toolchain.hpp"
#include "judge/source/code.hpp"
#include "messages/host.hpp"

namespace tessera::judge {
namespace {

constexpr Limits kInspectionLimits = {3, 4096, std::uint64_t{16} << 20U};

bool has_void_main(std::string_view source) {
  const std::string code = code_only(source);
  const std::vector<std::size_t> voids = find_words(code, "void");
  return std::any_of(voids.begin(), voids.end(),
                     [&](std::size_t at) { return word_after(code, at + 4) == "main"; });
}

std::string first_error(std::string_view messages) {
  for (const std::string_view line : split(messages, '\n')) {
    if (contains(line, " error: ")) return printable(line, 300);
  }
  return "";
}

// Those of the judge's flags that this source needs, for a command that stays short.
std::string further_flags(const Workspace& work, bool is_c) {
  const Submission& submission = work.submission;
  std::string flags = is_c ? "-fpermissive " : "";  // Which GCC 14 needs for old C.
  if (kOnWindows) flags += "'-Wl,--stack,268435456' ";
  if (has_word(work.source(), "BOJ")) flags += "-DBOJ ";
  if (has_word(work.source(), "scanf_s") && !kOnWindows) flags += "-Dscanf_s=scanf ";
  if (submission.sanitize)
    flags += "-g -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS ";
  return submission.include.empty() ? flags
                                    : concat(flags, "-I", shell_word(submission.include), ' ');
}

class NativeProgram {
 public:
  NativeProgram(Workspace& work, Unit unit)
      : work_(work),
        unit_(std::move(unit)),
        toolchain_((work.tools[0].ends_with(".wasm") ? wasm_toolchain
                    : kOnWindows                     ? mingw_toolchain
                                                     : gnu_toolchain)(work, unit_)) {}

  [[nodiscard]] const Standard& standard() const { return unit_.standard; }
  [[nodiscard]] const Toolchain& toolchain() const { return *toolchain_; }

  void compile(const std::vector<Standard>& standards) {
    const ToolRun usual = toolchain_->build(kUsual);
    if (usual.succeeded()) return toolchain_->remark_on(usual);
    work_.require_entry(code_only(work_.source()));
    for (auto other = standards.begin() + 1; other != standards.end(); ++other) {
      if (!toolchain_->may_help(*other, usual.messages)) continue;
      unit_.standard = *other;
      const ToolRun again = toolchain_->build(kUsual);
      if (!again.succeeded()) continue;
      work_.remark(msg::other_standard(standards[0].name, other->name,
                                       first_error(work_.in_users_terms(usual.messages))));
      return toolchain_->remark_on(again);
    }
    if (has_void_main(work_.source()) && contains(usual.messages, "must return"))
      work_.remark(msg::void_main());
    toolchain_->remark_on(usual);
    // Tessera wrote the call, to fit whatever the solution takes.
    const std::string error = first_error(usual.messages);
    if (work_.submission.has_own_signature() && contains_any(error, {"driver.c", "driver.h"}) &&
        !contains_any(error, {"expected", "declared"}))
      throw Error(msg::driver_fault(work_.in_users_terms(error)));
    work_.fail(usual);
  }

  void complete_crash(const Run& run, const Limits& limits, const Rerun& rerun, Crash& crash) {
    const Notes notes(run.driver_log);
    const Execution crashed = {.errors = run.errors, .driver_log = run.driver_log};
    if (auto found = work_.submission.sanitize ? toolchain_->read_sanitizers(kUsual, crashed)
                                               : std::nullopt) {
      crash = std::move(*found);
    } else if (notes.has("address") && toolchain_->build(kPlain).succeeded()) {
      // Optimised code blurs its lines, so a plain build crashes again.
      const Execution plain = rerun({work_.host.path_of(program_file(kPlain))}, run.input, limits);
      if (plain.cause == run.cause)
        crash.frames = frames_at(work_, kPlain, Notes(plain.driver_log));
    }
    if (crash.error.empty()) crash.error = toolchain_->exception_in(notes);
    if (run.code > 0 && crash.error.empty() && !work_.submission.is_function &&
        has_void_main(work_.source()))
      crash.advice.push_back(msg::void_main());
  }

  std::optional<Crash> inspect(const Input& input, const Rerun& rerun) {
    // With --sanitize, every run has been an inspection.
    if (work_.submission.sanitize || toolchain_->why_unfollowed() ||
        !toolchain_->build(kInspected).succeeded())
      return {};
    std::optional<Crash> crash = toolchain_->read_sanitizers(
        kInspected, rerun({work_.host.path_of(kInspected)}, input, kInspectionLimits));
    // Its frames are larger, so an overflow may be its own.
    if (!crash || crash->error == "stack-overflow") return {};
    crash->error = printable(crash->error, 200);
    return crash;
  }

  std::optional<Message> prepare_tracing() {
    if (std::optional<Message> why = toolchain_->why_unfollowed()) return why;
    if (!work_.host.find("addr2line")) return msg::tracing_needs("addr2line", "binutils");
    const Hooks hooks = toolchain_->hooks();
    work_.put("tracing.h", assets::tracing_h);
    // An edit may misread the source, so it is tried with fewer and fewer of them.
    std::string source = work_.with_probes(unit_.source);
    const bool built =
        build_from(native_source_for_tracing(source, hooks), kTraced).succeeded() ||
        build_from(native_source_for_tracing(source = unit_.source, hooks), kTraced).succeeded() ||
        (hooks == Hooks::kCompilers && build_from(source, kTraced).succeeded());

    const std::string program = built ? work_.host.get(kTraced) : "";
    const std::string plan =
        trace_plan(DebugInfo(program), code_only(source), hooks,
                   [&](const Arguments& addresses) { return lines_at(work_, kTraced, addresses); });
    if (plan.empty())
      return hooks == Hooks::kCompilers ? msg::tracing_needs("GCC", "g++")
                                        : msg::tracing_build_failed();
    work_.put("plan", plan);
    return std::nullopt;
  }

  ProbedBuild build_probed(Copy copy, const std::string& source) {
    if (toolchain_->why_unfollowed()) return {};
    work_.put("probes.h", assets::probes_h);
    return work_.outcome_of(build_from(source, name_of(copy)));
  }

 private:
  ToolRun build_from(const std::string& source, std::string_view variant) {
    work_.put(work_.copy_name(), source);
    ToolRun run = toolchain_->build(variant);
    work_.put(work_.copy_name(), unit_.source);
    return run;
  }

  Workspace& work_;
  Unit unit_;
  std::unique_ptr<Toolchain> toolchain_;
};

}  // namespace

bool uses_plain_long(std::string_view source) {
  return has_word(replaced(replaced(code_only(source), "long long", ""), "long double", ""),
                  "long");
}

bool starts_with_all_headers(std::string_view source) {
  const std::string code = replaced(code_only(source), " ", "");
  for (const std::string_view line : split(code, '\n')) {
    if (!trimmed(line).empty() && !line.starts_with("#define_CRT"))
      return line.starts_with("#include<bits/stdc++.h>");
  }
  return false;
}

Runnable build_native(Workspace& work, NativeLanguage language) {
  const Submission& submission = work.submission;
  std::vector<Standard>& standards = language.standards;
  std::stable_partition(standards.begin(), standards.end(), [&](const Standard& standard) {
    return replaced(replaced(std::string(standard.name), "+", "p"), "C", "c") == submission.dialect;
  });
  Unit unit = {language.extension == ".c", "solution" + language.extension, standards[0],
               work.source()};
  work.put_copy(unit.file, unit.source);
  if (submission.is_function) {
    work.put(unit.file = "driver" + language.extension,
             concat(language.before_solution, "#define main tessera_unused_main\n#include \"",
                    work.copy_name(), "\"\n#undef main\n", language.main));
  }
  const auto program = std::make_shared<NativeProgram>(work, std::move(unit));
  program->compile(standards);

  const Arguments command = {work.host.path_of(program_file(kUsual))};
  return {
      .command = command,
      .warm_command = submission.sanitize || kOnWindows ? Arguments() : command,
      .build_by_hand = {concat(file_name(work.tools[0]), " -std=", program->standard().flag,
                               " -O2 -w -DONLINE_JUDGE ",
                               further_flags(work, language.extension == ".c"),
                               file_word(submission), " -lm -o solution")},
      .run_by_hand = "./solution",
      .uses_process_stack = true,
      .call = std::move(language.call),
      .interpret = [program](auto&... given) { program->toolchain().interpret(given...); },
      .complete_crash = [program](auto&... given) { program->complete_crash(given...); },
      .inspect = [program](auto&... given) { return program->inspect(given...); },
      .prepare_tracing = [program] { return program->prepare_tracing(); },
      .traced_command = {work.host.path_of(kTraced)},
      .finish_trace =
          [&work](const std::string& trace) { return with_calling_lines(work, kTraced, trace); },
      .build_probed = [program](Copy copy,
                                auto& source) { return program->build_probed(copy, source); },
      .probed_command = [&work](Copy copy) { return Arguments{work.host.path_of(name_of(copy))}; }};
}

}  // namespace tessera::judge
