// C#, on the .NET SDK if there is one, and otherwise on Mono, whose compiler knows only C# 7.
#include <algorithm>

#include "assets/Driver_cs.hpp"
#include "base/error.hpp"
#include "judge/languages/language.hpp"
#include "judge/source/code.hpp"
#include "messages/host.hpp"

namespace tessera::judge {
namespace {

namespace fs = std::filesystem;

// What a new .NET project imports unasked.
constexpr std::string_view kImplicitUsings =
    "global using System; global using System.IO; global using System.Linq;\n"
    "global using System.Collections.Generic; global using System.Threading;\n";
constexpr std::string_view kRuntimeOptions =
    R"({"runtimeOptions":{"rollForward":"LatestMajor","framework":{"name":"Microsoft.NETCore.App",)"
    R"("version":"6.0.0"},"configProperties":{"System.Globalization.Invariant":true}}})";

class CSharpProgram : public SourceProgram {
 public:
  using SourceProgram::SourceProgram;

 private:
  void compile() override {
    Arguments compiler = on_mono() ? use_mono() : use_dotnet();
    compiler.insert(compiler.end(),
                    {"-nologo", "-optimize", "-unsafe", "-warn:0", "-codepage:65001"});
    Arguments driver = compiler;
    driver.insert(driver.end(), {"-out:driver.exe", put("Driver.cs", assets::Driver_cs)});
    run_own_step(driver);
    const std::string code = code_only(source());
    const bool is_library = defines_solution() && !has_word(code, "Main");
    compile_copy("solution.cs", with_stand_ins(), source(), [&] {
      Arguments arguments = compiler;
      arguments.insert(arguments.end(),
                       {"-define:ONLINE_JUDGE;BOJ", "-r:driver.exe", "-out:submitted.exe",
                        is_library ? "-target:library" : "-target:exe", copy()});
      if (!on_mono()) arguments.push_back(put("usings.cs", kImplicitUsings));
      return arguments;
    });
    require_entry(code);
  }

  [[nodiscard]] bool on_mono() const { return fs::path(tool(0)).filename() == "mcs"; }

  [[nodiscard]] Messages advise(std::string_view /*messages*/) const override {
    return on_mono() ? Messages{msg::old_csharp()} : Messages();
  }

  [[nodiscard]] Usage usage(const std::string& file) const override {
    if (on_mono())
      return {"mcs -define:ONLINE_JUDGE -out:solution.exe " + file, "mono solution.exe"};
    return {concat("dotnet new console -o solution && cp ", file, " solution/Program.cs"),
            "dotnet run --project solution"};
  }

  [[nodiscard]] std::string call_with(const std::vector<std::string>& arguments) const override {
    return call_of("new Solution().solution", arguments, [](const std::string& json) {
      return depth_of(json) == 0
                 ? json
                 : concat("new int[", std::string(depth_of(json) - 1, ','), ']', with_braces(json));
    });
  }

  [[nodiscard]] std::string with_stand_ins() const {
    return with_arguments_wrapped(source(),
                                  {{"StreamReader"},
                                   {"StreamWriter"},
                                   {"FileStream"},
                                   {"File.Exists"},
                                   {"File.OpenText"},
                                   {"File.OpenRead"},
                                   {"File.Open"},
                                   {"File.ReadAllText"},
                                   {"File.ReadAllLines"},
                                   {"File.ReadLines"},
                                   {"File.WriteAllText"},
                                   {"File.CreateText"}},
                                  "Tessera.Driver.StandIn");
  }

  // Both set the runtime, and return the compiler's command.
  Arguments use_mono() {
    runtime_ = {require({{"mono"}, "mono-runtime"}), "--debug"};
    reveal_tool(runtime_[0]);
    return {tool(0), "-debug"};
  }

  // The compiler is started directly: a project would take seconds more, and the network.
  Arguments use_dotnet() {
    const fs::path compiler = newest("--list-sdks", "") / "Roslyn/bincore/csc.dll";
    runtime_ = {tool(0), "exec", "--runtimeconfig", put("runtime.json", kRuntimeOptions)};
    Arguments arguments = {tool(0), "exec", compiler, "-debug:portable", "-fullpaths", "-nostdlib"};
    for (const fs::directory_entry& file :
         fs::directory_iterator(newest("--list-runtimes", "Microsoft.NETCore.App "))) {
      const std::string name = file.path().filename();
      if (name.starts_with("System") && name.ends_with(".dll"))
        arguments.push_back("-r:" + file.path().string());
    }
    return arguments;
  }

  // The folder of the last line of the form "PREFIX VERSION [FOLDER]".
  fs::path newest(const std::string& list, std::string_view prefix) {
    const std::string listing = run_own_step({tool(0), list});
    fs::path found;
    for (std::string_view line : split(listing, '\n')) {
      if (!line.starts_with(prefix) || !contains(line, " [")) continue;
      line.remove_prefix(prefix.size());
      const std::size_t space = line.find(' ');
      found = fs::path(trimmed(line.substr(space), " []")) / line.substr(0, space);
    }
    if (found.empty()) throw Error(msg::tool_missing(".NET SDK", "mono-mcs"));
    return found;
  }

  [[nodiscard]] Arguments command(const Limits& /*limits*/) const override {
    Arguments arguments = runtime_;
    arguments.insert(arguments.end(), {folder() / "driver.exe", folder() / "submitted.exe",
                                       defines_solution() ? "solution" : "main"});
    return arguments;
  }

  // Its double mapping of code is a file larger than the limit on output.
  [[nodiscard]] Environment environment() const override {
    return {"DOTNET_EnableWriteXorExecute=0", "DOTNET_EnableDiagnostics=0"};
  }

  [[nodiscard]] std::uint64_t reserve_mib() const override { return std::uint64_t{1} << 19U; }

  Arguments runtime_;
};

}  // namespace

Language csharp() {
  return {{".cs"}, {{{"dotnet", "mcs"}, "mono-mcs"}}, {2, 1, 2, 3, 64}, make<CSharpProgram>, false};
}

}  // namespace tessera::judge
