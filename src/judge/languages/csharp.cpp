// C#, on the .NET SDK if there is one, and otherwise on Mono, whose compiler knows only C# 7.
#include "assets/Driver_cs.hpp"
#include "base/error.hpp"
#include "judge/languages/calls.hpp"
#include "judge/languages/workspace.hpp"
#include "judge/source/code.hpp"
#include "messages/host.hpp"

namespace tessera::judge {
namespace {

// What a new .NET project imports unasked.
constexpr std::string_view kImplicitUsings =
    "global using System; global using System.IO; global using System.Linq;\n"
    "global using System.Collections.Generic; global using System.Threading;\n";

constexpr std::string_view kRuntimeOptions =
    R"({"runtimeOptions":{"rollForward":"LatestMajor","framework":{"name":"Microsoft.NETCore.App",)"
    R"("version":"6.0.0"},"configProperties":{"System.Globalization.Invariant":true}}})";

constexpr std::string_view kOpenFiles =
    "StreamReader StreamWriter FileStream File.Exists File.OpenText File.OpenRead File.Open "
    "File.ReadAllText File.ReadAllLines File.ReadLines File.WriteAllText File.CreateText";

// [[1],[2]] becomes new int[,]{{1},{2}} or new int[][]{new int[]{1},new int[]{2}}, by its type.
std::string csharp_literal(const std::string& json, std::string_view type) {
  if (!type.ends_with("[][]"))
    return depth_of(json) == 0 ? json : concat("new ", type, with_braces(json));
  const auto row = [&](const std::string& one) {
    return csharp_literal(one, type.substr(0, type.size() - 2));
  };
  const std::string rows = call_of("", arguments_in(json), row, ",");
  return concat("new ", type, '{', rows.substr(1, rows.size() - 2), '}');
}

std::string csharp_call(const std::string& source, const std::vector<std::string>& arguments) {
  const Signature parameters = parameters_for(signatures_in(source), arguments.size());
  std::size_t index = 0;
  return call_of("new Solution().solution", arguments, [&](const std::string& json) {
    const std::string declared =
        index < parameters.size() ? replaced(parameters[index++], " ", "") : "";
    return csharp_literal(json, declared.substr(0, declared.rfind(']') + 1));
  });
}

// The folder of the last line of the form "PREFIX VERSION [FOLDER]".
std::string newest_in(const Workspace& work, const std::string& list, std::string_view prefix) {
  const std::string listing = work.require_success(work.run_own_step({work.tools[0], list}));
  std::string found;
  for (std::string_view line : split(listing, '\n')) {
    if (!line.starts_with(prefix) || !contains(line, " [")) continue;
    line.remove_prefix(prefix.size());
    const std::size_t space = line.find(' ');
    found = concat(trimmed(line.substr(space), " []"), '/', line.substr(0, space));
  }
  if (found.empty()) throw Error(msg::tool_missing(".NET SDK", "mono-mcs"));
  return found;
}

// The compiler is started directly: a project would take seconds more, and the network.
Arguments dotnet_compiler(Workspace& work) {
  Arguments arguments = {work.tools[0],
                         "exec",
                         newest_in(work, "--list-sdks", "") + "/Roslyn/bincore/csc.dll",
                         "-debug:portable",
                         "-fullpaths",
                         "-nostdlib",
                         work.put("usings.cs", kImplicitUsings)};
  for (const std::string& file :
       work.host.list(newest_in(work, "--list-runtimes", "Microsoft.NETCore.App "))) {
    if (file_name(file).starts_with("System") && file.ends_with(".dll"))
      arguments.push_back("-r:" + file);
  }
  return arguments;
}

Runnable build_csharp(Workspace& work) {
  // Its double mapping of code is a file larger than the limit on output.
  work.environment = {"DOTNET_EnableWriteXorExecute=0", "DOTNET_EnableDiagnostics=0"};
  work.reserve_mib = std::uint64_t{1} << 19U;
  const bool on_mono = file_name(work.tools[0]) == "mcs";
  const bool is_function = work.submission.is_function;
  const FindTool find = [&](std::string_view name) { return work.host.find(name); };
  const Arguments runtime = on_mono
                                ? Arguments{require({{"mono"}, "mono-runtime"}, find), "--debug"}
                                : Arguments{work.tools[0], "exec", "--runtimeconfig",
                                            work.put("runtime.json", kRuntimeOptions)};
  const Arguments compiler =
      (on_mono ? Arguments{work.tools[0], "-debug"} : dotnet_compiler(work)) +
      Arguments{"-nologo", "-optimize", "-unsafe", "-warn:0", "-codepage:65001"};
  work.build_once("driver.exe", compiler + Arguments{"-out:driver.exe"},
                  {{"Driver.cs", assets::Driver_cs}});

  const std::string code = code_only(work.source());
  const bool is_library = is_function && !has_word(code, "Main");
  const ToolRun compiled = work.compile(
      "solution.cs",
      with_arguments_wrapped(work.source(), kOpenFiles, ",)", "Tessera.Driver.StandIn"),
      work.source(),
      compiler + Arguments{"-define:ONLINE_JUDGE;BOJ", "-r:driver.exe", "-out:submitted.exe",
                           is_library ? "-target:library" : "-target:exe", "solution.cs"});
  if (!compiled.succeeded()) {
    if (on_mono) work.remark(msg::old_csharp());
    work.fail(compiled);
  }
  work.require_entry(code);

  const std::string file = file_word(work.submission);
  return {.command = runtime + Arguments{work.host.path_of("driver.exe"),
                                         work.host.path_of("submitted.exe"),
                                         is_function ? "solution" : "main"},
          .build_by_hand = on_mono ? Arguments{"mcs -define:ONLINE_JUDGE -out:solution.exe " + file}
                                   : Arguments{"dotnet new console -o solution",
                                               "cp " + file + " solution/Program.cs"},
          .run_by_hand = on_mono ? "mono solution.exe" : "dotnet run --project solution",
          .call = [&work](const auto& arguments) { return csharp_call(work.source(), arguments); }};
}

}  // namespace

Language csharp() {
  return {.extensions = {".cs"},
          .tools = {{{"dotnet", "mcs"}, "mono-mcs", "Microsoft.DotNet.SDK.8"}},
          .allowance = {2, 1, 2, 3, 64},
          .self_test =
              "class Echo { static void Main() {\n"
              "System.Console.WriteLine(System.Console.ReadLine()); } }",
          .build = build_csharp};
}

}  // namespace tessera::judge
