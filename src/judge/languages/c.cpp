// C.
#include "assets/driver_h.hpp"
#include "judge/languages/native.hpp"
#include "judge/source/allowances.hpp"

namespace tessera::judge {
namespace {

class CProgram : public NativeProgram {
 public:
  using NativeProgram::NativeProgram;

 private:
  void compile() override {
    put("driver.h", assets::driver_h);
    compile_as(".c", dialect_first(c_standards()), c_driver(submission().parameters));
  }

  [[nodiscard]] std::string call_with(const std::vector<std::string>& arguments) const override {
    return c_call(arguments);
  }
};

}  // namespace

Language c() {
  return {{".c"}, {{{"gcc", "clang", "cc"}, "gcc"}}, kCAllowance, make<CProgram>, false};
}

}  // namespace tessera::judge
