#include "read/lines.hpp"

#include <utility>

namespace tessera::read {

void Text::add_packed_cells(std::string_view row) {
  for (const char cell : row) add_cell(cell == '1' || cell == '#' ? 1 : 0);
}

Line& Text::add(Line::Kind kind, Place place) {
  Line& line = staged.emplace_back();
  line.kind = kind;
  line.place = std::move(place);
  line.after_blank = std::exchange(blank_pending, false);
  return line;
}

void Text::add_row(Block row, Cursor& cursor, std::string_view written, Doubt doubt) {
  row.first = cell_count() - row.width;
  row.rows = 1;
  if (!staged.empty() && !blank_pending && staged.back().is(Line::Kind::kRows)) {
    Block& last = staged.back().block;
    // A run ends once it is past the limit, so that endless rows reach the assembler.
    if (last.width == row.width && last.lead == row.lead && last.trail == row.trail &&
        staged.back().doubt == doubt && last.first + last.rows * last.width == row.first &&
        !alphabet.limit_passed(last.rows, last.width)) {
      ++last.rows;
      return;
    }
  }
  Line& line = add(Line::Kind::kRows, cursor.place());
  line.block = row;
  line.doubt = doubt;
  if (written.size() < 10) line.written = written;
}

void Text::make_row(Line& number) {
  const std::optional<std::uint8_t> cell = alphabet.cell(number.written);
  if (!cell) fail(number.place, alphabet.why_no_cell(number.written));
  number.kind = Line::Kind::kRows;
  number.value.reset();
  number.block.first = cell_count();
  number.block.rows = number.block.width = 1;
  add_cell(*cell);
}

void Text::remark(std::size_t line, Message message) {
  if (remarks.size() == kMostRemarks) {
    ++remarks_left_out;
  } else {
    remarks.push_back({line, std::move(message)});
  }
}

}  // namespace tessera::read
