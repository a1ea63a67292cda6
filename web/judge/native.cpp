// C and C++, which Clang builds as WebAssembly, with the drivers that they have on a machine.
#include <algorithm>

#include "assets/all_headers_hpp.hpp"
#include "assets/driver_h.hpp"
#include "assets/driver_hpp.hpp"
#include "assets/gnu_extras_hpp.hpp"
#include "assets/shim_c.hpp"
#include "assets/tracer_c.hpp"
#include "assets/tracing_h.hpp"
#include "assets/wasm_runtime_c.hpp"
#include "base/error.hpp"
#include "dialect.hpp"
#include "judge/source/addresses.hpp"
#include "judge/source/allowances.hpp"
#include "judge/source/code.hpp"
#include "judge/source/trace_plan.hpp"
#include "messages/browser.hpp"
#include "messages/host.hpp"
#include "worker_program.hpp"

namespace tessera::judge {
namespace {

constexpr double kWasmSlowness = 2.5;
constexpr std::size_t kMostChanges = 6;
constexpr std::uint64_t kStackMib = 32;
constexpr Limits kInspectionLimits = {1, 4096, std::uint64_t{16} << 20U};

class NativeInWorkers : public WorkerProgram {
 public:
  NativeInWorkers(Pasted pasted, const Traits& traits, bool is_c)
      : WorkerProgram(std::move(pasted), traits), is_c_(is_c) {}

  std::optional<Message> prepare_tracing() override {
    build_own("tracer", assets::tracer_c);
    put_file("tracing.h", assets::tracing_h);
    put_file(copy(), native_source_for_tracing(dialect_.source, Hooks::kInserted));
    const bool built =
        built_as("traced", {"-O0", "-gdwarf-4", "-include", "tracing.h"}, {"tracer.o"});
    put_file(copy(), dialect_.source);
    const std::string program = built ? get_file("traced") : "";
    const std::string plan =
        trace_plan(DebugInfo(program), code_only(dialect_.source), Hooks::kInserted);
    if (plan.empty()) return msg::tracing_build_failed();
    put_file("plan", plan);
    return std::nullopt;
  }

  // WebAssembly has no AddressSanitizer here, so only arrays, containers and null are watched.
  std::optional<Crash> inspect(const Input& input) override {
    if (!built_as("inspected", {"-O0", "-g", "-Xclang", "-fsanitize=array-bounds,null,return",
                                "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG"}))
      return std::nullopt;
    const Execution execution = run_other({in_folder("inspected")}, input, kInspectionLimits);
    const Notes notes(execution.driver_log);
    const std::string_view error =
        notes.last("undefined")
            .value_or(line_after(line_after(execution.errors, "ssertion "), " failed: "));
    if (error.empty() || (!notes.has("undefined") && !contains(execution.errors, "/c++/v1/")))
      return std::nullopt;
    std::vector<Frame> frames = frames_of("inspected", notes);
    if (notes.has("undefined") && !frames.empty())
      frames.erase(frames.begin());  // The sanitizer's.
    return Crash{printable(error, 200), std::move(frames)};
  }

 private:
  void compile() override {
    const std::string extension = is_c_ ? ".c" : ".cpp";
    dialect_ = {source(), is_c_ ? c_standards()[0] : cpp_standards()[0]};
    unit_ = terms().is_function ? "driver" + extension : copy();
    if (terms().is_function) {
      put_file(is_c_ ? "driver.h" : "driver.hpp", is_c_ ? assets::driver_h : assets::driver_hpp);
      put_file(unit_,
               is_c_ ? c_driver(terms().parameters) : cpp_driver(source(), terms().parameters));
    }
    put_file("include/bits/stdc++.h",
             concat("#pragma once\n", assets::all_headers_hpp, assets::gnu_extras_hpp));
    put_file("shim.c", assets::shim_c);
    build_own("runtime", assets::wasm_runtime_c);
    require_entry(code_only(source()));
    build_usual();
    if (has_word(replaced(replaced(code_only(source()), "long long", ""), "long double", ""),
                 "long"))
      remark(msg::long_is_short());
    if (!dialect_.changes.empty())
      remark(msg::built_with_changes(Message::joined(dialect_.changes, "; ")));
  }

