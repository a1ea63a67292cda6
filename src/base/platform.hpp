#pragma once

namespace tessera {

// For the few facts that differ there, such as a shell's syntax. Both branches build everywhere.
#ifdef _WIN32
inline constexpr bool kOnWindows = true;
#else
inline constexpr bool kOnWindows = false;
#endif

// Between the folders of PATH, or of a class path.
inline constexpr char kPathSeparator = kOnWindows ? ';' : ':';

}  // namespace tessera
