// What the scanner finds in a text, before anything decides which rows make which grid.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "base/bits.hpp"
#include "read/cursor.hpp"
#include "read/number.hpp"

namespace tessera::read {

enum class Role : std::uint8_t { kBoard, kTable };

// The grids that a title names, in order.
struct Naming {
  std::vector<Role> roles;
  // Prose may mention a table and not mean the grid, so this counts only if both grids are named.
  bool in_passing = false;
};

// Stored for a size such as 3 at the start of a line that holds a whole 2048 case.
inline constexpr std::uint8_t kNotATile = 0xFF;

// Cells in Document::cells, row after row.
struct Block {
  std::uint64_t first = 0;
  std::uint64_t rows = 0;
  std::uint64_t width = 0;
  // Empty fields before and after the stored cells of each row: zeros, or a spreadsheet's margin.
  std::uint64_t lead = 0;
  std::uint64_t trail = 0;

  [[nodiscard]] std::uint64_t full_width() const { return lead + width + trail; }
};

struct Item {
  enum class Kind : std::uint8_t {
    kRows,    // Lines in a row that have the same shape.
    kList,    // A whole grid in brackets.
    kNumber,  // Alone on its line: a size, an answer or a cell.
    kAnswer,
    kAnswerLabel,  // "Output", or "Output 16", where 16 is the answer unless one follows.
    kTitle,
  };

  Kind kind = Kind::kTitle;
  Place place;
  bool after_blank = false;
  Block block;            // A title has a width: what it would have as a row.
  std::string text;       // Of a number, or the first field of a title that is no cell.
  bool has_cell = false;  // A title has a field that would do as a cell.
  bool is_comment = false;
  Naming naming;
  std::optional<std::uint64_t> value;

  [[nodiscard]] bool is(Kind other) const { return kind == other; }
};

struct Document {
  Document(Puzzle kind, std::string_view source) : puzzle(kind), name(source) {}

  Puzzle puzzle;
  std::string_view name;
  std::vector<Item> items;
  BitString cells;
  bool writes_zeros = false;     // Some row has a 0.
  bool has_inner_empty = false;  // Some row has an empty field between two cells.
  bool blank_pending = false;

  [[nodiscard]] bool is_fit() const { return puzzle == Puzzle::kFit; }
  [[nodiscard]] std::uint64_t cell_bits() const { return is_fit() ? 1 : 8; }
  [[nodiscard]] std::uint64_t cell_count() const { return cells.size() / cell_bits(); }
  void add_cell(std::uint8_t cell) { cells.append(cell, static_cast<int>(cell_bits())); }

  Item& add(Item::Kind kind, Place place);
  // Adds a row whose cells are the last ones stored. The cursor is on its line.
  void add_row(Block row, Cursor& cursor);

  // The limit that a grid of this size would pass, or nothing.
  [[nodiscard]] std::optional<Message> limit_passed(std::uint64_t rows, std::uint64_t width) const;

  [[noreturn]] void fail(const Place& place, const Message& cause) const {
    read::fail(name, place, cause);
  }
};

// Reads the whole text.
Document scan(Cursor& cursor, Puzzle puzzle);

}  // namespace tessera::read
