// Splitting a line at its separators.
#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

namespace tessera::read {

struct Fields {
  // Views into the line, from its first value to its last. An empty one is an empty cell.
  std::vector<std::string_view> values;
  std::size_t lead = 0;   // Empty fields before the first value; all of them, if there is none.
  std::size_t trail = 0;  // Empty fields after the last.
  // Two kinds of separator stand between the values, in a way that could mean rows or decimals.
  bool mixed = false;
};

void split_fields(std::string_view line, Fields& fields);

}  // namespace tessera::read
