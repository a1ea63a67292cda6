// GCC, or a Clang that takes its flags.
#include "assets/all_headers_hpp.hpp"
#include "assets/any_call_h.hpp"
#include "assets/any_call_hpp.hpp"
#include "assets/probes_c.hpp"
#include "assets/probes_h.hpp"
#include "assets/shim_c.hpp"
#include "assets/tracer_c.hpp"
#include "assets/warm_c.hpp"
#include "base/error.hpp"
#include "judge/languages/native/toolchain.hpp"
#include "judge/source/code.hpp"
#include "messages/host.hpp"
#include "tessera/version.hpp"

namespace tessera::judge {
namespace {

class GnuToolchain final : public Toolchain {
 public:
  GnuToolchain(Workspace& work, Unit& unit) : work_(work), unit_(unit) {
    const Submission& submission = work.submission;
    work.environment = {"ASAN_OPTIONS=detect_leaks=0:color=never:detect_stack_use_after_return=0",
                        "UBSAN_OPTIONS=print_stacktrace=1"};
    if (submission.sanitize) {
      work.build.allowance = {3, 2, 4, 4, 16};
      work.reserve_mib = std::uint64_t{20} << 20U;  // ASan maps terabytes.
    }
    build_library("shim", {{"shim.c", assets::shim_c}, {"warm.c", assets::warm_c}});
    if (!unit.is_c) work.put("include/bits/stdc++.h", assets::all_headers_hpp);
    has_precompiled_header_ = file_name(work.tools[0]) == "g++" && !submission.sanitize &&
                              submission.testlib_folder.empty() &&
                              starts_with_all_headers(work.source()) && precompile_header();
  }

  ToolRun build(std::string_view variant) override {
    const Arguments sanitizers = {"-g", "-fno-inline", "-fsanitize=address,undefined",
                                  "-fno-sanitize-recover=all", "-D_GLIBCXX_ASSERTIONS"};
    if (variant == kPlain) return compile(variant, {"-O0", "-g1"});
    if (variant == kInspected) return compile(variant, sanitizers + Arguments{"-O0"});
    if (variant == kTraced) {
      build_library("tracer", {{"tracer.c", assets::tracer_c}});
      return compile(variant, {"-O0", "-g", "-gdwarf-4", "-gz=none", "-finstrument-functions",
                               "-finstrument-functions-exclude-file-list=/include/", "-include",
                               "tracing.h", "-ltracer"});
    }
    if (variant != kUsual) {
      work_.build_once("probes.o", {work_.tools[0], "-O2", "-w", "-c", "-x", "c", "-include"},
                       {{"probes.h", assets::probes_h}, {"probes.c", assets::probes_c}});
      // Nothing may come before a precompiled header.
      return compile(
          variant,
          (has_precompiled_header_ ? Arguments{"-include", "bits/stdc++.h"} : Arguments()) +
              Arguments{variant == name_of(Copy::kEdited) ? "-Og" : "-DTESSERA_SAMPLED", "-include",
                        "probes.h", "probes.o"});
    }
    Arguments flags = work_.submission.sanitize ? sanitizers + Arguments{"-O1"} : Arguments();
    if (has_failed_) flags.emplace_back("-Wfatal-errors");  // Its messages are not shown.
    ToolRun run = compile(variant, flags);
    // A damaged cache must not become the program's error.
    if (!run.succeeded() && std::exchange(has_precompiled_header_, false))
      run = compile(variant, flags);
    has_failed_ = !run.succeeded();
    if (contains(line_after(run.messages, "fatal error: "), "boost/")) require_boost();
    return run;
  }

  [[nodiscard]] bool may_help(const Standard& /*other*/, std::string_view errors) const override {
    return contains(errors, " error: ") && !contains(errors, "ld returned");
  }

  // A report's first stack has lines such as "#0 0x4011f6 in push(int) /folder/solution.cpp:12".
  [[nodiscard]] std::optional<Crash> read_sanitizers(std::string_view variant,
                                                     const Execution& run) const override {
    const std::string_view address = line_after(run.errors, "ERROR: AddressSanitizer: ");
    Crash crash = {std::string(address.empty() ? line_after(run.errors, ": runtime error: ")
                                               : address.substr(0, address.find(" on ")))};
    if (crash.error.empty()) {
      const std::string_view check = line_after(run.errors, "Assertion '");
      if (check.empty()) return std::nullopt;
      return Crash{
          contains(check, "size()") ? "vector index out of range" : concat("assertion '", check),
          frames_at(work_, variant, Notes(run.driver_log))};
    }
    for (const std::string_view line : split(run.errors, '\n')) {
      if (trimmed(line).starts_with('#')) {
        const std::string_view rest = line_after(line, " in ");
        crash.frames.push_back(frame_at(work_, rest.substr(0, rest.find(" /")), rest));
      } else if (!crash.frames.empty()) {
        break;
      }
    }
    return crash;
  }

