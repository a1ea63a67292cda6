// C.
#include <algorithm>

#include "assets/driver_h.hpp"
#include "judge/languages/native.hpp"

namespace tessera::judge {
namespace {

class CProgram : public NativeProgram {
 public:
  using NativeProgram::NativeProgram;

 private:
  void compile() override {
    put("driver.h", assets::driver_h);
    compile_as(".c", dialect_first({{"gnu11", "C11"}, {"gnu2x", "C23"}, {"gnu99", "C99"}}),
               driver());
  }

  [[nodiscard]] std::string call_with(const std::vector<std::string>& arguments) const override {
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

  // On Programmers, a list is followed by its length, and a table by its rows and columns.
  [[nodiscard]] std::string driver() const {
    std::string reads;
    std::string arguments;
    for (const auto& [name, dimensions] : submission().parameters) {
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
};

}  // namespace

Language c() {
  return {
      {".c"}, {{{"gcc", "clang", "cc"}, "gcc"}}, {.further_seconds = 0.8}, make<CProgram>, false};
}

}  // namespace tessera::judge
