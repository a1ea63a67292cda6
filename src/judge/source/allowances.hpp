// What the judges give the languages that run both on a machine and in the page.
#pragma once

#include "judge/core/executor.hpp"

namespace tessera::judge {

inline constexpr Allowance kPythonAllowance = {3, 2, 2, 16, 64};
inline constexpr Allowance kJavaScriptAllowance = {3, 2, 2, 2, 32};
inline constexpr Allowance kCAllowance = {.further_seconds = 0.8};
inline constexpr Allowance kCppAllowance = {.further_seconds = 1.3};

}  // namespace tessera::judge