  void build_usual() {
    std::string first_messages;
    do {
      put_file(copy(), dialect_.source);
      const Execution built = run_compiler("program", {"-O2"});
      if (built.outcome.succeeded()) return;
      // An object file spells out every zero of a static array, so a huge one comes out cut.
      if (contains_any(built.errors,
                       {"memory too small", "zero length section", "section too large"}))
        throw Error(msg::arrays_too_large());
      if (!contains_any(built.errors, {copy(), unit_, "undefined symbol", "duplicate symbol"}))
        throw Error(msg::tool_failed("Clang", printable(built.errors, 300)));
      // Once a change has mended an error of the page's own, the next is the one to show.
      if (first_messages.empty() || !dialect_.includes_all) first_messages = built.errors;
      if (is_c_ || !adapt(dialect_, built.errors, copy())) break;
    } while (dialect_.changes.size() <= kMostChanges);
    if (const std::string_view header = line_after(first_messages, "fatal error: '");
        contains(header, "file not found") && is_on_linux(header.substr(0, header.find('\''))))
      throw Error(msg::failed_for_lack(printable(header.substr(0, header.find('\'')), 60)));
    if (has_void_main(source()) && contains(first_messages, "must return"))
      remark(msg::void_main());
    remark(msg::built_by_clang());
    throw CompileError{Message::of(first_messages)};
  }

  static bool is_on_linux(std::string_view header) {
    return header.starts_with("bits/") || header.starts_with("ext/") ||
           header.starts_with("sys/") || header.ends_with("intrin.h");
  }

  static void build_own(const std::string& name, std::string_view code) {
    put_file(name + ".c", code);
    const Execution built =
        run_tool("clang", {"clang", "-O1", "-w", "-c", name + ".c", "-o", "-"}, name + ".o");
    if (!built.outcome.succeeded())
      throw Error(msg::tool_failed("Clang", printable(built.errors, 300)));
  }

  // The object goes to standard output, since the toolchain copies a whole file at each write.
  [[nodiscard]] Execution run_compiler(const std::string& output, const Arguments& flags,
                                       const Arguments& objects = {}) const {
    const std::string compiler = is_c_ ? "clang" : "clang++";
    Arguments arguments = {compiler,
                           concat("-std=", dialect_.standard.flag),
                           "-w",
                           "-fno-color-diagnostics",
                           "-ferror-limit=5",
                           "-DONLINE_JUDGE",
                           "-DBOJ",
                           "-Dscanf_s=scanf",
                           "-D_WASI_EMULATED_PROCESS_CLOCKS",
                           "-idirafter",
                           "include",
                           "-c",
                           unit_,
                           "-o",
                           "-"};
    const auto add = [&](const Arguments& more) {
      arguments.insert(arguments.end(), more.begin(), more.end());
    };
    // GCC only warns of these.
    add(is_c_ ? Arguments{"-Wno-implicit-int", "-Wno-implicit-function-declaration",
                          "-Wno-int-conversion", "-Wno-incompatible-pointer-types",
                          "-Wno-return-mismatch"}
              : Arguments{"-Wno-c++11-narrowing", "-Wno-register",
                          "-Wno-reserved-user-defined-literal"});
    if (!is_c_) add({"-fignore-exceptions", "-D_LIBCPP_REMOVE_TRANSITIVE_INCLUDES"});
    if (dialect_.includes_all) add({"-DTESSERA_RARE_HEADERS", "-include", "bits/stdc++.h"});
    add(flags);
    Execution compiled = run_tool("clang", arguments, "solution.o");
    if (!compiled.outcome.succeeded()) return compiled;
    arguments = {
        compiler, "solution.o", "runtime.o", "-lwasi-emulated-process-clocks",
        "-lc-printscan-long-double", "-Wl,--wrap=fopen,--wrap=freopen,--wrap=access,--wrap=stat",
        // With the stack first, its overflow is a trap and not silent damage.
        concat("-Wl,--stack-first,-z,stack-size=", kStackMib << 20U),
        concat("-Wl,--max-memory=", (terms().memory_mib + kStackMib) << 20U), "-o", output};
    add(objects);
    return run_tool("clang", arguments, output);
  }

