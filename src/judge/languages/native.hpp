// The base of C and C++, with GCC or Clang.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "judge/languages/language.hpp"
#include "judge/source/native_source.hpp"

namespace tessera::judge {

class NativeProgram : public SourceProgram {
 public:
  using SourceProgram::SourceProgram;

  std::optional<Crash> inspect(const Input& input) override;

 protected:
  // `standards` has the judges' usual one first. `driver` is a source file that includes the copy
  // and calls `solution`.
  void compile_as(const std::string& extension, const std::vector<Standard>& standards,
                  std::string_view driver);
  [[nodiscard]] std::vector<Standard> dialect_first(std::vector<Standard> standards) const;

  // The compiler, and the flags that a precompiled header must share.
  [[nodiscard]] Arguments compiler_flags(const Standard& standard) const;

 private:
  [[nodiscard]] bool has_resident() const override { return !submission().sanitize; }
  [[nodiscard]] Arguments compiler_command(const std::string& output, const Arguments& flags) const;
  [[nodiscard]] Messages advise(std::string_view messages) const override;
  [[nodiscard]] Arguments command(const Limits& limits) const override;
  [[nodiscard]] Environment environment() const override;
  [[nodiscard]] std::uint64_t reserve_mib() const override;
  void interpret(const Notes& notes, Execution& execution) const override;
  void complete(const Run& run, const Limits& limits, Crash& crash) override;

  std::optional<Message> build_for_tracing() override;
  [[nodiscard]] Arguments traced_command(const Limits& limits) const override;
  [[nodiscard]] std::string with_lines(std::string trace) const override;
  [[nodiscard]] Usage usage(const std::string& file) const override;

  void compile_unit(const std::vector<Standard>& standards);
  // NAME/libNAME.so
  void build_library(const std::string& name, const std::vector<Asset>& files);
  void read_sanitizer_report(Crash& crash) const;
  void look_up_addresses(const std::string& program, const Notes& notes, Crash& crash) const;

  std::string unit_;  // The file that is compiled.
  Standard standard_;
};

}  // namespace tessera::judge
