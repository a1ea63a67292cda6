#include <gtest/gtest.h>

#include <sstream>

#include "base/text.hpp"
#include "tessera/tessera.hpp"

namespace tessera {
namespace {

using Texts = std::vector<std::string>;

template <typename Grid>
std::string shown(const Grid& grid) {
  std::string text;
  for (int i = 0; i < grid.rows() * grid.columns(); ++i) {
    text += concat(i == 0                    ? ""
                   : i % grid.columns() == 0 ? "/"
                                             : " ",
                   static_cast<std::uint64_t>(grid.at(i / grid.columns(), i % grid.columns())));
  }
  return text;
}

// All that the reader makes of the text, on one line.
std::string reading(const std::string& text, bool fit) {
  std::string result;
  const auto add = [&](const std::string& grids, std::optional<std::uint64_t> answer) {
    result += concat(result.empty() ? "" : "; ", grids, answer ? concat(" = ", *answer) : "");
  };
  try {
    if (fit) {
      for (const FitCase& one : read_fit_cases(text))
        add(shown(one.board) + " + " + shown(one.table), one.stated_answer);
    } else {
      for (const BoardCase& one : read_boards(text)) add(shown(one.board), one.stated_answer);
    }
  } catch (const InputError& error) {
    return error.what();
  }
  return result;
}

void expect_all(bool fit, const std::string& expected, const Texts& texts) {
  for (const std::string& text : texts) EXPECT_EQ(reading(text, fit), expected) << text;
}

void expect_errors(bool fit, const std::vector<std::pair<std::string, std::string>>& cases) {
  for (const auto& [text, cause] : cases) {
    const std::string message = reading(text, fit);
    EXPECT_TRUE(message.starts_with("input: ") && message.find(cause) != std::string::npos)
        << text << "\ngave: " << message;
  }
}

TEST(Read2048, UnderstandsRows) {
  expect_all(false, "2 0 4/0 8 0/1024 2 2",
             {"3\n\n2 0 4\n\n0 8 0\n\n1024 2 2",
              "3 2 0 4 0 8 0 1024 2 2",
              "\t2\t0 4\r\t0\t8 0\r\t1024\t2 2\r",
              "2,0,4,\n0,8,0,\n1024,2,2,\n",
              "2,0,4,\n0,8,0,\n1024,2,2",
              "3,,\n2,0,4\n0,8,0\n1024,2,2\n,,\n",
              "3,,\n2,,4\n,8,\n1024,2,2",
              ",2,0,4\n,0,8,0\n,1024,2,2",
              "2\t\t4\n\t8\t\n1024\t2\t2",
              "\"2\",\"0\",\"4\"\n\"0\",\"8\",\"\"\n\"1,024\",\"2\",\"2\"",
              "\"2 0 4\"\n\"0 8 0\"\n\"1024 2 2\"",
              "sep=;\n2,0;0,0;4,0\n0,0;8,0;0,0\n1024,0;2,0;2,0",
              "2.0 0. 4e0\n-0.0 +8 0\n1.024000e+03 2.00 2",
              "| | | |\n|---|:-:|---|\n| 2 | | 4 |\n| . | 8 | 0 |\n| 1024 | 2 | 2 |",
              "| a | b | c |\n|-|-|-|\n|2|0|4|\n|0|8|0|\n|1024|2|2|",
              "| 2 | 0 | 4 |\n|---|---|---|\n| 0 | 8 | 0 |\n| 1024 | 2 | 2 |",
              "┌──┐\n│2│0│4│\n├──┤\n│0│8│0│\n│1024│2│2│\n└──┘",
              "[2, 0, 4]\n[0, 8, 0]\n[1024, 2, 2]",
              ",0,1,2\n0,2,0,4\n1,0,8,0\n2,1024,2,2",
              "      0  1  2\n0     2  0  4\n1     0  8  0\n2  1024  2  2",
              "２　０　４\n0 8 0\n1024 2 2",
              "> 3\n> 2 0 4\n> 0 8 0\n> 1024 2 2",
              "[백준] 12100번: 2048 (Easy)\n2026-03-01\n예제 입력 1\n```text\n2 0 4\n0 8 0\n1024 2 "
              "2\n```\n끝 :(",
              "1.\nN = 3\n2 0 4 // top\n# 2 2 2\n0 8 0  # middle\n1024 2 2",
              "2 0 4\n# a comment\n0 8 0\n1024 2 2",
              "2021. 3. 4. 12:30\n--- 1 ---\nV1,V2,V3\r\r\n2,0,4\r\r\n0,8,0\r\r\n1024,2,2",
              "board: 2 0 4\n0 8 0\n1024 2 2",
              "Board 3 x 3\n2 0 4\n0 8 0\n1024 2 2",
              "입력: 3 2 0 4 0 8 0 1024 2 2"});
}

TEST(Read2048, UnderstandsLists) {
  expect_all(
      false, "2 0/4 8",
      {"[[2 0]\n [4 8]]", "array([[2., 0.],\n       [4., 8.]], dtype=float32)",
       "b = ((2, 0), (4, 8))", "[[np.int64(2), np.int64(0)], [np.int64(4), np.float32(8.0)]]",
       "'''\nb = [[1]]\n'''\nanswer = 0\nb = [[2,0],[4,8]]",
       "text = '''\n2 0\n4 8\n'''\nn = f(text)",
       "#if 0\nint b[1][1] = {{1}};\n#endif\nint dir[2][2] = {{0,1},{0,-1}}, b[2][2] = "
       "{{2,0},{4,8}};\nreturn 0;",
       "int a[2][2] = {\n  {2, 0}, // top\n  /* {1, 1}, */\n  {4, 8},\n};",
       "int seen[9][9] = {{0}};\nf({{2,0},{4,8}});",
       "vector<vector<long long>> v{vector<long long>{2LL, 0LL}, {4LL, 8LL}};",
       "new int[][] {new int[] {2, 0}, new int[] {4, 8}}",
       "List.of(List.of(2, 0), Arrays.asList(4, 8))",
       "val b = listOf(mutableListOf(2, 0), mutableListOf(4, 8))",
       "const b = [['2', ''], [\"4\", 8n]];",
       "// [[1]]\n/*\n[[1]]\n*/\n# [[1]]\nsolve([[2,0],[4,8]], 4)",
       "dx = [0, 1, 0, -1]\nseen = [[0] * n for _ in range(n)]\nb = [[2, 0], [4, 8]]",
       "{\n \"moves\": 5,\n \"url\": \"https://example.com/#8\",\n \"board\": [\n  [\n   2,\n   "
       "0\n  ],\n  [\n   4,\n   8\n  ]\n ]\n}"});
}

TEST(Read2048, KeepsCasesAndTheirAnswersApart) {
  expect_all(false, "2 2/4 8 = 16; 8 = 8",
             {"2\n2 2\n4 8\n16\n1\n8\n8", "2\n2 2\n4 8 => 16\n\n1\n8\n정답 8",
              "예제 입력 1\n2\n2 2\n4 8\n예제 출력 1\n16\n예제 입력 2\n1\n8\n예제 출력 2\n8",
              "2\n2 2\n4 8\nmy output: 8\nAnswer:\n16\n1 8\n→ 8",
              "[{\"answer\":16,\"board\":[[2,2],[4,8]]},{\"answer\":8,\"board\":[[8]]}]",
              "2\n2 2\n4 8\nThe answer is 16.\n1\n8\n정답: 8, 내 출력: 4",
              "assert f([[2,2],[4,8]]) == 16\nf([[8]])  # 8",
              "2\n2 2\n4 8\n\xb4\xe4: 16\n1\n8\n\xc1\xa4\xb4\xe4: 8"});
  expect_all(false, "2 2; 4 4", {"2 2\n\n4 4", "[[[2,2]],[[4,4]]]", "one\n2 2\ntwo\n4 4"});
  expect_all(false, "2 2 2 2 2/2 4 4 4 4", {"2 2 2 2 2\n2 4 4 4 4"});
  expect_all(false, "4 0 0/0 2 0/0 0 0", {"4,,\n,2,\n,,"});
  expect_all(false, "8", {"8", "1 8"});
}

TEST(Read2048, KnowsStringsBranchesAndHelpers) {
  expect_all(
      false, "2 2/4 8",
      {R"({"a": "] } \" // /* #", "b": "c:\\", "board": [[2,2],[4,8]]})",
       "{\n \"note\": \"2 2 2 2\",\n \"ids\": [\n  3,\n  5\n ],\n \"x\": [[2,2],[4,8]]\n}",
       R"({"note": "[[4,4]]", "board": [[2,2],[4,8]]})",
       R"({"note": "answer: 4, see [[3]", "x": [[2,2],[4,8]]})",
       "print('was [[4,4]]')\nf([[2,2],[4,8]])", "\"\"\"Try [[4,4]].\"\"\"\nf([[2,2],[4,8]])",
       "Here's mine: [[2,2],[4,8]] and it's wrong", "run \"solve([[2,2],[4,8]])\"",
       "#if 0\n  #if A\n  #else\nf({{1}});\n  #endif\nf({{1}});\n#else\nf({{2,2},{4,8}});\n#endif",
       "#if 1\nf({{2,2},{4,8}});\n#else\nf({{1}});\n#endif",
       "board = [[2,2],[4,8]]\nafter = [[4,0],[4,8]]\nw = [[3,5]]",
       "d = [(0,1),(0,-1)]\nv = [[0,0],[0,0]]\nprint(f([[2,2],[4,8]]))",
       "int d[2][2] = {0,1,0,-1}, a[][2] = {\n2,2,\n4,8};",
       "int seen[9][9] = {0};\nint a[N][N] = {2,2,4,8};", "2 /* here */ 2\n4 8"});
  expect_all(false, "2 2; 4 4", {"a = [[2,2]]\nb = [[4,4]]", "board = [[2,2]]\ncase2 = [[4,4]]"});
}