  void interpret(const Notes& /*notes*/, Execution& execution) const override {
    Outcome& outcome = execution.outcome;
    if ((outcome.end == Outcome::End::kSignalled &&
         contains(execution.errors, "an instance of 'std::bad_alloc'")) ||
        (work_.submission.sanitize && !outcome.succeeded() &&
         contains_any(execution.errors, {"AddressSanitizer: allocation-size-too-big",
                                         "AddressSanitizer: out-of-memory"})))
      outcome.end = Outcome::End::kMemoryLimit;
  }

  [[nodiscard]] Hooks hooks() const override { return Hooks::kCompilers; }

 private:
  // With the flags that a precompiled header must share. Hidden symbols keep a global called `read`
  // or `open` from replacing the C library's.
  [[nodiscard]] Arguments compiler() const {
    return Arguments{work_.tools[0], concat("-std=", unit_.standard.flag), "-O2", "-w"} +
           Arguments{"-pthread", "-fvisibility=hidden", "-DONLINE_JUDGE", "-DBOJ"} +
           Arguments{"-Dscanf_s=scanf"};
  }

  [[nodiscard]] ToolRun compile(std::string_view variant, const Arguments& flags) const {
    const Submission& submission = work_.submission;
    const std::string output(variant);
    // Binding at the start spares each fork of a warm runtime from doing it again.
    Arguments arguments =
        compiler() +
        Arguments{"-no-pie", "-iquote", submission.folder, "-idirafter", "include", unit_.file} +
        Arguments{"-Wl,--no-as-needed,-z,now,-rpath,$ORIGIN", "-L.", "-lshim", "-lm", "-ldl"};
    if (unit_.is_c) arguments = arguments + old_c_flags();
    if (!submission.include.empty()) arguments.push_back("-I" + submission.include);
    if (has_precompiled_header_) arguments.emplace_back("-Iheader");
    // testlib takes three times as long to build at -O2, and is seldom where the time goes.
    if (!submission.testlib_folder.empty())
      arguments = arguments + Arguments{"-I" + submission.testlib_folder, "-Og"};
    Command command = {.kind = Command::Kind::kBuild,
                       .arguments = arguments + flags + Arguments{"-o", output},
                       .makes = output};
    if (variant == kUsual && submission.is_cached) {
      command.made_from = concat(version(), unit_.source, work_.host.get(unit_.file),
                                 assets::any_call_hpp, assets::any_call_h, assets::shim_c);
      command.arguments =
          command.arguments + Arguments{"-MMD", "-MF", command.dependency_file = "included"};
    }
    return work_.run(std::move(command));
  }

  // testcase.ac has it, so its absence is no fault of the program's.
  void require_boost() {
    const std::string trial = work_.put("boost.c", "#include <boost/version.hpp>\n");
    if (!work_.run_own_step({work_.tools[0], "-E", trial}).succeeded())
      throw Error(msg::needs_boost(printable(work_.submission.name)));
  }

  void build_library(const std::string& name, const std::vector<Asset>& files) {
    const std::string library = concat("lib", name, ".so");
    work_.build_once(library,
                     {work_.tools[0], "-O1", "-w", "-shared", "-fPIC", "-static-libgcc",
                      "-Wl,--as-needed,-z,now", "-o", library, "-x", "c"},
                     files);
  }

  // False until an earlier check has made it.
  bool precompile_header() {
    work_.put("header/bits/stdc++.h", "#include_next <bits/stdc++.h>\n");  // For a second #include.
    const Arguments files = {work_.put("all.hpp", "#include <bits/stdc++.h>\n"), "-o",
                             "header/bits/stdc++.h.gch"};
    const Command command = {.kind = Command::Kind::kOwnStep,
                             .arguments = compiler() + files,
                             .makes = "header",
                             .made_from = "",
                             .is_optional = true};
    return work_.run(command).succeeded();
  }

  Workspace& work_;
  Unit& unit_;
  bool has_precompiled_header_ = false;
  bool has_failed_ = false;
};

}  // namespace

std::unique_ptr<Toolchain> gnu_toolchain(Workspace& work, Unit& unit) {
  return std::make_unique<GnuToolchain>(work, unit);
}

}  // namespace tessera::judge
