// Judges build with GCC and libstdc++, and the page with Clang and libc++. Where only the page's
// would refuse a program, the way that it is built is changed.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "judge/source/native_source.hpp"

namespace tessera::judge {

struct Dialect {
  std::string source;  // No change moves a line.
  Standard standard;
  bool includes_all = false;
  Messages changes;
};

// Makes one more change that may answer the compiler's messages. False if there is none to try.
bool adapt(Dialect& dialect, const std::string& messages, const std::string& file);

}  // namespace tessera::judge
