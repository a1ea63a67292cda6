// Telling a title, which is skipped, from a damaged row, which is an error.
#pragma once

#include <string_view>
#include <vector>

#include "read/lines.hpp"

namespace tessera::read {

// What spreadsheets and notebooks write for a cell that has no value, such as #REF! and NaN.
bool is_missing_value(std::string_view field);

// Whether the line is mostly # and dots, and no heading or comment.
bool is_drawing(std::string_view line, const Alphabet& alphabet);

// Of a line that has a field that is no cell.
Likeness likeness_of(std::string_view line, const std::vector<std::string_view>& fields,
                     const Alphabet& alphabet);

// The rows of one width that a line touches.
struct Neighbours {
  std::uint64_t width = 0;
  std::uint64_t above = 0;
  std::uint64_t below = 0;
};

enum class Verdict : std::uint8_t { kTitle, kDoubtfulTitle, kDamagedRow };

Verdict verdict_on(const Likeness& line, const Neighbours& rows);

}  // namespace tessera::read
