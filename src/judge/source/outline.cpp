#include "judge/source/outline.hpp"

#include <algorithm>

namespace tessera::judge {
namespace {

// Larger than any solution that a learner writes, and small enough for work that is quadratic.
constexpr std::size_t kMostOutlinedBytes = 40'000;
constexpr int kMostOutlinedLines = 2000;
constexpr int kDeepestOutline = 100;

// Each function that reads statements takes its first token, and returns the one after its last.
class StatementReader {
  using Kind = Statement::Kind;

 public:
  explicit StatementReader(Outline& outline)
      : outline_(outline), tokens_(outline.tokens), all_(outline.statements) {}

  void read() {
    if (outline_.syntax.indents()) {
      suite(1, 0, kNowhere);
    } else {
      block(0, kNowhere, outline_.syntax.is_script());
    }
  }

 private:
  [[nodiscard]] bool is_over(std::size_t at) const {
    return at + 1 >= tokens_.size() || tokens_[at].is(") ] }");
  }
  [[nodiscard]] std::size_t next(std::size_t at) const {
    return std::min(std::max(at, tokens_[at].partner) + 1, tokens_.size() - 1);
  }
  // The first of these tokens outside brackets, before `end`.
  [[nodiscard]] std::size_t find(std::size_t at, std::string_view wanted, std::size_t end) const {
    while (at < end && !is_over(at) && !tokens_[at].is(wanted)) at = next(at);
    return std::min(at, end);
  }

  std::size_t add(Statement statement) {
    all_.push_back(statement);
    return all_.size() - 1;
  }

  [[nodiscard]] Kind kind_of_simple(std::size_t at) const {
    if (tokens_[at].is("return break continue throw raise goto")) return Kind::kJump;
    if (tokens_[at].kind == Token::Kind::kKeyword)
      return tokens_[at].is("let var const") ? Kind::kDeclaration : Kind::kOther;
    if (outline_.syntax.is_typed && (tokens_[at].is("auto") || tokens_[at + 1].is_name()) &&
        tokens_[at].is_name())
      return Kind::kDeclaration;
    return tokens_[at].text == ";" ? Kind::kOther : Kind::kPlain;
  }

  // Indented blocks.

  std::size_t suite(std::size_t at, std::size_t indent, std::size_t parent) {
    while (!is_over(at) && outline_.indentation(at).size() >= indent) at = line(at, parent);
    return at;
  }

  std::size_t line(std::size_t at, std::size_t parent) {
    std::size_t end = next(at);
    while (!tokens_[end].starts_line) end = next(end);
    const std::size_t colon = find(at, ":", end);
    const Token& word = tokens_[at];
    if (colon == end || (word.kind != Token::Kind::kKeyword && colon + 1 < end))
      return simple_ones({at, end}, parent, false);
    const Kind kind = word.is("if elif")     ? Kind::kBranch
                      : word.is("for while") ? Kind::kLoop
                      : word.is("def")       ? Kind::kFunction
                                             : Kind::kOther;
    const std::size_t own = add({kind, {at, end}, {at + 1, colon}, parent});
    if (kind == Kind::kFunction) all_[own].name = tokens_[at + 1].text;
    if (colon + 1 < end) return simple_ones({colon + 1, end}, own, true);
    all_[own].opens = colon;
    end = suite(end, outline_.indentation(at).size() + 1, own);
    return all_[own].whole.end = end;
  }

  std::size_t simple_ones(Range range, std::size_t parent, bool is_bare) {
    for (std::size_t at = range.first, end = 0; at < range.end; at = end + 1) {
      end = find(at, ";", range.end);
      if (end > at) add({kind_of_simple(at), {at, end}, {at, end}, parent, is_bare});
    }
    return range.end;
  }

  // Braces.

  // Where nothing runs, as in a class, it has only members.
  std::size_t block(std::size_t open, std::size_t parent, bool runs) {
    for (std::size_t at = open + 1; !is_over(at) && depth_ < kDeepestOutline;) {
      if (runs && tokens_[at].is("case default")) {
        at = find(at, ": ->", tokens_.size());
        at = tokens_[at].text == "->" ? body(at + 1, parent) : next(at);
      } else {
        at = runs ? statement(at, parent, false) : simple(at, parent, false, Kind::kMember);
      }
    }
    return next(open);
  }

  std::size_t body(std::size_t at, std::size_t parent) {
    if (is_over(at) || depth_ >= kDeepestOutline) return at;
    if (tokens_[at].text != "{") return statement(at, parent, true);
    if (all_[parent].opens == 0) all_[parent].opens = at;
    return block(at, parent, true);
  }

  std::size_t statement(std::size_t first, std::size_t parent, bool is_bare) {
    const bool has_label = tokens_[first].is_name() && tokens_[first + 1].text == ":";
    const std::size_t at = has_label ? first + 2 : first;
    const Token& word = tokens_[at];
    if (!word.is("{ if for while do switch try"))
      return simple(first, parent, is_bare, has_label ? Kind::kOther : kind_of_simple(at));
    const Kind kind = word.is("if")             ? Kind::kBranch
                      : word.is("for while do") ? Kind::kLoop
                                                : Kind::kOther;
    const std::size_t own = add({kind, {first, first}, {}, parent, is_bare});
    const auto past_head = [&](std::size_t open) {
      if (tokens_[open].text != "(") return open;
      all_[own].head = {open + 1, tokens_[open].partner};
      return next(open);
    };
    ++depth_;
    std::size_t end = body(word.is("{") ? at : word.is("do") ? at + 1 : past_head(at + 1), own);
    if (word.is("if") && tokens_[end].is("else")) end = body(end + 1, own);
    if (word.is("do")) end = past_head(next(end));
    if (word.is("do") && tokens_[end].is(";")) ++end;
    while (word.is("try") && tokens_[end].is("catch finally")) end = body(past_head(end + 1), own);
    --depth_;
    return all_[own].whole.end = end;
  }

