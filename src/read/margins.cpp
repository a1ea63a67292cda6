#include "read/margins.hpp"

#include <algorithm>
#include <span>

#include "messages/library.hpp"

namespace tessera::read {
namespace {

// Lines of rows with no blank line between them.
using Paragraph = std::span<Line>;

bool is_padded_number(const Line& line) {
  return line.is(Line::Kind::kNumber) && depends_on_margins(line);
}

template <typename Visit>
void for_each_paragraph(std::vector<Line>& lines, const Visit& visit) {
  for (std::size_t first = 0, end = 1; first < lines.size(); first = end++) {
    if (!lines[first].is(Line::Kind::kRows)) continue;
    while (end < lines.size() && lines[end].continues_rows()) ++end;
    visit(Paragraph(&lines[first], end - first));
  }
}

// The columns that hold the paragraph's numbers, and how many rows have some.
Block extent_of(Paragraph paragraph) {
  Block extent = {.lead = UINT64_MAX};
  std::uint64_t end = 0;
  for (const Line& line : paragraph) {
    if (line.doubt == Doubt::kNone) extent.rows += line.block.rows;
    if (line.block.width == 0) continue;
    extent.lead = std::min(extent.lead, line.block.lead);
    end = std::max(end, line.block.lead + line.block.width);
  }
  extent.lead = std::min(extent.lead, end);
  extent.width = end - extent.lead;
  return extent;
}

// Rows in doubt are rows where a square needs them. At its edge they are as likely a margin, so
// there the square must be the whole paragraph, and have its size above it or use marks.
void keep_rows_of_squares(Paragraph paragraph, std::uint64_t side, bool edges_count) {
  const auto in_doubt = [&](std::size_t i) { return paragraph[i].doubt != Doubt::kNone; };
  for (std::size_t first = 0; first < paragraph.size(); ++first) {
    if (first > 0 && !in_doubt(first - 1)) continue;
    std::size_t end = first;
    std::uint64_t rows = 0;
    while (end < paragraph.size() && rows < side &&
           (!in_doubt(end) || paragraph[end].block.full_width() >= side))
      rows += paragraph[end++].block.rows;
    if (rows != side || rows == 0 || (end < paragraph.size() && !in_doubt(end))) continue;
    const bool whole = edges_count && end - first == paragraph.size();
    if (!whole && (in_doubt(first) || in_doubt(end - 1))) continue;
    for (; first < end; ++first) paragraph[first].doubt = Doubt::kNone;
  }
}

// Any other row in doubt is a row if the text writes its empty cells that way.
void settle_doubts(Text& text, Paragraph paragraph, bool has_margins, bool empties_are_cells) {
  const Block extent = extent_of(paragraph);
  const auto is_barred = [](const Line& line) { return line.doubt == Doubt::kMarksInBars; };
  const bool has_rules = text.writes_zeros && !text.writes_marks &&
                         std::any_of(paragraph.begin(), paragraph.end(), is_barred);
  const Block& last = paragraph.back().block;
  const bool holds_a_pair = text.grids_a_case == 2 && paragraph[0].block.first == 0 &&
                            last.first + last.rows * last.width == text.cell_count();
  const bool sized =
      paragraph.data() != text.staged.data() && std::prev(paragraph.data())->value == extent.width;
  if (extent.rows > 0 && !has_rules && !holds_a_pair)
    keep_rows_of_squares(paragraph, extent.width, sized || text.writes_marks);
  const auto is_square = [&](std::size_t i) {
    return i < paragraph.size() && paragraph[i].block.rows == paragraph[i].block.width;
  };
  for (std::size_t i = 0; i < paragraph.size(); ++i) {
    Line& line = paragraph[i];
    const bool alone = paragraph.size() == 1 && line.block.rows == 1 && line.after_blank &&
                       (&line == &text.staged.back() || !is_padded_number((&line)[1]));
    const bool by_square = is_square(i - 1) || is_square(i + 1) || alone;
    const bool is_row = line.doubt >= Doubt::kMarks
                            ? text.writes_marks && extent.rows != extent.width && extent.rows > 0
                            : empties_are_cells ||
                                  (!has_margins && line.doubt == Doubt::kEmptyFields && !by_square);
    if (is_row) line.doubt = Doubt::kNone;
    const bool could_be_row = (i > 0 && i + 1 < paragraph.size() && !by_square && !holds_a_pair) ||
                              extent.rows + line.block.rows == extent.width;
    if (line.doubt != Doubt::kNone && !is_barred(line) && extent.rows > 0 && could_be_row)
      text.remark(line.place.line, msg::empty_row_separates());
  }
}

// What is still in doubt is a blank line, or a table's rule.
void drop_separators(std::vector<Line>& lines) {
  bool blank = false;
  for (Line& line : lines) {
    line.after_blank = line.after_blank || blank;
    blank = line.doubt != Doubt::kNone && (line.after_blank || line.doubt != Doubt::kMarksInBars);
  }
  std::erase_if(lines, [](const Line& line) { return line.doubt != Doubt::kNone; });
}

// "4,,," is the size of a board, or its first row.
void settle_padded_numbers(Text& text) {
  std::vector<Line>& lines = text.staged;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    Line& number = lines[i];
    if (!is_padded_number(number) || !text.alphabet.cell(number.written)) continue;
    const bool starts_block = i == 0 || number.after_blank || !lines[i - 1].is(Line::Kind::kRows);
    std::uint64_t rows = 0;
    bool has_empty_cells = text.has_inner_empty;
    bool widths_match = true;
    for (std::size_t j = i + 1; j < lines.size() && rows <= 64 && !lines[j].after_blank; ++j) {
      const Block& block = lines[j].block;
      if (!lines[j].is(Line::Kind::kRows) && !(is_padded_number(lines[j]) && rows < number.value))
        break;
      rows += std::max<std::uint64_t>(block.rows, 1);
      has_empty_cells = has_empty_cells || block.width != number.value;
      widths_match = widths_match && block.full_width() + (block.rows == 0 ? 1 : 0) >= number.value;
    }
    const bool could_be_size = rows == number.value && widths_match && number.block.lead <= 1;
    if (could_be_size && !has_empty_cells) continue;
    if (could_be_size && starts_block && number.block.lead == 0 && number.block.trail + 1 == rows)
      text.fail(number.place, msg::size_or_tile(printable(number.written)));
    text.make_row(number);
  }
}

void trim_margins(Paragraph paragraph, bool has_margins) {
  const Block extent = extent_of(paragraph);
  std::uint64_t end = extent.lead + extent.width;
  for (const Line& line : paragraph) end = has_margins ? end : std::max(end, line.block.lead);
  // Without zeros to go by, a margin still shows when taking it off leaves a square.
  const std::uint64_t lead = !has_margins && end == extent.rows ? 0 : extent.lead;
  if (!has_margins && end - lead != extent.rows) return;
  for (Line& line : paragraph) {
    Block& block = line.block;
    if (block.width == 0) block.lead = std::clamp(block.lead, lead, end);
    block.trail = std::min(block.trail, end - block.lead - block.width);
    block.lead -= lead;
  }
}

}  // namespace

void settle_margins(Text& text) {
  const bool has_margins = text.writes_zeros && !text.has_inner_empty;
  const auto is_padded = [](const Line& line) {
    return line.block.width > 0 && line.block.lead + line.block.trail > 0;
  };
  const bool empties_are_cells =
      !has_margins &&
      (text.has_inner_empty || std::any_of(text.staged.begin(), text.staged.end(), is_padded));
  for_each_paragraph(text.staged, [&](Paragraph rows) {
    settle_doubts(text, rows, has_margins, empties_are_cells);
  });
  drop_separators(text.staged);
  if (!has_margins) settle_padded_numbers(text);
  for_each_paragraph(text.staged, [&](Paragraph rows) { trim_margins(rows, has_margins); });
}

}  // namespace tessera::read
