// What differs between compilers of C and C++: their flags, and what their sanitizers say.
#pragma once

#include "judge/languages/native/native.hpp"
#include "judge/source/tracing.hpp"

namespace tessera::judge {

struct Unit {
  bool is_c = false;
  std::string file;    // The one that is compiled: the copy, or a driver that includes it.
  Standard standard;   // The one that is being tried, and then the one that served.
  std::string source;  // What the copy holds. A toolchain may change it, but moves no line.
};

// The builds of one program. Each is the file of this name.
inline constexpr std::string_view kUsual = "program";
inline constexpr std::string_view kPlain = "plain";          // Not optimised, with line numbers.
inline constexpr std::string_view kInspected = "inspected";  // With sanitizers.
inline constexpr std::string_view kTraced = "traced";        // With DWARF 4 and the tracer.
// A probed copy is a build too, under its own name.

// The judges' GCC only warns of these, and GCC 14 and Clang refuse them.
inline Arguments old_c_flags() {
  return {"-Wno-implicit-int",    "-Wno-implicit-function-declaration",
          "-Wno-int-conversion",  "-Wno-incompatible-pointer-types",
          "-Wno-return-mismatch", "-Wno-declaration-missing-parameter-type"};
}

// It has 32 bits in the page and on Windows, and 64 on a judge.
bool uses_plain_long(std::string_view source);

class Toolchain {
 public:
  virtual ~Toolchain() = default;

  virtual ToolRun build(std::string_view variant) = 0;
  // Whether another standard may mend the errors of the usual one.
  [[nodiscard]] virtual bool may_help(const Standard& other, std::string_view errors) const = 0;
  // Tells the user where it differs from a judge's, once the usual build has ended.
  virtual void remark_on(const ToolRun& /*usual*/) {}

  // What a sanitizer stopped this build of the program for.
  [[nodiscard]] virtual std::optional<Crash> read_sanitizers(std::string_view variant,
                                                             const Execution& run) const = 0;
  // The uncaught exception, if it is not on standard error.
  [[nodiscard]] virtual std::string exception_in(const Notes& /*notes*/) const { return {}; }
  virtual void interpret(const Notes& notes, Execution& execution) const = 0;
  [[nodiscard]] virtual Hooks hooks() const = 0;
  // Why it makes no traced or probed build, if it makes none.
  [[nodiscard]] virtual std::optional<Message> why_unfollowed() const { return {}; }
};

// GCC, or a Clang that takes its flags.
std::unique_ptr<Toolchain> gnu_toolchain(Workspace& work, Unit& unit);
// GCC on Windows.
std::unique_ptr<Toolchain> mingw_toolchain(Workspace& work, Unit& unit);
// The page's Clang, which builds WebAssembly.
std::unique_ptr<Toolchain> wasm_toolchain(Workspace& work, Unit& unit);

// Addresses in a build as lines of the user's file, by addr2line. Any other line is 0.

// `place` is FILE:LINE and perhaps more.
Frame frame_at(const Workspace& work, std::string_view function, std::string_view place);

// The stack of a crash, from the `address` notes. It is empty without addr2line.
std::vector<Frame> frames_at(const Workspace& work, std::string_view program, const Notes& notes);

// One line for each address, which is in hexadecimal.
std::vector<int> lines_at(const Workspace& work, std::string_view program,
                          const Arguments& addresses);

// Each call in the trace ends in "@ADDRESS", which becomes its line.
std::string with_calling_lines(const Workspace& work, std::string_view program,
                               std::string_view trace);

}  // namespace tessera::judge
