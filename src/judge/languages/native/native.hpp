// What C and C++ share, with any toolchain: trying each standard, placing a crash, and tracing.
#pragma once

#include "judge/languages/workspace.hpp"

namespace tessera::judge {

inline constexpr std::string_view kNativeSelfTest =
    "#include <stdio.h>\n"
    "int main(void) { int n; return scanf(\"%d\", &n) < 1 || printf(\"%d\\n\", n) < 0; }\n";

inline constexpr std::string_view kMingwPackage = "BrechtSanders.WinLibs.POSIX.UCRT";

inline constexpr Syntax kNativeSyntax = {Syntax::Blocks::kBraces, true, "", "tessera_"};

struct Standard {
  std::string_view flag;
  std::string_view name;
};

struct NativeLanguage {
  std::string extension;
  std::vector<Standard> standards;  // The judges' usual one first.
  // For a solution that is a function: the code on either side of it.
  std::string before_solution;
  std::string main;
  decltype(Runnable::call) call;
};

Runnable build_native(Workspace& work, NativeLanguage language);

// GCC takes a precompiled header only before any other code.
bool starts_with_all_headers(std::string_view source);

}  // namespace tessera::judge
