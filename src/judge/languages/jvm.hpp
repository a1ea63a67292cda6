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
  // The source with its local files, and its exits, sent to the driver.
  [[nodiscard]] std::string with_stand_ins() const;
  // javac and its usual flags.
  [[nodiscard]] Arguments javac(const std::string& output_folder) const;
  // Into the folder `driver`, which the solution is compiled against.
  void build_driver();
  // From a command that prints the settings of a JVM.
  [[nodiscard]] std::string property(const Arguments& command, std::string_view name) const;
  // Once the solution's classes are in the folder `classes`. `libraries` are jar files that they
  // need.
  void finish(const Arguments& flags, const Arguments& libraries);

 private:
  [[nodiscard]] Arguments command(const Limits& limits) const override;
  [[nodiscard]] bool has_resident() const override { return suits_resident_; }
  [[nodiscard]] Arguments resident_command(const Limits& limits) const override;
  // With the classes in the folder `traced`.
  [[nodiscard]] Arguments traced_command(const Limits& limits) const override;
  [[nodiscard]] std::uint64_t reserve_mib() const override { return 8192; }
  [[nodiscard]] Arguments class_names() const;

  std::string launcher_;
  Arguments java_;
  Arguments driver_;
  bool suits_resident_ = false;
};

inline constexpr Allowance kJvmAllowance = {2, 1, 2, 3, 8};

inline std::vector<Tool> jdk() {
  return {{{"javac"}, "default-jdk-headless"}, {{"java"}, "default-jdk-headless"}};
}

}  // namespace tessera::judge
