// Evenly written 0s and 1s to bits: the fast way through the large fit grids that programs write.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "read/lines.hpp"

namespace tessera::read {

// How a row writes its cells: 0110, .##., or with the same separator after each.
class CellStyle {
 public:
  // That of a text which starts with a cell.
  explicit CellStyle(std::string_view text);

  [[nodiscard]] const std::string& separator() const { return separator_; }
  [[nodiscard]] std::size_t bytes_a_cell() const { return 1 + separator_.size(); }

  // Stores the cells at the start of the text that have their separator. Returns the bytes taken.
  std::size_t take(std::string_view text, BitString& bits) const;
  // Stores one cell that has no separator, if the text starts with one.
  bool take_last(std::string_view text, BitString& bits) const;

 private:
  std::size_t take_separated(std::string_view text, BitString& bits) const;

  char zero_;
  char one_;
  std::string separator_;
};

// Stores the 0s and 1s at the start of part of a list that each have the same separator after them.
// Returns the text that they take.
std::string_view take_plain_cells(std::string_view list, Text& into);

}  // namespace tessera::read
