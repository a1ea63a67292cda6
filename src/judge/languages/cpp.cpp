// C++.
#include <future>

#include "assets/all_headers_hpp.hpp"
#include "assets/any_call_hpp.hpp"
#include "assets/driver_hpp.hpp"
#include "judge/languages/cache.hpp"
#include "judge/languages/native.hpp"
#include "judge/languages/source.hpp"

namespace tessera::judge {
namespace {

class CppProgram : public NativeProgram {
 public:
  using NativeProgram::NativeProgram;

 private:
  void compile() override {
    put("include/bits/stdc++.h", assets::all_headers_hpp);
    put("driver.hpp", has_own_signature() ? assets::any_call_hpp : assets::driver_hpp);
    const std::vector<Standard> standards = dialect_first(
        {{"gnu++17", "C++17"}, {"gnu++2a", "C++20"}, {"gnu++14", "C++14"}, {"gnu++2b", "C++23"}});
    if (starts_with_all_headers() && !submission().sanitize && submission().testlib_folder.empty())
      use_precompiled_header(standards[0]);
    compile_as(".cpp", standards, driver());
  }

  [[nodiscard]] std::string call_with(const std::vector<std::string>& arguments) const override {
    return call_of("solution", arguments, with_braces);
  }

  // GCC takes a precompiled header only before any other code.
  [[nodiscard]] bool starts_with_all_headers() const {
    const std::string code = replaced(code_only(source()), " ", "");
    for (const std::string_view line : split(code, '\n')) {
      if (!trimmed(line).empty() && !line.starts_with("#define_CRT"))
        return line.starts_with("#include<bits/stdc++.h>");
    }
    return false;
  }

  // The first check makes it on the side, and waits for it only at its own end.
  void use_precompiled_header(const Standard& standard) {
    if (std::filesystem::path(tool(0)).filename() != "g++") return;
    Arguments arguments = compiler_flags(standard);
    const CacheEntry entry("all-headers", tool(0), arguments);
    if (const auto stored = entry.find()) {
      reveal(*stored);
      return create_directory_symlink(*stored, folder() / "precompiled");
    }
    static std::atomic_flag started;  // One is enough for a whole class.
    if (!entry.can_store() || started.test_and_set()) return;
    arguments.insert(arguments.end(), {put("all.hpp", "#include <bits/stdc++.h>\n"), "-o",
                                       "header/bits/stdc++.h.gch"});
    put("header/bits/stdc++.h", "#include_next <bits/stdc++.h>\n");  // For a second #include.
    precompiling_ =
        std::async(std::launch::async | std::launch::deferred, [this, entry, arguments] {
          if (run_tool_with({}, arguments, false).succeeded) entry.store(folder() / "header");
        });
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
    return concat(starts_with_all_headers() ? "#include <bits/stdc++.h>\n" : "",
                  "#include \"driver.hpp\"\n", included_copy(".cpp"), "signed main() {\n", reads,
                  has_own_signature()
                      ? "return tessera_driver::tessera_call(&solution);\n}\n"
                      : concat("return tessera_note_result(solution(", arguments, "));\n}\n"));
  }

  std::future<void> precompiling_;
};

}  // namespace

Language cpp() {
  return {{".cpp", ".cc", ".cxx", ".c++", ".C"},
          {{{"g++", "clang++", "c++"}, "g++"}},
          {.further_seconds = 1.3},
          make<CppProgram>};
}

}  // namespace tessera::judge
