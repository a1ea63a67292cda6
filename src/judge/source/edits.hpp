// Small edits: the slips that a program may have made, each as the change that would undo it.
#pragma once

#include "judge/source/outline.hpp"

namespace tessera::judge {

// New text for some bytes of the source.
struct Splice {
  Range bytes;
  std::string text;
};

// The same change as code that can run in place of the old, in a build that holds both.
struct Switch {
  // From the outermost to the innermost, where two have the same bytes.
  enum class Form : std::uint8_t {
    kInsertion,  // A statement where there was none.
    kStatement,
    kEffect,  // An expression whose value is not used, as a loop's step.
    kValue
  };

  Form form = Form::kValue;
  Range bytes;
  std::string alternative;
};

// How often a slip is of this kind. The likelier are tried first, and win a tie.
enum class Odds : std::uint8_t { kLikely, kPlausible, kUnusual, kRemote };

struct Edit {
  Odds odds = Odds::kLikely;
  std::size_t statement = 0;  // It cannot matter unless this one runs.
  std::vector<Splice> splices;
  std::vector<Switch> switches;  // They count only in a typed language.
};

// The likeliest first.
std::vector<Edit> small_edits(const Outline& outline);

// The two kinds that it is made of, for one statement.
void add_expression_edits(const Outline& outline, std::size_t statement, std::vector<Edit>& edits);
void add_statement_edits(const Outline& outline, std::size_t statement, std::vector<Edit>& edits);

std::string spliced(std::string_view source, std::vector<Splice> splices);

// Whole lines, before an edit and after. `after` is empty if they are removed.
struct Hunk {
  int line = 0;
  std::string before;
  std::string after;
};

// In the order of the source.
std::vector<Hunk> hunks_of(std::string_view source, const Edit& edit);

}  // namespace tessera::judge
