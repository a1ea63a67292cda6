// The statements and variables of a source, found from its tokens. It is no full parser, and need
// not be one: what it misreads fails to build or changes nothing, and is then left alone.
#pragma once

#include <string>

#include "judge/source/code.hpp"
#include "judge/source/tokens.hpp"

namespace tessera::judge {

// Tokens, or bytes, from `first` to before `end`.
struct Range {
  std::size_t first = 0;
  std::size_t end = 0;

  [[nodiscard]] bool has(std::size_t at) const { return first <= at && at < end; }
  [[nodiscard]] std::size_t size() const { return end - first; }
  friend bool operator==(const Range&, const Range&) = default;
};

struct Statement {
  enum class Kind : std::uint8_t {
    kPlain,        // An assignment or a call.
    kDeclaration,  // Of a local variable.
    kJump,
    kBranch,
    kLoop,
    kFunction,
    kMember,  // Of a class, or at the top of a file where nothing runs.
    kOther
  };

  Kind kind = Kind::kOther;
  Range whole;
  Range head;  // Its own expressions: a condition, the parameters, or all but a semicolon.
  std::size_t parent = kNowhere;
  bool is_bare = false;   // It is a body with no block round it, as in `if (a) b();`.
  std::size_t opens = 0;  // The brace or colon that starts its block, if it has one.
  std::string_view name;  // Of a function.
};

// A variable, and the tokens that may name it.
struct Declared {
  std::string_view name;
  std::size_t token = 0;
  Range scope;
  // As it is written, less modifiers. With no types in the language, what its uses show: "int",
  // "[]" for each index, "." if it has methods, or nothing.
  std::string type;
};

// It views the source, which must outlive it.
struct Outline {
  Outline(std::string_view code, const Syntax& language);

  std::string_view source;
  Syntax syntax;
  std::vector<Token> tokens;
  std::vector<Statement> statements;  // Each comes before those inside it.
  std::vector<std::size_t> owners;    // For each token, the innermost statement that has it.
  std::vector<Declared> variables;

  [[nodiscard]] Range bytes(Range range) const {
    return {tokens[range.first].offset, tokens[range.end - 1].end()};
  }
  [[nodiscard]] std::string_view text(Range range) const {
    return source.substr(bytes(range).first, bytes(range).size());
  }
  [[nodiscard]] int first_line(const Statement& one) const { return tokens[one.whole.first].line; }
  [[nodiscard]] int last_line(const Statement& one) const { return tokens[one.whole.end - 1].line; }
  // What comes before a token on its line.
  [[nodiscard]] std::string_view indentation(std::size_t token) const;

  // The innermost statement of this kind round a token; null if there is none.
  [[nodiscard]] const Statement* around(std::size_t token, Statement::Kind kind) const;
  // The innermost function with a name that has this line; null if there is none.
  [[nodiscard]] const Statement* function_at(int line) const;
  // The variable that a token names; null if it names none.
  [[nodiscard]] const Declared* variable_at(std::size_t token) const;
};

inline constexpr std::string_view kAssignments = "= += -= *= /= //= %= &= |= ^= <<= >>=";

std::vector<Declared> find_variables(const Outline& outline);

}  // namespace tessera::judge