TEST(Read2048, KeepsEmptyRowsInTheirBoard) {
  expect_all(false, "2 0 4/0 0 0/16 2 2",
             {"2,0,4\n,,\n16,2,2", ",,,\n,2,0,4\n,,,\n,16,2,2\n,,,", "2 - 4\n- - -\n16 2 2",
              "2 _ 4\n_ _ _\n16 2 2", "|___2|____|___4|\n|____|____|____|\n|__16|___2|___2|",
              "+--+\n| 2 | - | 4 |\n+--+\n| - | - | - |\n+--+\n| 16 | 2 | 2 |\n+--+"});
  expect_all(false, "2 0/0 4",
             {"| a | b |\n| - | - |\n| 2 | - |\n| - | 4 |", "--- 1 ---\n2 0\n0 4"});
  expect_all(false, "2 0 4/0 0 0/16 2 2; 2 0 4/0 0 0/16 2 2",
             {"2,0,4\n,,\n16,2,2\n,,\n2,0,4\n,,\n16,2,2"});
  expect_all(false, "2 0 4/4 4 4", {"예제 입력 1\n2 0 4\n4 4 4", "|2|0|4|\n|-|-|-|\n|4|4|4|"});
}

TEST(Read2048, BlamesTheLineAtFault) {
  expect_errors(false,
                {{"ab cd 8\n2 2 2\n4 4 4", "line 1, column 1: ab is not"},
                 {"2 2 2\nab cd 8\n4 4 4", "line 2, column 1: ab is not"},
                 {"3\n2 2 2\n4 4 4\nab cd ef", "line 4, column 1: ab is not"},
                 {"2 2 2 2\n4 4 4\n8 8 8", "line 1, column 1: 4 cells where the other"},
                 {"[[2,2],\n[4,4,4],\n[8,8,8]]", "line 1, column 2: 2 cells where the other"},
                 {"2\n2 6\n2 2", "line 2, column 3: 6 is not"},
                 {"3\n2\n4 4 4\n4 4 4", "line 2, column 1: 1 cell where 3"},
                 {"1\n2\n4\n8", "line 1, column 1: 1 was read as the size"},
                 {"4O", "line 1, column 1: 4O is not a number"},
                 {"int a[2][2] = {2,2,4};", "flat list"},
                 {"int a[2][2] = {2,2,4,6};", "6 is not a power of two"},
                 {"a = [[2,2]]\nb = [[2,6]]", "line 2, column 9: 6 is not"}});
}

