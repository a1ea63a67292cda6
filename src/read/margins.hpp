// A spreadsheet pads every line to the same number of fields, so an empty field is either a zero
// or just margin. A text that writes its zeros, and leaves no cell empty between two others, has
// margins; in any other, empty fields are zeros.
#pragma once

#include "read/lines.hpp"

namespace tessera::read {

inline bool depends_on_margins(const Line& line) {
  return line.block.lead + line.block.trail > 0 || line.doubt != Doubt::kNone;
}

// Afterwards, in the staged lines, every lead and trail is zeros, no row is in doubt, and every
// number that is really a row is one.
void settle_margins(Text& text);

}  // namespace tessera::read
