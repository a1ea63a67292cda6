// What the words around the data say: which grid is which, and what the answer should be.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "read/alphabet.hpp"

namespace tessera::read {

enum class Role : std::uint8_t { kBoard, kTable };

// How sure it is that a list is a grid of the puzzle, surest first.
enum class Standing : std::uint8_t {
  kNamed,      // board = ...
  kUnnamed,    // solution(...)
  kOtherName,  // d = ...
  kSteps,      // d = [[0, 1], [0, -1]]
  kInText,     // "it was ..."
  kHelper,     // dirs = ...
};

struct Naming {
  std::vector<Role> roles;  // Of the grids to come, in order.
  // Prose may mention a table and not mean the grid, so this counts only if both grids are named.
  bool in_passing = false;
  bool is_bare = false;  // The line is little more than the name.
  Standing standing = Standing::kUnnamed;
};

Naming naming_in_title(std::string_view text);
Naming naming_before_list(std::string_view code);

// Such as "Case", "예제" or a grid's name.
bool has_title_word(std::string_view text);

// What stands in the brackets of `int a[2][3] =`.
struct Sizes {
  std::string_view rows;
  std::string_view width;
};

std::optional<Sizes> sizes_declared_in(std::string_view code);

// Whether the text is a label such as "Output" or "정답:".
bool is_answer_label(std::string_view text);

// A label and the number that ends the line, as in "Answer: 16", "=> 16" or "N = 4".
struct LabelledNumber {
  enum class Meaning : std::uint8_t { kAnswer, kAnswerOrIndex, kSize, kOther };

  Meaning meaning;
  std::string_view number;
};

std::optional<LabelledNumber> labelled_number(std::string_view line);

// As in "The answer is 16." or "expected: 16, got: 8".
std::optional<std::uint64_t> answer_in_sentence(std::string_view line);

// The answer in the code between or after lists: `"answer": 16`, `== 16`, `# 16` or `| 16 |`.
std::optional<std::uint64_t> answer_in_code(std::string_view text, bool follows_list);

// The length of an "Input:" or "table:" that has a row after it; 0 if there is none.
std::size_t label_before_row(std::string_view line);

}  // namespace tessera::read
