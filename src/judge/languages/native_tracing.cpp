// The parts of NativeProgram that follow a program through its calls.
#include <map>

#include "assets/tracer_c.hpp"
#include "judge/languages/native.hpp"
#include "judge/languages/source.hpp"
#include "judge/languages/trace_plan.hpp"
#include "messages/host.hpp"

namespace tessera::judge {

std::optional<Message> NativeProgram::build_for_tracing() {
  const std::optional<std::string> readelf = find_tool("readelf");
  if (!readelf || !find_tool("addr2line")) return msg::tracing_needs("readelf", "binutils");
  build_library("tracer", {{"tracer.c", assets::tracer_c}});
  const std::string declaration = put(
      "tracing.h", "#ifdef __cplusplus\nextern \"C\"\n#endif\nvoid tessera_printing(int line);\n");
  const Arguments command = compiler_command(
      "traced", {"-O0", "-g", "-gdwarf-4", "-finstrument-functions",
                 "-finstrument-functions-exclude-file-list=/include/", "-include", declaration,
                 "-Wl,-rpath,$ORIGIN/tracer", "-Ltracer", "-ltracer"});
  // The edit moves no line, so the copy serves both builds.
  write_file(copy(), native_source_for_tracing(source()), O_TRUNC);
  bool built = run_tool(command).succeeded;
  write_file(copy(), source(), O_TRUNC);
  built = built || run_tool(command).succeeded;
  const std::string dump = built ? run_tool({*readelf, "--debug-dump=info", "traced"}).output : "";
  const std::string plan = trace_plan(DebugInfo(dump), code_only(source()));
  if (plan.empty()) return msg::tracing_needs("GCC", "g++");
  put("plan", plan);
  return std::nullopt;
}

Arguments NativeProgram::traced_command(const Limits& /*limits*/) const {
  return {folder() / "traced"};
}

// Each call ends in "@ADDRESS".
std::string NativeProgram::with_lines(std::string trace) const {
  std::map<std::string, int, std::less<>> lines;
  const std::vector<std::string_view> pieces = split(trace, '@');
  const auto address_in = [](std::string_view piece) { return piece.substr(0, piece.find('\n')); };
  for (std::size_t i = 1; i < pieces.size(); ++i) lines.emplace(address_in(pieces[i]), 0);
  if (lines.empty()) return trace;
  Arguments arguments = {find_tool("addr2line").value_or(""), "-e", "traced"};
  for (const auto& [address, line] : lines) arguments.push_back(address);
  const std::string output = run_tool(arguments).output;
  auto entry = lines.begin();
  for (const std::string_view place : split(output, '\n')) {
    if (entry != lines.end()) (entry++)->second = frame_at("", place).line;
  }
  std::string resolved(pieces[0]);
  for (std::size_t i = 1; i < pieces.size(); ++i) {
    const std::string_view address = address_in(pieces[i]);
    resolved += concat(lines.find(address)->second, pieces[i].substr(address.size()));
  }
  return resolved;
}

}  // namespace tessera::judge
