// Random grids, written in random combinations of the forms, must read back as they were.
#include <gtest/gtest.h>

#include <array>

#include "base/text.hpp"
#include "fit/twin.hpp"
#include "slide/twin.hpp"
#include "tessera/read.hpp"

namespace tessera {
namespace {

struct Form {
  std::string_view open, row_open, between_cells, row_close, between_rows, close;
};

constexpr auto kForms = std::to_array<Form>({
    {"", "", " ", "", "\n", ""},
    {"", "  ", "   ", " ", "\n", ""},
    {"", "", "\t", "", "\n", ""},
    {"", "", ",", "", "\n", ""},
    {"", "", "; ", "", "\n", ""},
    {"", "", "\u00a0", "\u200b", "\n", ""},
    {"```\n", "", "\u3000", "", "\n", "\n```"},
    {"", "| ", " | ", " |", "\n", ""},
    {"[", "[", ",", "]", ",", "]"},
    {"[", "[ ", " ", "]", "\n ", "]"},
    {"grid = [\n", "    [", ", ", "]", ",  # a row\n", ",\n]"},
    {"// {{1}}\nint[][] a = new int[][] {", "{", ",", "}", ", ", "};"},
    {"val a = arrayOf(", "intArrayOf(", ", ", ")", ",\n", ")"},
});

template <typename Grid>
std::string written(const Grid& grid, const Form& form, Random& random) {
  const auto [before, after] = random.pick(std::to_array<std::pair<const char*, const char*>>(
      {{"", ""}, {"", ""}, {"", ".0"}, {"\"", "\""}}));
  std::string text(form.open);
  for (int row = 0; row < grid.rows(); ++row) {
    text += concat(row > 0 ? form.between_rows : "", form.row_open);
    for (int column = 0; column < grid.columns(); ++column) {
      text += concat(column > 0 ? form.between_cells : "", before,
                     static_cast<std::uint64_t>(grid.at(row, column)), after);
    }
    text += form.row_close;
  }
  return text += form.close;
}

std::string saved(const std::string& text, Random& random) {
  const std::string_view line_end =
      random.pick(std::to_array<std::string_view>({"\n", "\r\n", "\r"}));
  const int encoding = random.between(0, 4);
  std::string plain = encoding > 1 ? "\ufeff" : "";
  for (const char c : text) plain += c == '\n' ? line_end : std::string_view(&c, 1);
  if (encoding <= 2) return plain;
  std::string utf16;
  for (std::string_view rest = plain; !rest.empty();
       rest.remove_prefix(first_code_point(rest).bytes)) {
    const char32_t unit = first_code_point(rest).value;
    for (const bool high : {encoding == 3, encoding != 3})
      utf16 += static_cast<char>(high ? unit >> 8U : unit & 0xFFU);
  }
  return utf16;
}

std::string_view some_title(Random& random) {
  return random.pick(
      std::to_array<std::string_view>({"", "", "예제 입력 1\n", "Case #2:\n", "## 반례\n\n"}));
}

TEST(RoundTrip, Boards) {
  Random random(1);
  for (int i = 0; i < 600; ++i) {
    // Now and then enough cases to cross the reader's buffer.
    std::vector<Board> boards;
    std::string text;
    for (int count = i % 100 == 0 ? 400 : random.between(1, 3); count > 0; --count) {
      const int rows = random.between(2, 12);
      const bool sized = random.percent(50);
      boards.push_back(Board::from_rows(
          twin::random_rows(rows, sized ? rows : random.between(2, 9), 70, 0, 40, random)));
      text += concat(some_title(random), sized ? concat(rows, '\n') : "");
      text += written(boards.back(), random.pick(kForms), random) + "\n\n";
    }
    std::vector<Board> read;
    ASSERT_NO_THROW(for (const BoardCase& one : read_boards(saved(text, random)))
                        read.push_back(one.board))
        << text;
    ASSERT_TRUE(read == boards) << text;
  }
}

TEST(RoundTrip, FitPairs) {
  Random random(2);
  for (int i = 0; i < 600; ++i) {
    const int most = i % 100 == 0 ? 400 : 9;
    const BitGrid board =
        twin::random_grid(random.between(2, most), random.between(2, most), 50, random);
    const BitGrid table =
        twin::random_grid(random.between(2, most), random.between(2, most), 50, random);
    const Form form = random.pick(kForms);
    std::string text(some_title(random));
    const bool named = random.percent(50);
    text += concat(named ? "table:\n" : "", written(named ? table : board, form, random));
    text +=
        concat(named ? "\ngame_board:\n" : "\n\n", written(named ? board : table, form, random));
    std::vector<FitCase> cases;
    ASSERT_NO_THROW(cases = read_fit_cases(saved(text, random))) << text;
    ASSERT_TRUE(cases.size() == 1 && cases[0].board == board && cases[0].table == table) << text;
  }
}

}  // namespace
}  // namespace tessera
