// Characters to tokens. Nothing else in the reader knows what a comment or a string is.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "read/alphabet.hpp"
#include "read/cursor.hpp"

namespace tessera::read {

struct Token {
  enum class Kind : std::uint8_t {
    kWord,
    kSpace,
    kMark,  // One of , ; : = *
    kOpen,
    kClose,
    kQuote,
    kComment,  // To the end of its line.
    kHidden,   // A block comment, a docstring, or a branch that the preprocessor drops.
    kLineEnd,
    kEnd,
  };

  Kind kind;
  std::string_view text;  // Valid until the next token is read.
  std::size_t offset;     // From the cursor.

  [[nodiscard]] bool is(Kind other) const { return kind == other; }
};

// Reads ahead of the cursor, which only commit() moves. A copy looks ahead and leaves no trace.
class Tokens {
 public:
  Tokens(Cursor& cursor, const Alphabet& alphabet) : cursor_(&cursor), alphabet_(&alphabet) {}

  Token next();
  // Inside a list, line ends and comments are only space, and every bare # starts a comment.
  void skip_gap();
  Token next_in_list() { return skip_gap(), next(); }
  void skip(std::size_t bytes);
  void commit();

  [[nodiscard]] std::size_t offset() const { return offset_; }
  [[nodiscard]] std::string_view rest() const {
    return cursor_->ahead(offset_ + Cursor::kLookahead).substr(offset_);
  }
  [[nodiscard]] char previous() const { return previous_; }
  [[nodiscard]] bool in_string() const { return !closing_quote_.empty(); }
  // A string with words in it is text. Any other, such as "[[2,2]]" in a CSV file, only wraps data.
  [[nodiscard]] bool in_text() const { return in_string() ? string_has_words_ : block_has_words_; }

 private:
  // What the line has held so far.
  enum class Seen : std::uint8_t { kNothing, kCells, kCode };

  Token take(Token::Kind kind, std::size_t bytes);
  Token take_quote();
  Token take_word();
  std::optional<Token> take_comment();
  [[nodiscard]] bool hash_starts_comment();
  std::size_t dropped_branch();
  [[nodiscard]] std::size_t find(std::string_view marker, std::size_t from) const;
  [[nodiscard]] std::string_view line_from(std::size_t from) const;

  Cursor* cursor_;
  const Alphabet* alphabet_;
  std::size_t offset_ = 0;
  char previous_ = '\n';
  Seen seen_ = Seen::kNothing;
  std::optional<bool> line_is_drawing_;
  std::string_view closing_quote_;
  bool string_has_words_ = false;
  bool in_block_ = false;  // Of lines between triple quotes.
  bool block_has_words_ = false;
  std::uint64_t true_ifs_ = 0;  // A bit for each open #if, innermost lowest: set for `#if 1`.
};

}  // namespace tessera::read
