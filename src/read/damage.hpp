// Telling a title, which is skipped, from a damaged row, which is an error.
#pragma once

#include <string_view>
#include <vector>

#include "read/number.hpp"

namespace tessera::read {

// Such as a spreadsheet's #REF!, which is no comment.
bool starts_with_missing_value(std::string_view line);

// Judges a line that is no clean row by itself; the assembler also judges it by its neighbours.
bool looks_like_damaged_row(std::string_view line, const std::vector<std::string_view>& fields,
                            Puzzle puzzle);

}  // namespace tessera::read
