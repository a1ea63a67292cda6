// The base of Java and Kotlin, on JDK 8 and later. The first two tools are javac and java.
#pragma once

#include <string>
#include <vector>

#include "judge/languages/language.hpp"

namespace tessera::judge {

class JvmProgram : public SourceProgram {
 public:
  using SourceProgram::SourceProgram;

 protected:
  // The source with its local files sent to the driver.
  [[nodiscard]] std::string with_stand_ins() const;
  // javac and its usual flags, with the driver's source, writing to the folder `classes`.
  Arguments javac_with_driver();
  // From a command that prints the settings of a JVM.
  [[nodiscard]] std::string property(const Arguments& command, std::string_view name) const;
  // Once the solution's classes are in `classes` too. `libraries` are jar files that they need.
  void finish(const Arguments& flags, const Arguments& libraries);

 private:
  [[nodiscard]] Arguments command(const Limits& limits) const override;
  [[nodiscard]] std::uint64_t reserve_mib() const override { return 8192; }
  [[nodiscard]] Arguments class_names() const;

  Arguments java_;
  Arguments driver_;
};

inline constexpr Allowance kJvmAllowance = {2, 1, 2, 3};

inline std::vector<Tool> jdk() {
  return {{{"javac"}, "default-jdk-headless"}, {{"java"}, "default-jdk-headless"}};
}

}  // namespace tessera::judge