  [[nodiscard]] bool built_as(const std::string& output, const Arguments& flags,
                              const Arguments& objects = {}) const {
    return run_compiler(output, flags, objects).outcome.succeeded();
  }

  [[nodiscard]] Arguments command() const override { return {in_folder("program")}; }
  [[nodiscard]] Arguments traced_command() const override { return {in_folder("traced")}; }

  [[nodiscard]] std::string with_lines(std::string trace) const override {
    return with_calling_lines(std::move(trace), copy(), [](Arguments arguments) {
      arguments.insert(arguments.begin(), {"addr2line", "-e", "traced"});
      return run_tool("clang", std::move(arguments)).output;
    });
  }

  [[nodiscard]] std::vector<Frame> frames_of(const std::string& program, const Notes& notes) const {
    if (!notes.has("address")) return {};
    Arguments arguments = {"addr2line", "--functions", "--demangle", "--inlines", "-e", program};
    for (const std::string_view address : notes.all("address")) arguments.emplace_back(address);
    std::vector<Frame> frames = frames_in(run_tool("clang", std::move(arguments)).output, copy());
    for (Frame& frame : frames) {
      // The linker's name for a main that takes no arguments, or some.
      if (frame.function == "__original_main" || frame.function.starts_with("__main_"))
        frame.function = "main";
      frame.function = printable(frame.function, 200);
    }
    return frames;
  }

  void interpret(const Notes& notes, Execution& execution) const override {
    if (execution.outcome.end == Outcome::End::kSignalled &&
        (contains(execution.errors, "bad_alloc was thrown") ||
         notes.last("thrown") == "St9bad_alloc"))
      execution.outcome.end = Outcome::End::kMemoryLimit;
  }

  // A throw ends the program here, which is its true fate only if it has no handler.
  [[nodiscard]] std::optional<std::string> lacking(const Notes& notes) const override {
    if (notes.has("thrown") && has_word(code_only(source()), "catch")) return "try/catch";
    return WorkerProgram::lacking(notes);
  }

  void complete(const Run& run, const Limits& limits, Crash& crash) override {
    const Notes notes(run.driver_log);
    if (const auto type = notes.last("thrown"))
      crash.error =
          "uncaught " + run_tool("clang", {"c++filt", "--types", std::string(*type)}).output;
    crash.error = trimmed(crash.error, kWhiteSpace);
    // Optimised code blurs its lines, so a plain build crashes again.
    if (notes.has("address") && built_as("plain", {"-O0", "-g"})) {
      const Execution plain = run_other({in_folder("plain")}, run.input, limits);
      if (plain.signal_cause == run.cause)
        crash.frames = frames_of("plain", Notes(plain.driver_log));
    }
    if (run.code > 0 && !terms().is_function && has_void_main(source()))
      crash.advice.push_back(msg::void_main());
  }

  bool is_c_;
  Dialect dialect_;
  std::string unit_;  // The file that is compiled.
};

}  // namespace

std::unique_ptr<WorkerProgram> c_in_workers(Pasted pasted) {
  return std::make_unique<NativeInWorkers>(
      std::move(pasted),
      WorkerProgram::Traits{"wasi", "solution.c", kCAllowance, kWasmSlowness, c_call}, true);
}

std::unique_ptr<WorkerProgram> cpp_in_workers(Pasted pasted) {
  return std::make_unique<NativeInWorkers>(
      std::move(pasted),
      WorkerProgram::Traits{"wasi", "solution.cpp", kCppAllowance, kWasmSlowness, cpp_call}, false);
}

}  // namespace tessera::judge
