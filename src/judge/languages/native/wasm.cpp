// The page's Clang, which builds WebAssembly against libc++.
#include "assets/all_headers_hpp.hpp"
#include "assets/gnu_extras_hpp.hpp"
#include "assets/probes_c.hpp"
#include "assets/shim_c.hpp"
#include "assets/tracer_c.hpp"
#include "assets/wasm_runtime_c.hpp"
#include "base/error.hpp"
#include "judge/languages/native/dialect.hpp"
#include "judge/languages/native/toolchain.hpp"
#include "judge/source/code.hpp"
#include "messages/browser.hpp"

namespace tessera::judge {
namespace {

constexpr std::size_t kMostChanges = 6;
constexpr std::uint64_t kStackMib = 32;

bool is_linux_header(std::string_view header) {
  return header.starts_with("bits/") || header.starts_with("ext/") || header.starts_with("sys/") ||
         header.ends_with("intrin.h");
}

class WasmToolchain final : public Toolchain {
 public:
  WasmToolchain(Workspace& work, Unit& unit) : work_(work), unit_(unit) {
    work.put("include/bits/stdc++.h",
             concat("#pragma once\n", assets::all_headers_hpp, assets::gnu_extras_hpp));
    work.put("shim.c", assets::shim_c);
    build_own("runtime", assets::wasm_runtime_c);
  }

  ToolRun build(std::string_view variant) override {
    if (variant == kPlain) return compile(variant, {"-O0", "-g"});
    // There is no AddressSanitizer here, so only arrays, containers and null are watched.
    if (variant == kInspected) {
      return compile(variant, {"-O0", "-g", "-Xclang", "-fsanitize=array-bounds,null,return",
                               "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG"});
    }
    if (variant == kTraced) {
      build_own("tracer", assets::tracer_c);
      return compile(variant, {"-O0", "-gdwarf-4", "-include", "tracing.h"}, {"tracer.o"});
    }
    if (variant != kUsual) {
      if (!std::exchange(has_probes_, true)) build_own("probes", assets::probes_c);
      return compile(variant, {"-O0", "-ferror-limit=0", "-include", "probes.h"}, {"probes.o"});
    }
    std::optional<ToolRun> shown;
    do {
      work_.put(work_.copy_name(), unit_.source);
      // A function that ends with no return value crashes under GCC, and may loop under Clang.
      ToolRun run = compile(variant, {"-O2", "-Xclang", "-fsanitize=return"});
      if (run.succeeded()) return run;
      // Once a change has mended an error of the page's own, the next is the one to show.
      if (!shown || !dialect_.includes_all) shown = run;
      const bool tries_newer = unit_.standard.name == "C++17" && may_need_cpp20(run.messages);
      if (unit_.is_c || tries_newer || !adapt(dialect_, unit_.source, run.messages, work_)) break;
    } while (dialect_.changes.size() <= kMostChanges);
    return *shown;
  }

  // Each build takes seconds here.
  [[nodiscard]] bool may_help(const Standard& other, std::string_view errors) const override {
    return other.name == "C++20" && may_need_cpp20(errors);
  }

  void remark_on(const ToolRun& usual) override {
    if (usual.succeeded()) {
      if (uses_plain_long(work_.source())) work_.remark(msg::long_is_short());
      for (const Message& remark : unit_.is_c ? Messages() : missing_headers(work_.source()))
        work_.remark(remark);
      if (!dialect_.changes.empty())
        work_.remark(msg::built_with_changes(Message::joined(dialect_.changes, "; ")));
      return;
    }
    // An object file spells out every zero of a static array, so a huge one comes out cut.
    if (contains_any(usual.messages,
                     {"memory too small", "zero length section", "section too large"}))
      throw Error(msg::arrays_too_large());
    const std::string_view error = line_after(usual.messages, "fatal error: '");
    if (const std::string_view header = error.substr(0, error.find('\''));
        contains(error, "file not found") && is_linux_header(header))
      throw Error(msg::failed_for_lack(printable(header, 60)));
    work_.remark(msg::built_by_clang());
  }

