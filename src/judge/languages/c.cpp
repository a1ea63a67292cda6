// C.
#include <algorithm>

#include "assets/driver_h.hpp"
#include "judge/languages/calls.hpp"
#include "judge/languages/native/native.hpp"

namespace tessera::judge {
namespace {

// On Programmers, a list is followed by its length, and a table by its rows and columns.
std::string c_call(const std::vector<std::string>& arguments) {
  return call_of("solution", arguments, [](const std::string& json) {
    const auto count = [&](std::string_view text, char c) {
      return std::count(text.begin(), text.end(), c);
    };
    const auto columns = count(std::string_view(json).substr(0, json.find(']')), ',') + 1;
    const std::string items = replaced(with_braces(json), "{", "(int[]){");
    if (depth_of(json) < 2) return depth_of(json) == 0 ? json : concat(items, ", ", columns);
    return concat("(int*", items.substr(4), ", ", count(json, '[') - 1, ", ", columns);
  });
}

std::string c_main(const std::vector<Parameter>& parameters) {
  std::string reads;
  std::string arguments;
  for (const auto& [name, dimensions] : parameters) {
    const std::string value = concat("tessera_", name);
    reads += concat("struct tessera_value ", value, " = tessera_read(", dimensions,
                    ");\ntessera_end_argument();\n");
    arguments +=
        concat(arguments.empty() ? "" : ", ", value, dimensions == 0 ? ".number" : ".items");
    if (dimensions >= 1) arguments += concat(", ", value, ".length");
    if (dimensions >= 2) arguments += concat(", ", value, ".inner_length");
  }
  return concat("int main(void) {\n", reads, "return tessera_note_result(solution(", arguments,
                "));\n}\n");
}

Runnable build_c(Workspace& work) {
  work.put("driver.h", assets::driver_h);
  return build_native(work, {.extension = ".c",
                             .standards = {{"gnu11", "C11"}, {"gnu2x", "C23"}, {"gnu99", "C99"}},
                             .before_solution = "#include \"driver.h\"\n",
                             .main = c_main(work.submission.parameters),
                             .call = c_call});
}

}  // namespace

Language c() {
  return {.extensions = {".c"},
          .tools = {{{"gcc", "clang", "cc", "clang.wasm"}, "gcc"}},
          .allowance = {.further_seconds = 0.8},
          .self_test = kNativeSelfTest,
          .build = build_c,
          .calls_any_function = false,
          .syntax = kNativeSyntax};
}

}  // namespace tessera::judge
