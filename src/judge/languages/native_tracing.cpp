// The parts of NativeProgram that follow a program through its calls.
#include "assets/tracer_c.hpp"
#include "assets/tracing_h.hpp"
#include "judge/languages/native.hpp"
#include "judge/source/addresses.hpp"
#include "judge/source/code.hpp"
#include "judge/source/trace_plan.hpp"
#include "messages/host.hpp"

namespace tessera::judge {

std::optional<Message> NativeProgram::build_for_tracing() {
  if (!find_tool("addr2line")) return msg::tracing_needs("addr2line", "binutils");
  build_library("tracer", {{"tracer.c", assets::tracer_c}});
  const std::string declaration = put("tracing.h", assets::tracing_h);
  const Arguments command = compiler_command(
      "traced", {"-O0", "-g", "-gdwarf-4", "-gz=none", "-finstrument-functions",
                 "-finstrument-functions-exclude-file-list=/include/", "-include", declaration,
                 "-Wl,-rpath,$ORIGIN/tracer", "-Ltracer", "-ltracer"});
  // The edit moves no line, so the copy serves both builds.
  write_file(copy(), native_source_for_tracing(source(), Hooks::kCompilers), O_TRUNC);
  bool built = run_tool(command).succeeded;
  write_file(copy(), source(), O_TRUNC);
  built = built || run_tool(command).succeeded;
  const std::string program = built ? read_file(folder() / "traced", 4 * kMaxSourceBytes) : "";
  const std::string plan = trace_plan(DebugInfo(program), code_only(source()), Hooks::kCompilers);
  if (plan.empty()) return msg::tracing_needs("GCC", "g++");
  put("plan", plan);
  return std::nullopt;
}

Arguments NativeProgram::traced_command(const Limits& /*limits*/) const {
  return {folder() / "traced"};
}

std::string NativeProgram::with_lines(std::string trace) const {
  return with_calling_lines(std::move(trace), copy(), [&](Arguments arguments) {
    arguments.insert(arguments.begin(), {find_tool("addr2line").value_or(""), "-e", "traced"});
    return run_tool(arguments).output;
  });
}

}  // namespace tessera::judge