  [[nodiscard]] std::optional<Crash> read_sanitizers(std::string_view variant,
                                                     const Execution& run) const override {
    const Notes notes(run.driver_log);
    const std::optional<std::string_view> undefined = notes.last("undefined");
    const std::string_view error =
        undefined.value_or(line_after(line_after(run.errors, "ssertion "), " failed: "));
    if (error.empty() || (!undefined && !contains(run.errors, "/c++/v1/"))) return std::nullopt;
    std::vector<Frame> frames = frames_at(work_, variant, notes);
    if (undefined && !frames.empty()) frames.erase(frames.begin());  // The sanitizer's.
    return Crash{std::string(error), std::move(frames)};
  }

  [[nodiscard]] std::string exception_in(const Notes& notes) const override {
    const std::optional<std::string_view> type = notes.last("thrown");
    if (!type) return {};
    const std::string name = work_.run_own_step({"c++filt", "--types", std::string(*type)}).output;
    return concat("uncaught ", trimmed(name, kWhiteSpace));
  }

  void interpret(const Notes& notes, Execution& execution) const override {
    if (execution.outcome.end == Outcome::End::kSignalled &&
        (contains(execution.errors, "bad_alloc was thrown") ||
         notes.last("thrown") == "St9bad_alloc"))
      execution.outcome.end = Outcome::End::kMemoryLimit;
    // A throw ends the program here, which is its true fate only if it has no handler.
    if (notes.has("thrown") && has_word(code_only(work_.source()), "catch"))
      execution.driver_log += "lacks\ttry/catch\n";  // Last, since `notes` views this.
  }

  [[nodiscard]] Hooks hooks() const override { return Hooks::kInserted; }

 private:
  [[nodiscard]] ToolRun clang(Arguments arguments, std::string makes) const {
    return work_.run({.kind = Command::Kind::kBuild,
                      .arguments = std::move(arguments),
                      .makes = std::move(makes)});
  }

  // An object goes to standard output, since the toolchain copies a whole file at each write.
  void build_own(const std::string& name, std::string_view code) {
    work_.put(name + ".c", code);
    work_.require_success(clang({"clang", "-O1", "-w", "-c", name + ".c", "-o", "-"}, name + ".o"));
  }

  [[nodiscard]] ToolRun compile(std::string_view variant, const Arguments& flags,
                                const Arguments& objects = {}) const {
    const std::string compiler = unit_.is_c ? "clang" : "clang++";
    Arguments arguments =
        Arguments{compiler, concat("-std=", unit_.standard.flag), "-w", "-fno-color-diagnostics"} +
        Arguments{"-ferror-limit=5", "-DONLINE_JUDGE", "-DBOJ", "-Dscanf_s=scanf"} +
        Arguments{"-D_WASI_EMULATED_PROCESS_CLOCKS", "-idirafter", "include"} +
        (unit_.is_c ? old_c_flags()
                    : Arguments{"-Wno-c++11-narrowing", "-Wno-register",
                                "-Wno-reserved-user-defined-literal", "-fignore-exceptions",
                                "-D_LIBCPP_REMOVE_TRANSITIVE_INCLUDES"});
    if (dialect_.includes_all)
      arguments = arguments + Arguments{"-DTESSERA_RARE_HEADERS", "-include", "bits/stdc++.h"};
    ToolRun compiled =
        clang(arguments + flags + Arguments{"-c", unit_.file, "-o", "-"}, "solution.o");
    if (!compiled.succeeded()) return compiled;
    const std::string output(variant);
    return clang(
        Arguments{compiler, "solution.o", "runtime.o", "-lwasi-emulated-process-clocks",
                  "-lc-printscan-long-double",
                  "-Wl,--wrap=fopen,--wrap=freopen,--wrap=access,--wrap=stat",
                  // With the stack first, its overflow is a trap and not silent damage.
                  concat("-Wl,--stack-first,-z,stack-size=", kStackMib << 20U),
                  concat("-Wl,--max-memory=", (work_.submission.memory_mib + kStackMib) << 20U),
                  "-o", output} +
            objects,
        output);
  }

  Workspace& work_;
  Unit& unit_;
  Dialect dialect_;
  bool has_probes_ = false;
};

}  // namespace

std::unique_ptr<Toolchain> wasm_toolchain(Workspace& work, Unit& unit) {
  return std::make_unique<WasmToolchain>(work, unit);
}

}  // namespace tessera::judge
