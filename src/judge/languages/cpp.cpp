// C++.
#include "assets/all_headers_hpp.hpp"
#include "assets/driver_hpp.hpp"
#include "judge/languages/native.hpp"

namespace tessera::judge {
namespace {

class CppProgram : public NativeProgram {
 public:
  using NativeProgram::NativeProgram;

 private:
  void compile() override {
    put("include/bits/stdc++.h", assets::all_headers_hpp);
    put("driver.hpp", assets::driver_hpp);
    compile_as(
        ".cpp",
        {{"gnu++17", "C++17"}, {"gnu++2a", "C++20"}, {"gnu++14", "C++14"}, {"gnu++2b", "C++23"}},
        driver());
  }

  [[nodiscard]] std::string driver() const {
    std::string reads;
    std::string arguments;
    for (const auto& [name, dimensions] : submission().parameters) {
      reads += concat("auto tessera_", name, " = tessera_driver::Reader<", dimensions,
                      ">::tessera_read();\ntessera_end_argument();\n");
      arguments += concat(arguments.empty() ? "" : ", ", "tessera_", name);
    }
    // The solution may have made `int` a macro.
    return concat("#include \"driver.hpp\"\n", included_copy(".cpp"), "signed main() {\n", reads,
                  "return tessera_note_result(solution(", arguments, "));\n}\n");
  }
};

}  // namespace

Language cpp() {
  return {{".cpp", ".cc", ".cxx", ".c++", ".C"},
          {{{"g++", "clang++", "c++"}, "g++"}},
          {},
          make<CppProgram>};
}

}  // namespace tessera::judge