  // The bracket that opens the parameters, if a function's body starts at this brace.
  [[nodiscard]] std::size_t parameters_before(std::size_t brace) const {
    std::size_t at = brace - 1;
    if (tokens_[at].is("=> ->")) return tokens_[at - 1].partner;
    while (tokens_[at].is_name() || tokens_[at].is(", ->")) --at;
    const std::size_t open = tokens_[at].partner;
    const bool fits = tokens_[at].text == ")" &&
                      tokens_[at + 1].is("{ const noexcept override mutable throws ->") &&
                      (tokens_[open - 1].is_name() || tokens_[open - 1].is("function ] ) < > =="));
    return fits && !tokens_[open - 2].is("new record") ? open : kNowhere;
  }

  // Reads a brace inside a simple statement, if it has statements or members.
  bool definition(std::size_t brace, std::size_t own) {
    const std::size_t first = all_[own].whole.first;
    const std::size_t open = parameters_before(brace);
    if (open == kNowhere) {
      const bool is_class = tokens_[brace - 1].text == ")" ||
                            (find(first, "class struct interface namespace", brace) < brace &&
                             find(first, "= enum", brace) == brace);
      if (is_class) block(brace, own, false);
      return is_class || tokens_[brace - 1].is("static");
    }
    // `const name = (a) => {` and `auto name = [&](int a) {` are named too.
    std::size_t name = tokens_[open - 1].is("]") ? tokens_[open - 1].partner - 1 : open - 1;
    while (name > first && tokens_[name].is("= function")) --name;
    block(brace,
          add({Kind::kFunction,
               {std::max(name, first), next(brace)},
               {open, next(open)},
               own,
               false,
               brace,
               tokens_[name].is_name() ? tokens_[name].text : ""}),
          true);
    return true;
  }

  std::size_t simple(std::size_t first, std::size_t parent, bool is_bare, Kind kind) {
    const std::size_t own = add({kind, {first, first}, {}, parent, is_bare});
    std::size_t at = first;
    ++depth_;
    for (bool ends = false; !ends && !is_over(at);) {
      const std::size_t end = next(at);
      ends = tokens_[at].text == ";";
      for (std::size_t inner = at; inner < end; ++inner) {
        if (tokens_[inner].text != "{" || !definition(inner, own)) continue;
        // A definition needs no semicolon, unless it is a value or a type.
        ends = inner == at && find(first, "= struct return", at) == at && !tokens_[end].is(";");
        inner = tokens_[inner].partner;
      }
      at = end;
      const bool ends_its_line =
          tokens_[at].starts_line && (tokens_[at - 1].ends_a_value() || kind == Kind::kJump) &&
          (tokens_[at].is_name() || tokens_[at].kind == Token::Kind::kKeyword);
      ends = ends || (outline_.syntax.is_script() && ends_its_line);
    }
    --depth_;
    all_[own].head = {first, tokens_[at - 1].text == ";" ? at - 1 : at};
    return all_[own].whole.end = at;
  }

  const Outline& outline_;
  const std::vector<Token>& tokens_;
  std::vector<Statement>& all_;
  int depth_ = 0;
};

}  // namespace

Outline::Outline(std::string_view code, const Syntax& language) : source(code), syntax(language) {
  const bool is_too_long = code.size() > kMostOutlinedBytes ||
                           std::count(code.begin(), code.end(), '\n') >= kMostOutlinedLines;
  tokens = tokens_of(is_too_long ? "" : code, syntax);
  StatementReader(*this).read();
  owners.assign(tokens.size(), kNowhere);
  for (std::size_t i = 0; i < statements.size(); ++i) {
    for (std::size_t at = statements[i].whole.first; at < statements[i].whole.end; ++at)
      owners[at] = i;
  }
  variables = find_variables(*this);
  for (const Declared& variable : variables) {
    Statement& owner = statements[owners[variable.token]];
    if (syntax.is_typed && owner.kind == Statement::Kind::kPlain)
      owner.kind = Statement::Kind::kDeclaration;
  }
}

std::string_view Outline::indentation(std::size_t token) const {
  const std::string_view before = source.substr(0, tokens[token].offset);
  return before.substr(before.rfind('\n') + 1);
}

const Statement* Outline::around(std::size_t token, Statement::Kind kind) const {
  std::size_t at = owners[token];
  while (at != kNowhere && statements[at].kind != kind) at = statements[at].parent;
  return at == kNowhere ? nullptr : &statements[at];
}

const Statement* Outline::function_at(int line) const {
  const auto found =
      std::find_if(statements.rbegin(), statements.rend(), [&](const Statement& one) {
        return !one.name.empty() && first_line(one) <= line && line <= last_line(one);
      });
  return found == statements.rend() ? nullptr : &*found;
}

const Declared* Outline::variable_at(std::size_t token) const {
  const Declared* best = nullptr;
  if (!tokens[token].is_name() || tokens[token - 1].is(". :: ?.")) return best;
  for (const Declared& one : variables) {
    if (one.name == tokens[token].text && one.scope.has(token) &&
        (best == nullptr || one.scope.size() < best->scope.size()))
      best = &one;
  }
  return best;
}

}  // namespace tessera::judge
