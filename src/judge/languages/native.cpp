#include "judge/languages/native.hpp"

#include <algorithm>
#include <array>
#include <csignal>

#include "assets/resident_c.hpp"
#include "assets/shim_c.hpp"
#include "judge/languages/cache.hpp"
#include "judge/source/addresses.hpp"
#include "judge/source/code.hpp"
#include "messages/host.hpp"
#include "tessera/version.hpp"

namespace tessera::judge {
namespace {

constexpr Allowance kSanitizedAllowance = {3, 2, 4, 4, 16};
constexpr std::array kSanitizerFlags = {"-O1",
                                        "-g",
                                        "-fno-inline",
                                        "-fsanitize=address,undefined",
                                        "-fno-sanitize-recover=all",
                                        "-D_GLIBCXX_ASSERTIONS"};
constexpr Limits kInspectionLimits = {3, 4096, std::uint64_t{16} << 20U};

bool has_sanitizer_report(std::string_view errors) {
  return contains_any(errors, {"ERROR: AddressSanitizer: ", ": runtime error: "});
}

std::string first_error(std::string_view messages) {
  for (const std::string_view line : split(messages, '\n')) {
    if (contains(line, " error: ")) return printable(line, 300);
  }
  return "";
}

}  // namespace

std::vector<Standard> NativeProgram::dialect_first(std::vector<Standard> standards) const {
  std::stable_partition(standards.begin(), standards.end(), [&](const Standard& standard) {
    return replaced(replaced(std::string(standard.name), "+", "p"), "C", "c") ==
           submission().dialect;
  });
  return standards;
}

Arguments NativeProgram::compiler_flags(const Standard& standard) const {
  // Hidden symbols keep a global called `read` or `open` from replacing the C library's.
  return {tool(0),
          concat("-std=", standard.flag),
          "-O2",
          "-w",
          "-pthread",
          "-fvisibility=hidden",
          "-DONLINE_JUDGE",
          "-DBOJ",
          "-Dscanf_s=scanf"};
}

Arguments NativeProgram::compiler_command(const std::string& output, const Arguments& flags) const {
  Arguments arguments = compiler_flags(standard_);
  // Binding at the start spares each fork of a resident from doing it again.
  arguments.insert(arguments.end(),
                   {"-no-pie", "-iquote", original_folder(), "-idirafter", "include",
                    "-Iprecompiled", unit_, "-Wl,--no-as-needed,-z,now,-rpath,$ORIGIN/shim",
                    "-Lshim", "-lshim", "-lm", "-ldl", "-o", output});
  // testlib takes three times as long to build at -O2, and is seldom where the time goes.
  if (const std::string& testlib = submission().testlib_folder; !testlib.empty())
    arguments.insert(arguments.end(), {"-I" + testlib, "-Og"});
  if (submission().sanitize && output == "program")
    arguments.insert(arguments.end(), kSanitizerFlags.begin(), kSanitizerFlags.end());
  arguments.insert(arguments.end(), flags.begin(), flags.end());
  return arguments;
}

void NativeProgram::build_library(const std::string& name, const std::vector<Asset>& files) {
  build_cached(name, files,
               {tool(0), "-O1", "-w", "-shared", "-fPIC", "-static-libgcc",
                "-Wl,--as-needed,-z,now", "-o", concat(name, "/lib", name, ".so"), "-x", "c"});
}

NativeProgram::Usage NativeProgram::usage(const std::string& file) const {
  return {concat(std::filesystem::path(tool(0)).filename().string(), " -std=", standard_.flag,
                 " -O2 -w -DONLINE_JUDGE ", file, " -lm -o solution"),
          "./solution"};
}

void NativeProgram::compile_as(const std::string& extension, const std::vector<Standard>& standards,
                               std::string_view driver) {
  if (submission().sanitize) mutable_build().allowance = kSanitizedAllowance;
  build_library("shim", {{"shim.c", assets::shim_c}, {"resident.c", assets::resident_c}});
  put_copy("solution" + extension, source());
  standard_ = standards[0];
  unit_ = defines_solution() ? put("driver" + extension, driver) : copy();
  if (!submission().is_cached) return compile_unit(standards);

  std::vector<std::string> inputs = {source(), read_file(unit_, kMaxSourceBytes),
                                     std::string(standard_.flag),
                                     concat(submission().sanitize, version())};
  for (const auto& file : companions()) inputs.push_back(read_file(file, kMaxSourceBytes));
  if (!submission().testlib_folder.empty())
    inputs.push_back(read_file(submission().testlib_folder + "/testlib.h", kMaxSourceBytes));
  // What a source includes from outside its folder could change unseen.
  const bool is_whole =
      !is_script(tool(0)) && !contains_any(source(), {"#include \"..", "#include \"/", ".cpp\""});
  const CacheEntry entry("program", is_whole ? tool(0) : "", inputs);
  std::error_code error;
  if (const auto stored = entry.find();
      stored && std::filesystem::copy_file(*stored / "program", folder() / "program", error))
    return;
  compile_unit(standards);
  if (standard_.flag != standards[0].flag && submission().dialect.empty())
    return;  // Its remark must come again.
  const ScratchFolder kept(folder().path());
  if (std::filesystem::copy_file(folder() / "program", kept / "program", error))
    entry.store(kept.path());
}

void NativeProgram::compile_unit(const std::vector<Standard>& standards) {
  ToolRun usual = run_tool(compiler_command("program", {}));
  // A damaged cache must not become the program's error.
  if (!usual.succeeded && std::filesystem::remove(folder() / "precompiled"))
    usual = run_tool(compiler_command("program", {}));
  if (usual.succeeded) return;
  require_entry(code_only(source()));
  for (std::size_t i = 1; i < standards.size() && contains(usual.messages, " error: ") &&
                          !contains(usual.messages, "ld returned");
       ++i) {
    standard_ = standards[i];
    if (run_tool(compiler_command("program", {"-Wfatal-errors"})).succeeded)
      return remark(msg::other_standard(standards[0].name, standards[i].name,
                                        first_error(in_users_terms(usual.messages))));
  }
  fail(usual, tool(0));
}

Messages NativeProgram::advise(std::string_view messages) const {
  if (has_void_main(source()) && contains(messages, "must return")) return {msg::void_main()};
  return {};
}

Arguments NativeProgram::command(const Limits& /*limits*/) const { return {folder() / "program"}; }

Environment NativeProgram::environment() const {
  return {"ASAN_OPTIONS=detect_leaks=0:color=never:detect_stack_use_after_return=0",
          "UBSAN_OPTIONS=print_stacktrace=1"};
}

std::uint64_t NativeProgram::reserve_mib() const {
  return submission().sanitize ? std::uint64_t{20} << 20U : 256;  // ASan maps terabytes.
}

void NativeProgram::interpret(const Notes& /*notes*/, Execution& execution) const {
  Outcome& outcome = execution.outcome;
  const bool aborted = outcome.end == Outcome::End::kSignalled && outcome.code == SIGABRT;
  if ((aborted && contains(execution.errors, "an instance of 'std::bad_alloc'")) ||
      (submission().sanitize && !outcome.succeeded() &&
       contains_any(execution.errors, {"AddressSanitizer: allocation-size-too-big",
                                       "AddressSanitizer: out-of-memory"})))
    outcome.end = Outcome::End::kMemoryLimit;
}

// Its first stack has lines such as "#0 0x4011f6 in push(int) /folder/solution.cpp:12".
void NativeProgram::read_sanitizer_report(Crash& crash) const {
  const std::string report = std::move(crash.errors);
  const std::string_view address = line_after(report, "ERROR: AddressSanitizer: ");
  crash.error = address.empty() ? line_after(report, ": runtime error: ")
                                : address.substr(0, address.find(" on "));
  crash.errors.clear();
  for (const std::string_view line : split(report, '\n')) {
    if (trimmed(line).starts_with('#')) {
      const std::string_view rest = line_after(line, " in ");
      crash.frames.push_back(frame_at(rest.substr(0, rest.find(" /")), rest, copy()));
    } else if (!crash.frames.empty()) {
      break;
    }
  }
}

// The shim notes the addresses on the stack. Without addr2line, the crash has no line.
void NativeProgram::look_up_addresses(const std::string& program, const Notes& notes,
                                      Crash& crash) const {
  const std::optional<std::string> addr2line = find_tool("addr2line");
  if (!addr2line || !notes.has("address")) return;
  Arguments arguments = {*addr2line, "--functions", "--demangle", "--inlines", "-e", program};
  for (const std::string_view address : notes.all("address")) arguments.emplace_back(address);
  crash.frames = frames_in(run_tool(arguments).output, copy());
}

std::optional<Crash> NativeProgram::inspect(const Input& input) {
  if (submission().sanitize) return std::nullopt;  // Every run has been one.
  Arguments flags(kSanitizerFlags.begin(), kSanitizerFlags.end());
  flags.emplace_back("-O0");  // It builds sooner.
  if (!run_tool(compiler_command("inspected", flags)).succeeded) return std::nullopt;
  const Execution execution =
      run_other({folder() / "inspected"}, input, kInspectionLimits, cancelled());
  Crash crash = {.errors = execution.errors};
  if (has_sanitizer_report(crash.errors)) {
    read_sanitizer_report(crash);
  } else if (const std::string_view check = line_after(crash.errors, "Assertion '");
             !check.empty()) {
    crash.error =
        contains(check, "size()") ? "vector index out of range" : concat("assertion '", check);
    look_up_addresses("inspected", Notes(execution.driver_log), crash);
  }
  // Its frames are larger, so an overflow may be its own.
  if (crash.error.empty() || crash.error == "stack-overflow") return std::nullopt;
  crash.error = printable(crash.error, 200);
  for (Frame& frame : crash.frames) frame.function = printable(frame.function, 200);
  return crash;
}

void NativeProgram::complete(const Run& run, const Limits& limits, Crash& crash) {
  if (submission().sanitize && has_sanitizer_report(crash.errors)) {
    read_sanitizer_report(crash);
  } else if (Notes(run.driver_log).has("address")) {
    // Optimised code blurs its lines, so a plain build crashes again.
    const Execution plain = run_tool(compiler_command("plain", {"-O0", "-g1"})).succeeded
                                ? run_other({folder() / "plain"}, run.input, limits, cancelled())
                                : Execution();
    const bool alike =
        plain.outcome.end == Outcome::End::kSignalled && plain.outcome.code == -run.code;
    if (alike) look_up_addresses("plain", Notes(plain.driver_log), crash);
  }
  if (run.code > 0 && crash.error.empty() && !defines_solution() && has_void_main(source()))
    crash.advice.push_back(msg::void_main());
}

}  // namespace tessera::judge
