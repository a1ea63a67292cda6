// Tokens to lines: cuts the lists out of the text, and has the rest classified.
#pragma once

#include <deque>
#include <string>
#include <vector>

#include "read/classify.hpp"
#include "read/plain_rows.hpp"
#include "read/tokens.hpp"

namespace tessera::read {

// A queue of lines that reads only as far as it is asked to, so that memory does not grow with
// them.
class Scanner {
 public:
  Scanner(Cursor& cursor, Text& text)
      : cursor_(cursor),
        text_(text),
        tokens_(cursor, text.alphabet),
        classifier_(cursor, text),
        plain_rows_(cursor, text) {}

  // Past the last line, every line is kEnd.
  Line& operator[](std::size_t index);
  void pop() { ready_.pop_front(); }

 private:
  void publish();
  void scan_line();
  bool scan_opener(const Token& bracket, const Tokens& before);
  void scan_quote(bool was_text);
  void scan_hidden(const Token& hidden);
  void end_segment(std::string_view comment, bool before_list);

  Cursor& cursor_;
  Text& text_;
  Tokens tokens_;
  Classifier classifier_;
  PlainRows plain_rows_;
  std::deque<Line> ready_;
  Line end_;
  bool finished_ = false;
  std::vector<Place> open_brackets_;
  std::size_t brackets_before_line_ = 0;

  // A segment is the text since the line's start or the last list, with what is hidden blanked.
  std::string segment_;
  std::size_t string_start_ = 0;
  bool is_code_ = false;
  bool after_list_ = false;
  bool after_hidden_ = false;
};

}  // namespace tessera::read
