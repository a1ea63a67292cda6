// What Java and Kotlin share, on JDK 8 and later. The first of their tools is javac.
#pragma once

#include "judge/languages/workspace.hpp"

namespace tessera::judge {

inline constexpr Allowance kJvmAllowance = {2, 1, 2, 3, 8, 4, 20};

inline Tool javac() {
  return {{"javac"}, "default-jdk-headless", "EclipseAdoptium.Temurin.21.JDK"};
}

struct Jdk {
  std::string java;
  std::string compiler_classes;  // Before Java 9, they are not on the class path.
  bool is_version_8 = false;
};

// Builds the driver into the folder `driver`, which the solution is compiled against.
Jdk prepare_jvm(Workspace& work);

// A setting of the JVM that a tool starts. The flag makes the tool end at once.
std::string jvm_property(const Workspace& work, const std::string& tool,
                         const std::string& quick_flag, std::string_view name);

// The source with its local files, and its exits, sent to the driver.
std::string with_jvm_stand_ins(const std::string& source);

// Once the solution's classes are in the folder `classes`, and any traced ones in `traced`.
// `jars` continues a class path.
Runnable jvm_runnable(Workspace& work, const Arguments& java, const std::string& jars = "");

}  // namespace tessera::judge
