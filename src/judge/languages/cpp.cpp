// C++.
#include <future>

#include "assets/all_headers_hpp.hpp"
#include "assets/any_call_hpp.hpp"
#include "assets/driver_hpp.hpp"
#include "judge/languages/cache.hpp"
#include "judge/languages/native.hpp"
#include "judge/source/allowances.hpp"

namespace tessera::judge {
namespace {

class CppProgram : public NativeProgram {
 public:
  using NativeProgram::NativeProgram;

 private:
  void compile() override {
    put("include/bits/stdc++.h", assets::all_headers_hpp);
    put("driver.hpp", has_own_signature() ? assets::any_call_hpp : assets::driver_hpp);
    const std::vector<Standard> standards = dialect_first(cpp_standards());
    if (starts_with_all_headers(source()) && !submission().sanitize &&
        submission().testlib_folder.empty())
      use_precompiled_header(standards[0]);
    compile_as(".cpp", standards, cpp_driver(source(), submission().parameters));
  }

  [[nodiscard]] std::string call_with(const std::vector<std::string>& arguments) const override {
    return cpp_call(arguments);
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

  std::future<void> precompiling_;
};

}  // namespace

Language cpp() {
  return {{".cpp", ".cc", ".cxx", ".c++", ".C"},
          {{{"g++", "clang++", "c++"}, "g++"}},
          kCppAllowance,
          make<CppProgram>};
}

}  // namespace tessera::judge
