// Lines with no list in them: rows, lone numbers, answers, titles, and damaged rows.
#pragma once

#include <string_view>

#include "read/document.hpp"
#include "read/fields.hpp"

namespace tessera::read {

class LineReader {
 public:
  LineReader(Cursor& cursor, Document& document) : cursor_(cursor), document_(document) {}

  // `line` is a view that starts at the cursor, which stays where it is.
  void read(std::string_view line);

 private:
  [[nodiscard]] bool is_drawing(std::string_view line) const;
  bool read_markup(std::string_view line);
  bool read_row(std::string_view line);
  bool read_lone_value(std::string_view value);
  bool read_label(std::string_view line);
  void read_title(std::string_view line);
  void read_comment(std::string_view text);
  bool take_frame_labels();
  void add_number(Item::Kind kind, std::string_view text);
  [[noreturn]] void fail_at(std::string_view value);
  [[nodiscard]] std::size_t offset_of(std::string_view part) const;

  Cursor& cursor_;
  Document& document_;
  const char* line_start_ = nullptr;
  Fields fields_;
  int lone_numbers_ = 0;
  std::optional<std::uint64_t> next_row_label_;  // In a data frame, whose rows count from 0.
};

}  // namespace tessera::read
