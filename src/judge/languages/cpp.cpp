// C++.
#include "assets/any_call_hpp.hpp"
#include "assets/driver_hpp.hpp"
#include "judge/languages/calls.hpp"
#include "judge/languages/native/native.hpp"

namespace tessera::judge {
namespace {

// The solution may have made `int` a macro.
std::string cpp_main(const std::vector<Parameter>& parameters) {
  if (parameters.empty())
    return "signed main() {\nreturn tessera_driver::tessera_call(&solution);\n}\n";
  std::string reads;
  std::string arguments;
  for (const auto& [name, dimensions] : parameters) {
    reads += concat("auto tessera_", name, " = tessera_driver::Reader<", dimensions,
                    ">::tessera_read();\ntessera_end_argument();\n");
    arguments += concat(arguments.empty() ? "" : ", ", "tessera_", name);
  }
  return concat("signed main() {\n", reads, "return tessera_note_result(solution(", arguments,
                "));\n}\n");
}

Runnable build_cpp(Workspace& work) {
  // The general driver needs more headers, whose names a solution's own could clash with.
  work.put("driver.hpp",
           work.submission.has_own_signature() ? assets::any_call_hpp : assets::driver_hpp);
  return build_native(
      work,
      {.extension = ".cpp",
       .standards =
           {{"gnu++17", "C++17"}, {"gnu++2a", "C++20"}, {"gnu++14", "C++14"}, {"gnu++2b", "C++23"}},
       .before_solution =
           concat(starts_with_all_headers(work.source()) ? "#include <bits/stdc++.h>\n" : "",
                  "#include \"driver.hpp\"\n"),
       .main = cpp_main(work.submission.parameters),
       .call = [](const auto& arguments) { return call_of("solution", arguments, with_braces); }});
}

}  // namespace

Language cpp() {
  return {.extensions = {".cpp", ".cc", ".cxx", ".c++", ".C"},
          .tools = {{{"g++", "clang++", "c++", "clang++.wasm"}, "g++"}},
          .allowance = {.further_seconds = 1.3},
          .self_test = kNativeSelfTest,
          .build = build_cpp};
}

}  // namespace tessera::judge
