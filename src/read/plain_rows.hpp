// The fast way through lines that are nothing but cells, evenly separated. It reads them as the
// classifier would.
#pragma once

#include <cstdint>

#include "read/lines.hpp"

namespace tessera::read {

class PlainRows {
 public:
  PlainRows(Cursor& cursor, Text& text) : cursor_(cursor), text_(text) {}

  // Reads the line if it is such a row, and perhaps more like it.
  bool read() { return text_.alphabet.packs_rows ? read_bits() : read_tiles(); }

 private:
  bool read_bits();
  bool read_tiles();

  Cursor& cursor_;
  Text& text_;
  std::uint64_t bytes_in_turn_ = 0;  // Of this run of rows, since any were read in bulk.
};

}  // namespace tessera::read
