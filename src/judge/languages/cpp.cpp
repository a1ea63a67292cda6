// C++.
#include "assets/any_call_hpp.hpp"
#include "assets/driver_hpp.hpp"
#include "judge/languages/calls.hpp"
#include "judge/languages/native/native.hpp"
#include "judge/source/code.hpp"

namespace tessera::judge {
namespace {

std::string without_default(const std::string& parameter) {
  return parameter.substr(0, parameter.find('='));
}

// Tries each way to call it: every overload, with and without each default argument.
std::string main_for_any(const std::vector<Signature>& signatures) {
  std::string tries;
  for (const Signature& signature : signatures) {
    for (std::size_t count = required_of(signature); count <= signature.size(); ++count) {
      const Signature given(signature.begin(),
                            signature.begin() + static_cast<std::ptrdiff_t>(count));
      tries += concat(
          "if (tessera_driver::tessera_try(", call_of("(void (*)", given, without_default),
          ")nullptr, [](auto&... tessera_all) { return solution(tessera_all...); })) return 0;\n");
    }
  }
  // A macro may hide its one definition from a reading of the text.
  if (signatures.empty())
    tries = "if (tessera_driver::tessera_try(&solution, &solution)) return 0;\n";
  return concat("signed main() {\ndo {\n", tries,
                "} while (tessera_driver::tessera_try_again());\nreturn "
                "tessera_driver::tessera_give_up();\n}\n");
}

// Braces cannot be passed by a reference that is not const, so such a call declares variables.
std::string cpp_call(const Signature& parameters, std::vector<std::string> arguments) {
  std::string variables;
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    const std::string declared = i < parameters.size() ? without_default(parameters[i]) : "";
    arguments[i] =
        with_braces(has_word(declared, "char") ? replaced(arguments[i], "\"", "'") : arguments[i]);
    if (!contains(declared, "&") || has_word(declared, "const")) continue;
    variables +=
        concat(trimmed(declared.substr(0, declared.find('&'))), " a", i, " = ", arguments[i], "; ");
    arguments[i] = concat('a', i);
  }
  const std::string call = call_of("solution", arguments);
  return variables.empty() ? call : concat("[] { ", variables, "return ", call, "; }()");
}

// The solution may have made `int` a macro.
std::string cpp_main(const std::vector<Parameter>& parameters) {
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
  const std::vector<Signature> signatures = signatures_in(work.source());
  return build_native(
      work, {.extension = ".cpp",
             .standards = {{"gnu++17", "C++17"},
                           {"gnu++2a", "C++20"},
                           {"gnu++14", "C++14"},
                           {"gnu++2b", "C++23"}},
             .before_solution =
                 concat(starts_with_all_headers(work.source()) ? "#include <bits/stdc++.h>\n" : "",
                        "#include \"driver.hpp\"\n"),
             .main = work.submission.has_own_signature() ? main_for_any(signatures)
                                                         : cpp_main(work.submission.parameters),
             .call = [signatures](const auto& arguments) {
               return cpp_call(parameters_for(signatures, arguments.size()), arguments);
             }});
}

}  // namespace

Language cpp() {
  return {.extensions = {".cpp", ".cc", ".cxx", ".c++", ".C"},
          .tools = {{{"g++", "clang++", "c++", "clang++.wasm"}, "g++", kMingwPackage}},
          .allowance = {.further_seconds = 1.3},
          .self_test = kNativeSelfTest,
          .build = build_cpp,
          .syntax = kNativeSyntax,
          .known_costs = {{{"@.erase(@.begin())"},
                           msg::cost_of_first_item("erase(begin())", "std::deque, pop_front()")},
                          {{"find(@.begin()"}, msg::cost_of_searching("find", "std::set")}}};
}

}  // namespace tessera::judge