TEST(Read2048, NamesWhatIsWrong) {
  expect_errors(false, {{"", "no grid"},
                        {"just words", "no grid"},
                        {"2 2\n2 6", "line 2, column 3: 6 is not a power of two"},
                        {"2 2 2\n2 x 2\n2 2 2", "x is not a number"},
                        {"l6 2\n2 2", "l6 is not a number"},
                        {"2 2 2\n2 two 2", "two is not a number"},
                        {"2 2\nabc 2", "looks like a row"},
                        {"2 2\nNaN 2", "NaN"},
                        {"#REF!,2\n2,2", "#REF! is not"},
                        {"2 2 2\n8 8 8 <- this row is wrong", "<- is not"},
                        {"2 2 2\nO O O\n2 2 2", "O is not"},
                        {"2 2 2\na b c\n2 2 2", "looks like a row"},
                        {"2 2.5", "not a whole number"},
                        {"2 2 2\n2\n2 2 2", "1 cell where 3"},
                        {"2\n2 2\n2 2\n2 2", "more rows"},
                        {"2\n2 2\n2 2\n3", "0 rows where 3"},
                        {"2 2; 4 4", "mixes separators"},
                        {"2,\n2,\n,4", "size or a tile"},
                        {"65\n2 2", "limit of 64x64"},
                        {"2199023255552 2", "limit of 2^40"},
                        {"2 99999999999999999999999", "limit of 2^40"},
                        {"[[2,2],[2]]", "1 cell where 2"},
                        {"[[2,2],[2,2}]", "found } where ]"},
                        {"[[2,,2]]", "comma"},
                        {"[['6',2]]", "6 is not a power of two"},
                        {"[[2,2],\n...,\n[2,2]]", "left out"},
                        {"[[2,2]] * 2", "written out"},
                        {"[[2,2]],[4,4]]", "outside its grid"},
                        {"[[[2,2]],[[2,2]]", "never closed"},
                        {std::string(100'000, '['), "nested"},
                        {std::string("PK\3\4\0\0\1", 7), "not text"},
                        {"2 2\n2 \x1b[31m", "?[31m is not a number"}});
}

TEST(ReadFit, KnowsWhichGridIsWhich) {
  expect_all(true, "0 1/1 1 + 1 0/0 0",
             {"01\n11\n\n10\n00",
              "2\n01\n11\n10\n00",
              "2\n0 1\n\n1 1\n\n1 0\n\n0 0",
              "2\n01\n11\n2\n10\n00",
              "2 2\n0 1\n1 1\n2 2\n1 0\n0 0",
              "2 2\n01\n11\n10\n00",
              "d = [[0,1],[1,0]]\nboard = [[0,1],[1,1]]\ntable = [[1,0],[0,0]]",
              "board = [[0,1],[1,1]]\nt = [[1,0],[0,0]]",
              "int table[2][2] = {1,0,0,0}, board[2][2] = {0,1,1,1};",
              R"({"note": "a=b", "table": [[1,0],[0,0]], "x": [[0,1],[1,1]]})",
              ". #\n# #\n\n# .\n. .",
              "table:\n10\n00\nboard:\n01\n11",
              "## table\n#.\n..\n## game_board\n.#\n##",
              "테이블\n10\n00\n\n게임 보드\n01\n11",
              "Here is the table:\n10\n00\nboard는 이렇습니다.\n01\n11",
              "table: 1 0\n0 0\nboard: 01\n11",
              "table: list[list[int]] = [[1,0],[0,0]]\nboard: list[list[int]] = [[0,1],[1,1]]",
              "table\nboard\n[[1,0],[0,0]]\n[[0,1],[1,1]]",
              "Table 1\n01\n11\nTable 2\n10\n00",
              "0,1\n1,1\n,\n1,0\n0,0",
              "board\n,1\n1,1\ntable\n1,\n,",
              "01\n11\n---\n10\n00",
              "solution(table=[[1,0],[0,0]], game_board=[[0,1],[1,1]])",
              "int[][] table =\n{{1,0},{0,0}}, gameBoard = {{0,1},{1,1}};",
              "table\tgame_board\n[[1,0],[0,0]]\t[[0,1],[1,1]]",
              "table, board = [[1,0],[0,0]], [[0,1],[1,1]]",
              "f(mutableListOf(listOf(0,1),listOf(1,1)), mutableListOf(listOf(1,0),listOf(0,0)))",
              "[[\"01\",\"11\"],[\"#.\",\"..\"]]",
              "\"[[0,1],[1,1]]\",\"[[1,0],[0,0]]\"",
              "[[False,True],[True,True]] [[1.0,0.0],[0.0,0.0]]",
              "[\n [\n  [0,1],\n  [1,1]\n ],\n [\n  [1,0],\n  [0,0]\n ]\n]"});
  expect_all(
      true, "0 1/1 1 + 1 0/0 0 = 1",
      {"01\n11\n\n10\n00\n\n1", "01\n11\n\n10\n00\n=> 1", "[[0,1],[1,1]], [[1,0],[0,0]], 1"});
  const std::string frame = "   0  1  2\n0  0  1  1\n1  1  1  0\n2  0  0  1\n";
  expect_all(true, "0 1 1/1 1 0/0 0 1 + 0 1 1/1 1 0/0 0 1", {frame + "\n" + frame});
  expect_all(true, "0 1 1 + 1/0", {"1 3\n0 1 1\n2 1\n1\n0"});
  expect_all(true, "0 1 1 + 1 0 0", {"0,1,1\n,,\n1,0,0"});
  expect_all(true, "1 0 + 1 1", {"10\n\n11"});
  expect_all(true, "0/0 + 1", {"0\n0\n\n1"});
  const std::string row = "0000000000\n";
  std::string ten;
  for (int i = 0; i < 10; ++i) ten += row;
  EXPECT_EQ(read_fit_cases("10\n" + ten + ten).at(0).table.rows(), 10);
}

TEST(ReadFit, NamesWhatIsWrong) {
  expect_errors(true, {{"010\n0O0\n\n111", "line 2, column 2: O is neither"},
                       {"010\n210\n\n111", "2 is neither"},
                       {"210\n010\n\n111", "2 is neither"},
                       {"01\n11\n\n10\n20", "2 is neither"},
                       {"#.#\n#x#\n\n###", "x is neither"},
                       {"010\n01\n\n1", "2 cells where 3"},
                       {"0 1 0\n0 10\n\n1", "10 is neither"},
                       {"01\n11\n10\n00", "put a blank line"},
                       {"table = [[1,0]]", "board is missing"},
                       {"01\n\n11\n\n10\n\n00", "put the size"},
                       {"3\n000\n000\n000\n111", "1 row where 3"},
                       {"20000\n0 1", "limit of 2^28"},
                       {"01\n11\n\n10\n00\n\n1\n\n01\n11\n\n10\n00\n\n1", "answer or a board"}});
}

TEST(ReadFit, StreamsRowsLongerThanItsWindow) {
  constexpr int kZeros = 2'500'000;
  for (const auto& [open, separator, close] :
       {std::tuple("", "", "\n"), {"", " ", "\n"}, {"[", ", ", "]"}}) {
    std::string row = open;
    for (int i = 0; i < kZeros; ++i) row.append("0").append(separator);
    row += concat('1', close);
    std::istringstream stream(concat(open, row, row, close));
    const BitGrid grid = read_bit_grid(stream);
    EXPECT_TRUE(grid.rows() == 2 && grid.columns() == kZeros + 1 && grid.at(1, kZeros) &&
                !grid.at(1, kZeros - 1));
  }
}

}  // namespace
}  // namespace tessera
