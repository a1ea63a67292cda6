// Classified lines: what the text holds, before anything decides which rows make which grid.
#pragma once

#include <cstdint>
#include <exception>
#include <optional>
#include <string>
#include <vector>

#include "base/bits.hpp"
#include "read/alphabet.hpp"
#include "read/cursor.hpp"
#include "read/labels.hpp"

namespace tessera::read {

// Cells in Text::cells, row after row.
struct Block {
  std::uint64_t first = 0;
  std::uint64_t rows = 0;
  std::uint64_t width = 0;
  // Empty fields before and after the stored cells of each row: zeros, or a spreadsheet's margin.
  std::uint64_t lead = 0;
  std::uint64_t trail = 0;

  [[nodiscard]] std::uint64_t full_width() const { return lead + width + trail; }
};

// Rows with no number in them, which may only separate the rows around them.
enum class Doubt : std::uint8_t { kNone, kEmptyFields, kTabs, kMarks, kMarksInBars };

// How much a line of text resembles a row, taken by itself.
struct Likeness {
  enum class Look : std::uint8_t { kHeading, kComment, kUnclear, kDamagedRow };

  Look look = Look::kHeading;
  std::uint64_t width = 0;
  bool has_cell = false;
  bool wordy = false;
};

struct Line {
  enum class Kind : std::uint8_t {
    kRows,    // A run of lines that have the same shape.
    kList,    // A whole grid in brackets.
    kNumber,  // Alone on its line: a size, an answer or a cell.
    kAnswer,
    kAnswerLabel,  // "Output", or "Output 16", where 16 is the answer unless one follows.
    kText,
    kEnd,
  };

  Kind kind = Kind::kEnd;
  Place place;
  bool after_blank = false;
  Block block;
  Doubt doubt = Doubt::kNone;
  std::string written;  // A number, or a short row with no separators.
  std::optional<std::uint64_t> value;
  Naming naming;

  Likeness likeness;
  Message fault;  // Why a text is no row.
  // The counts that a text starts with, as in "3 3", or in a 3 before the nine cells of `block`.
  std::vector<std::uint64_t> counts;
  std::exception_ptr defect;  // Of a list that may turn out not to count.

  [[nodiscard]] bool is(Kind other) const { return kind == other; }
  [[nodiscard]] bool is_grid() const { return is(Kind::kRows) || is(Kind::kList); }
  [[nodiscard]] bool continues_rows() const { return is(Kind::kRows) && !after_blank; }
  // Text that may stand between a size and its rows.
  [[nodiscard]] bool is_title() const {
    return is(Kind::kText) && likeness.look != Likeness::Look::kDamagedRow;
  }
};

// Something that the user should know about how the text was read.
struct Remark {
  std::size_t line = 0;  // 0 for the whole text.
  Message message;
};

// What all stages share.
struct Text {
  static constexpr std::size_t kMostRemarks = 8;

  const Alphabet& alphabet;
  std::string_view name;
  std::size_t grids_a_case;
  BitString cells;
  std::vector<Line> staged;  // The last may still grow.
  bool blank_pending = false;
  bool writes_zeros = false;     // Some row has a 0.
  bool has_inner_empty = false;  // Some row has an empty field between two cells.
  bool writes_marks = false;     // Some row has a _ or - beside a number.
  std::vector<Remark> remarks;
  std::size_t remarks_left_out = 0;

  [[nodiscard]] std::uint64_t cell_bits() const {
    return static_cast<unsigned>(alphabet.cell_bits);
  }
  [[nodiscard]] std::uint64_t cell_count() const { return cells.size() / cell_bits(); }
  [[nodiscard]] std::uint64_t cell(std::uint64_t index) const {
    return bits_at(cells.words(), index * cell_bits()) & low_bits(alphabet.cell_bits);
  }
  void add_cell(std::uint8_t cell) { cells.append(cell, alphabet.cell_bits); }
  void add_packed_cells(std::string_view row);
  void keep_cells(std::uint64_t count) { cells.truncate(count * cell_bits()); }

  Line& add(Line::Kind kind, Place place);
  // Adds a row whose cells are the last ones stored. The cursor is on its line.
  void add_row(Block row, Cursor& cursor, std::string_view written = {}, Doubt doubt = {});
  // Turns a lone number into a row of one cell, or fails if it is no cell.
  void make_row(Line& number);

  void remark(std::size_t line, Message message);
  [[noreturn]] void fail(const Place& place, const Message& cause) const {
    read::fail(name, place, cause);
  }
};

}  // namespace tessera::read
