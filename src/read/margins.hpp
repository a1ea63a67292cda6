// A spreadsheet pads every line to the same number of fields, so an empty field is either a zero
// or just margin. A text that writes its zeros, and leaves no cell empty between two others, has
// margins; in any other, empty fields are zeros.
#pragma once

#include "read/document.hpp"

namespace tessera::read {

// Afterwards every lead and trail is zeros, and every number that is really a row is one.
void settle_margins(Document& document);

// Turns a lone number into a row of one cell, or fails if it is no cell.
void make_row(Document& document, Item& number);

}  // namespace tessera::read
