#include <gtest/gtest.h>

#include "base/error.hpp"
#include "base/json.hpp"
#include "base/utf16.hpp"
#include "messages/library.hpp"
#include "tessera/read.hpp"

namespace tessera {
namespace {

using namespace std::string_view_literals;

TEST(Message, FillsArgumentsAndPluralsInEachLocale) {
  EXPECT_EQ(msg::cells_mismatch(1, 3).in(Locale::kEnglish), "1 cell where 3 are expected");
  EXPECT_EQ(msg::cells_mismatch(2, 1).in(Locale::kEnglish), "2 cells where 1 is expected");
  EXPECT_EQ(msg::in_cell(0, 1, msg::not_a_bit("{0}")).in(Locale::kKorean),
            "0행 1열: 0이나 1이 아닙니다: {0}");
  EXPECT_EQ(Message::joined({Message::of(1), msg::size_is_zero()}, ", ").in(Locale::kKorean),
            "1, 크기가 0입니다");
  EXPECT_EQ(Message::joined({}, ", ").in(Locale::kEnglish), "");
}

TEST(Message, LeavesTheLibrarysErrorsInEnglish) {
  try {
    ADD_FAILURE() << read_boards("2 3\n2 2", "a").size();
  } catch (const InputError& error) {
    EXPECT_STREQ(error.what(), "a: line 1, column 3: 3 is not a power of two (at: 2 3)");
    EXPECT_EQ(message_of(error).in(Locale::kKorean),
              "a: 1번째 줄 3번째 글자: 2의 거듭제곱이 아닙니다: 3 (해당 부분: 2 3)");
  }
}

TEST(Json, WritesEveryKindOfValue) {
  JsonWriter json;
  json.object([&] {
    json.member("a", std::vector<Cell>{{0, 1}, {2, 3}});
    json.member("b", std::optional<int>());
    json.key("c").array([] {});
    json.member("d", true);
    json.member("e", "\"\\\n\x1b한\xff"sv);
  });
  EXPECT_EQ(json.take(), R"({"a":[[0,1],[2,3]],"b":null,"c":[],"d":true,"e":"\"\\\n\u001b한�"})");
}

TEST(Json, HandsLongTextToItsSink) {
  const std::vector<Cell> cells(50'000, {10, 20});
  std::string handed;
  JsonWriter streaming([&](std::string_view text) { handed += text; });
  JsonWriter whole;
  streaming.value(cells);
  whole.value(cells);
  const std::string rest = streaming.take();
  EXPECT_LT(rest.size(), handed.size());
  EXPECT_EQ(handed + rest, whole.take());
}

TEST(Utf16, DecodesBothOrdersWithSurrogates) {
  EXPECT_EQ(from_unicode("\xFF\xFE\x61\0\x5C\xD5\x3D\xD8\x00\xDE"sv), "a한😀");
  EXPECT_EQ(from_unicode("\xFE\xFF\0\x61\xD8\x3D\0\x62"sv), "a\uFFFDb");
  EXPECT_EQ(from_unicode("x\0=\0\x31\0"sv), "x=1");
  EXPECT_EQ(from_unicode("\xEF\xBB\xBFx\xB0\xA1"), "x\xB0\xA1");
}

}  // namespace
}  // namespace tessera
