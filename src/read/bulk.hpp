// Reading a long run of like rows from a file, on several threads. All have one length, so the
// place of every cell is known before the rows above it are read.
#pragma once

#include <cstdint>

#include "read/plain_cells.hpp"

namespace tessera::read {

struct RowForm {
  const CellStyle& style;
  std::uint64_t width;
  std::uint64_t bytes;  // With any spaces after the last cell, and the line end.
};

// Adds the rows of this form that follow, or some or none of them, to the last staged line. The
// cursor is at the start of a line, and that line's cells are the last ones stored.
void read_in_bulk(const RowForm& form, Cursor& cursor, Text& into);

}  // namespace tessera::read
