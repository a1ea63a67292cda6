#include "judge/source/native_source.hpp"

#include "judge/source/code.hpp"

namespace tessera::judge {
namespace {

// With the user's own main out of the way.
std::string included_copy(std::string_view extension) {
  return concat("#define main tessera_unused_main\n#include \"solution", extension,
                "\"\n#undef main\n");
}

}  // namespace

std::vector<Standard> c_standards() {
  return {{"gnu11", "C11"}, {"gnu2x", "C23"}, {"gnu99", "C99"}};
}

std::vector<Standard> cpp_standards() {
  return {{"gnu++17", "C++17"}, {"gnu++2a", "C++20"}, {"gnu++14", "C++14"}, {"gnu++2b", "C++23"}};
}

// On Programmers, a list is followed by its length, and a table by its rows and columns.
std::string c_driver(const std::vector<Parameter>& parameters) {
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
  return concat("#include \"driver.h\"\n", included_copy(".c"), "int main(void) {\n", reads,
                "return tessera_note_result(solution(", arguments, "));\n}\n");
}

std::string cpp_driver(std::string_view source, const std::vector<Parameter>& parameters) {
  std::string reads;
  std::string arguments;
  for (const auto& [name, dimensions] : parameters) {
    reads += concat("auto tessera_", name, " = tessera_driver::Reader<", dimensions,
                    ">::tessera_read();\ntessera_end_argument();\n");
    arguments += concat(arguments.empty() ? "" : ", ", "tessera_", name);
  }
  // The solution may have made `int` a macro.
  return concat(starts_with_all_headers(source) ? "#include <bits/stdc++.h>\n" : "",
                "#include \"driver.hpp\"\n", included_copy(".cpp"), "signed main() {\n", reads,
                parameters.empty()
                    ? "return tessera_driver::tessera_call(&solution);\n}\n"
                    : concat("return tessera_note_result(solution(", arguments, "));\n}\n"));
}

bool starts_with_all_headers(std::string_view source) {
  const std::string code = replaced(code_only(source), " ", "");
  for (const std::string_view line : split(code, '\n')) {
    if (!trimmed(line).empty() && !line.starts_with("#define_CRT"))
      return line.starts_with("#include<bits/stdc++.h>");
  }
  return false;
}

bool has_void_main(std::string_view source) {
  const std::string code = code_only(source);
  for (std::size_t at = find_word(code, "void"); at != kNowhere;
       at = find_word(code, "void", at + 1)) {
    if (word_after(code, at + 4) == "main") return true;
  }
  return false;
}

}  // namespace tessera::judge
