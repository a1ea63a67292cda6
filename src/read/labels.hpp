// What the words around the data say: which grid is which, and what the answer should be.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "read/document.hpp"

namespace tessera::read {

Naming naming_in_title(std::string_view text);
// The grid that the code just before a list names.
std::vector<Role> roles_before_list(std::string_view text);

// Whether the code assigns to a name such as `dirs`, whose list is no puzzle.
bool assigns_a_helper(std::string_view text);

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
