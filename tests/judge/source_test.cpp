#include <gtest/gtest.h>

#include "base/random.hpp"
#include "judge/source/debug_info.hpp"
#include "judge/source/sections.hpp"
#include "judge/source/tracing.hpp"

namespace tessera::judge {
namespace {

using namespace std::string_literals;

// WebAssembly with one unit, which holds the variable `n` at address 1024.
std::string tiny_program() {
  const auto custom = [](const std::string& name, const std::string& content) {
    return "\0"s + static_cast<char>(1 + name.size() + content.size()) +
           static_cast<char>(name.size()) + name + content;
  };
  return "\0asm\1\0\0\0"s + custom(".debug_abbrev", "\1\x11\1\0\0\2\x34\0\3\x08\2\x18\0\0\0"s) +
         custom(".debug_info", "\x12\0\0\0\4\0\0\0\0\0\4\1\2n\0\5\3\0\4\0\0\0"s);
}

TEST(DebugInfo, FindsAVariable) {
  const std::string program = tiny_program();
  const DebugInfo info(program);
  ASSERT_EQ(info.entries().size(), 2U);
  const auto variables = info.children(info.entries()[0], DebugInfo::Tag::kVariable);
  ASSERT_EQ(variables.size(), 1U);
  EXPECT_EQ(info.name(*variables[0]), "n");
  EXPECT_EQ(info.location(*variables[0]).value_or(DebugInfo::Location{}).offset, 1024);
}

TEST(DebugInfo, StaysInsideADamagedProgram) {
  Random random(1);
  for (int i = 0; i < 2000; ++i) {
    std::string program = i % 2 == 0 ? tiny_program() : "\177ELF\2\1"s + tiny_program();
    const int last = static_cast<int>(program.size()) - 1;
    program[static_cast<std::size_t>(random.between(8, last))] = static_cast<char>(random.next());
    program.resize(static_cast<std::size_t>(random.between(last / 2, last + 1)));
    EXPECT_LT(DebugInfo(program).entries().size(), program.size());
  }
}

TEST(Bytes, ReadsLeb128) {
  Bytes bytes("\x7f\x80\x7f\xe5\x8e\x26");
  EXPECT_EQ(static_cast<std::int64_t>(bytes.leb128(true)), -1);
  EXPECT_EQ(static_cast<std::int64_t>(bytes.leb128(true)), -128);
  EXPECT_EQ(bytes.leb128(), 624485U);
  EXPECT_EQ(bytes.fixed(4), 0U);
}

TEST(NativeEdits, GiveAnAddressOnlyToWhatMayBeAStruct) {
  const std::string edited = native_source_for_tracing(
      "void f(Board b, int n, int a[4], const Board& c, pair<int, int> p, Board) {}",
      Hooks::kInserted);
  for (const char name : std::string_view("bnacp")) {
    EXPECT_EQ(edited.find("tessera_at_"s + name) != std::string::npos, name == 'b' || name == 'p')
        << edited;
  }
  EXPECT_EQ(edited.find("tessera_at_Board"), std::string::npos);
}

}  // namespace
}  // namespace tessera::judge
