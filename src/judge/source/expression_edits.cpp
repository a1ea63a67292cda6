// Edits within one statement: an operator, a constant, a bound, a variable, an order or a copy.
#include <algorithm>
#include <set>

#include "judge/source/edits.hpp"

namespace tessera::judge {
namespace {

// How tightly an operator binds.
enum class Binding : std::uint8_t {
  kNone,
  kOr,
  kAnd,
  kNot,
  kComparison,
  kShift,
  kSum,
  kProduct,
  kValue
};

struct Mistaken {
  std::string_view tokens;
  std::string_view likely;     // What may have been meant.
  std::string_view plausible;  // Likewise.
};

constexpr auto kMistaken = std::to_array<Mistaken>({{"<", "<= >", ">= !="},
                                                    {"<=", "< >=", "> =="},
                                                    {">", ">= <", "<= !="},
                                                    {">=", "> <=", "< =="},
                                                    {"== ===", "!=", ">= <= >"},
                                                    {"!= !==", "==", "> <"},
                                                    {"&&", "||", ""},
                                                    {"||", "&&", ""},
                                                    {"and", "or", ""},
                                                    {"or", "and", ""},
                                                    {"+", "-", "*"},
                                                    {"-", "+", ""},
                                                    {"*", "", "+"},
                                                    {"/ //", "", "%"},
                                                    {"%", "", "/"},
                                                    {"+=", "= -=", "*="},
                                                    {"-=", "+=", "="},
                                                    {"*=", "", "+= ="},
                                                    {"++", "--", ""},
                                                    {"--", "++", ""},
                                                    {"True", "False", ""},
                                                    {"False", "True", ""},
                                                    {"true", "false", ""},
                                                    {"false", "true", ""},
                                                    {"min", "max", ""},
                                                    {"max", "min", ""},
                                                    {"any", "all", ""},
                                                    {"all", "any", ""},
                                                    {"popleft", "pop", ""},
                                                    {"pop", "", "popleft shift"},
                                                    {"append", "", "appendleft"},
                                                    {"appendleft", "append", ""},
                                                    {"front", "", "back"},
                                                    {"back", "", "front"},
                                                    {"floor", "", "ceil"},
                                                    {"ceil round", "", "floor"}});

// Slips mix up such names as nx and ny, x and nx, or board and new_board.
bool look_alike(std::string_view a, std::string_view b) {
  if (a.size() > b.size()) std::swap(a, b);
  if (a.size() < b.size()) return b.ends_with(a) || (a.size() > 1 && b.starts_with(a));
  std::size_t differences = 0;
  for (std::size_t i = 0; i < a.size(); ++i) differences += a[i] == b[i] ? 0U : 1U;
  const bool are_neighbours =
      std::abs(a[0] - b[0]) == 1 || contains("rcr hwh RCR HWH", concat(a, b));
  return a.size() == 1 ? are_neighbours : differences == 1;
}

class ExpressionEdits {
 public:
  ExpressionEdits(const Outline& outline, std::size_t statement, std::vector<Edit>& edits)
      : outline_(outline),
        tokens_(outline.tokens),
        index_(statement),
        own_(outline.statements[statement]),
        is_typed_(outline.syntax.is_typed),
        edits_(edits) {}

  void add_all() {
    using Kind = Statement::Kind;
    if (own_.kind == Kind::kFunction || own_.kind == Kind::kOther) return;
    // A declaration is edited only in its values, and not in the size of an array.
    bool in_values = own_.kind != Kind::kDeclaration && own_.kind != Kind::kMember;
    for (std::size_t at = own_.head.first; at < own_.head.end; ++at) {
      if (outline_.owners[at] != index_) continue;
      const Declared* variable = outline_.variable_at(at);
      if (is_typed_ && variable != nullptr && variable->token == at) {
        while (tokens_[at + 1].is("[")) at = tokens_[at + 1].partner;
        in_values = in_values || tokens_[at + 1].is("(");
      } else if (in_values) {
        edit_token(at);
        if (variable != nullptr) edit_variable(at, *variable);
        if (starts_operand(at)) edit_operand(extent(at, Binding::kSum));
      }
      // Other declarations may need a constant to be one.
      const bool is_constant = outline_.syntax.is_typed && !tokens_[at + 1].is("{") &&
                               contains_any(outline_.text(own_.head), {"const", "final"});
      in_values = in_values || (tokens_[at].is("=") && !is_constant);
    }
  }

 private:
  [[nodiscard]] Binding binding(std::size_t at) const {
    const Token& token = tokens_[at];
    if (token.kind == Token::Kind::kTypeBracket) return Binding::kValue;
    const bool is_binary = tokens_[at - 1].ends_a_value();
    if (token.is("* / // % **") && is_binary) return Binding::kProduct;
    if (token.is("+ -") && is_binary) return Binding::kSum;
    if (token.is("<< >> >>>")) return Binding::kShift;
    if (token.is("< <= > >= == != === !== in is instanceof")) return Binding::kComparison;
    if (token.is("not") || (token.is("& | ^") && is_binary)) return Binding::kNot;
    if (token.is("&& and")) return Binding::kAnd;
    if (token.is("|| or")) return Binding::kOr;
    // The arrow of a lambda has spaces round it, and that of a pointer has none.
    const bool is_lambda = token.is("->") && tokens_[at - 1].end() < token.offset;
    const bool parts = token.is(", ; : ? => :=") || token.is(kAssignments) || is_lambda;
    return parts || token.kind == Token::Kind::kKeyword ? Binding::kNone : Binding::kValue;
  }

  // The widest expression round a token whose operators bind at least so tightly.
  [[nodiscard]] Range extent(std::size_t at, Binding least) const {
    Range range = {std::min(at, tokens_[at].partner), std::max(at, tokens_[at].partner) + 1};
    while (range.first > own_.head.first && !tokens_[range.first - 1].is("( [ {") &&
           binding(range.first - 1) >= least)
      range.first = std::min(range.first - 1, tokens_[range.first - 1].partner);
    while (range.end < own_.head.end && !tokens_[range.end].is(") ] }") &&
           binding(range.end) >= least)
      range.end = std::max(range.end, tokens_[range.end].partner) + 1;
    return range;
  }

  // What holds a change to these tokens, which keeps its meaning with brackets round it.
  [[nodiscard]] Switch switch_for(Range changed, Binding least, const std::string& text) const {
    Range site = extent(changed.first, std::max(least, Binding::kOr));
    site.end = std::max(site.end, changed.end);
    Switch::Form form = Switch::Form::kValue;
    const bool is_step = own_.kind == Statement::Kind::kLoop && tokens_[site.first - 1].is("; ,") &&
                         site.end == own_.head.end;
    if (least == Binding::kNone || tokens_[site.end].is(kAssignments) || is_step ||
        (own_.kind == Statement::Kind::kPlain && site == own_.head)) {
      const bool is_plain = own_.kind == Statement::Kind::kPlain;
      form = is_plain ? Switch::Form::kStatement : Switch::Form::kEffect;
      if (tokens_[site.end].is(kAssignments)) site.end = extent(site.end + 1, Binding::kOr).end;
      if (is_plain) site = own_.whole;
    }
    const Range bytes = outline_.bytes(site);
    const Range inner = outline_.bytes(changed);
    return {form, bytes,
            spliced(outline_.text(site),
                    {{{inner.first - bytes.first, inner.end - bytes.first}, text}})};
  }

  void add(Odds odds, Range changed, Binding least, const std::string& text) {
    edits_.push_back(
        {odds, index_, {{outline_.bytes(changed), text}}, {switch_for(changed, least, text)}});
  }

  // With the space that follows, or else that before it.
  void drop(Odds odds, Range dropped, Binding least) {
    const bool is_last = dropped.end == extent(dropped.first, least).end;
    const Range kept =
        is_last ? Range{dropped.first - 1, dropped.first} : Range{dropped.end, dropped.end + 1};
    add(odds, {std::min(dropped.first, kept.first), std::max(dropped.end, kept.end)}, least,
        std::string(outline_.text(kept)));
  }

  [[nodiscard]] bool is_integer(std::size_t at) const {
    const Declared* variable = outline_.variable_at(at);
    if (variable == nullptr) return tokens_[at].kind == Token::Kind::kNumber;
    return has_word("int long ll short size_t", replaced(variable->type, "[]", "")) &&
           (!contains(variable->type, "[") || tokens_[at + 1].is("["));
  }

  // Whether an expression may well be a number. A wrong guess costs a run, or another build.
  [[nodiscard]] bool is_numeric(Range range) const {
    const std::string_view text = outline_.text(range);
    const Declared* first = outline_.variable_at(range.first);
    if (contains_any(text, {"\"", "'"})) return false;
    if (!is_typed_ && first != nullptr && first->type.starts_with('['))
      return tokens_[range.end - 1].is("]") && !contains(text, ":");
    return is_integer(range.first) || tokens_[range.first].is("len") || text.ends_with("size()") ||
           text.ends_with(".length");
  }

  // C lets a call of no function pass until the link, whose error does not tell which edit has it.
  [[nodiscard]] bool may_call(std::string_view name) const {
    const auto shows_it = [&](const Token& token) { return token.text == name || token.is("std"); };
    return !is_typed_ || !outline_.syntax.math.empty() ||
           std::any_of(tokens_.begin(), tokens_.end(), shows_it);
  }

  void edit_token(std::size_t at) {
    const Token& token = tokens_[at];
    const Binding own = binding(at);
    if (token.kind == Token::Kind::kNumber) return edit_number(at);
    if (token.is("! not") || (token.is("-") && own == Binding::kValue))
      return drop(Odds::kLikely, {at, at + 1}, own);
    if (own == Binding::kAnd || own == Binding::kOr) {
      const Binding tighter = own == Binding::kAnd ? Binding::kNot : Binding::kAnd;
      drop(Odds::kPlausible, {extent(at - 1, tighter).first, at + 1}, Binding::kOr);
      drop(Odds::kPlausible, {at, extent(at + 1, tighter).end}, Binding::kOr);
    }
    if (token.is("=") && own_.kind == Statement::Kind::kPlain) edit_assignment(at);
    if (token.is("==") && !is_typed_ && own_.kind == Statement::Kind::kPlain)
      add(Odds::kLikely, {at, at + 1}, own, "=");
    if (token.is("/") && outline_.syntax.indents()) add(Odds::kLikely, {at, at + 1}, own, "//");
    if (token.is(",")) swap(extent(at - 1, Binding::kSum), extent(at + 1, Binding::kSum));
    if (token.is("[") && tokens_[at - 1].is("]"))
      swap({tokens_[at - 1].partner + 1, at - 1}, {at + 1, token.partner});
    if (is_a_cell(at)) replace_cell(at);
    if (token.kind != Token::Kind::kTypeBracket && outline_.variable_at(at) == nullptr)
      replace_mistaken(at);
  }

  void replace_mistaken(std::size_t at) {
    const Token& token = tokens_[at];
    const auto* const row = std::find_if(kMistaken.begin(), kMistaken.end(),
                                         [&](const Mistaken& one) { return token.is(one.tokens); });
    const Binding own = binding(at);
    const bool is_arithmetic = own == Binding::kSum || own == Binding::kProduct;
    const bool has_numbers = !is_typed_ || is_numeric(extent(at - 1, Binding::kSum));
    if (row == kMistaken.end() || (is_arithmetic && !has_numbers) ||
        (token.is("* + -") && !is_arithmetic) || (is_typed_ && token.is("pop append")) ||
        (token.is("true") && own_.kind == Statement::Kind::kLoop))
      return;
    const Binding least = own == Binding::kAnd ? Binding::kOr : is_arithmetic ? Binding::kSum : own;
    for (const std::string_view text : split(row->likely, ' ')) {
      if (!tokens_[at + 1].is("(") || !token.is_name() || may_call(text))
        add(Odds::kLikely, {at, at + 1}, least, std::string(text));
    }
    for (const std::string_view text : split(has_numbers ? row->plausible : "", ' '))
      add(token.is("== != === !==") ? Odds::kPlausible : Odds::kUnusual, {at, at + 1}, least,
          std::string(text));
  }

  void edit_number(std::size_t at) {
    const std::optional<std::int64_t> number = integer_in(tokens_[at].text);
    if (!number || *number == INT64_MAX) return;
    const auto set = [&](Odds odds, const auto& value) {
      add(odds, {at, at + 1}, Binding::kValue, concat(value));
    };
    const bool is_signed = tokens_[at - 1].is("+ -");
    const bool is_term = binding(at - 1) == Binding::kSum && binding(at + 1) != Binding::kProduct;
    if (is_term)
      drop(*number == 1 ? Odds::kLikely : Odds::kUnusual, {at - 1, at + 1}, Binding::kSum);
    set(is_term ? Odds::kPlausible : Odds::kLikely, *number + 1);
    if (*number == 1 && is_signed && binding(at - 1) == Binding::kValue) {
      add(Odds::kPlausible, {at - 1, at + 1}, Binding::kValue, "0");
    } else if ((*number > 0 || !is_signed) && (!is_term || *number != 1)) {
      set(*number > 0 ? Odds::kLikely : Odds::kPlausible, *number - 1);
    }
    if (*number > 1) set(Odds::kUnusual, 0);
    if (*number == 1 && !is_signed) set(Odds::kPlausible, -1);
    // A bound that stands for infinity, or an array, may be too small.
    if (*number >= 9 && *number < 100'000'000) set(Odds::kPlausible, 10 * *number);
    if (*number < 2 || own_.kind == Statement::Kind::kMember) return;
    for (const Declared* other : others_at(at, "int")) set(Odds::kRemote, other->name);
  }

  // `best = tile` may have to add to it, or to keep the larger.
  void edit_assignment(std::size_t at) {
    const Range target = {own_.head.first, at};
    const Range value = {at + 1, own_.head.end};
    if (extent(at - 1, Binding::kValue) != target || value.size() == 0 || !is_numeric(target))
      return;
    add(Odds::kPlausible, {at, at + 1}, Binding::kNone, "+=");
    for (const std::string_view keep : {"max", "min"}) {
      if (!tokens_[value.first].is_name() || !may_call(keep)) continue;
      add(Odds::kUnusual, value, Binding::kNone,
          concat(outline_.syntax.math, keep, '(', outline_.text(target), ", ", outline_.text(value),
                 ')'));
    }
  }

  // Whether two variables are a row and a column from here on, as in `[x][y]`.
  [[nodiscard]] bool is_a_cell(std::size_t at) const {
    return tokens_[at].is("[") && tokens_[at].partner == at + 2 && tokens_[at + 3].is("[") &&
           tokens_[at + 3].partner == at + 5 && tokens_[at + 1].is_name() &&
           tokens_[at + 4].is_name();
  }

  // `[nx][ny]` for `[x][y]` is one slip.
  void replace_cell(std::size_t at) {
    const auto is_in_reach = [&](std::size_t name) {
      const Declared* variable = outline_.variable_at(name);
      return variable != nullptr && variable->scope.has(at);
    };
    std::set<std::string_view> tried;
    for (std::size_t other = 1; other + 1 < tokens_.size(); ++other) {
      if (!is_a_cell(other) || !is_in_reach(other + 1) || !is_in_reach(other + 4)) continue;
      const std::string_view text = outline_.text({other, other + 6});
      if (tried.insert(text).second)
        add(Odds::kPlausible, {at, at + 6}, Binding::kValue, std::string(text));
    }
  }

  void swap(Range a, Range b) {
    const auto is_swappable = [&](Range one) {
      return one.size() > 0 && own_.head.has(one.first) && own_.head.has(one.end - 1) &&
             tokens_[one.first].is_name() && tokens_[one.first - 1].is("( [ { , = return for") &&
             (!is_typed_ || (is_numeric(one) && outline_.variable_at(one.first) != nullptr &&
                             outline_.variable_at(one.first)->token != one.first));
    };
    if (!is_swappable(a) || !is_swappable(b)) return;
    add(Odds::kPlausible, a, Binding::kSum, std::string(outline_.text(b)));
    const std::string text(outline_.text(a));
    edits_.back().splices.push_back({outline_.bytes(b), text});
    edits_.back().switches.push_back(switch_for(b, Binding::kSum, text));
  }

  // The variables of a type that a token could name instead.
  [[nodiscard]] std::vector<const Declared*> others_at(std::size_t at,
                                                       std::string_view type) const {
    std::vector<const Declared*> others;
    for (const Declared& one : outline_.variables) {
      const bool is_unknown =
          (one.type.empty() && type != "int") || (type.empty() && one.type != "int");
      const bool is_set = one.token < own_.whole.first || one.scope.first == 0 ||
                          (own_.kind == Statement::Kind::kLoop && one.token < at);
      if (one.name != tokens_[at].text && one.scope.has(at) &&
          (is_set || one.scope.first < one.token) && (one.type == type || is_unknown) &&
          type != "auto" && type != "var")
        others.push_back(&one);
    }
    return others;
  }

  void edit_variable(std::size_t at, const Declared& variable) {
    for (const Declared* other : others_at(at, variable.type)) {
      const bool are_kin = outline_.owners[other->token] == outline_.owners[variable.token];
      const bool is_near = other->scope.first > 0 || variable.scope.first == 0;
      const bool is_a_list = contains(variable.type, "[") && other->type == variable.type;
      add(look_alike(other->name, variable.name)    ? Odds::kLikely
          : are_kin || is_a_list                    ? Odds::kPlausible
          : is_near && other->type == variable.type ? Odds::kUnusual
                                                    : Odds::kRemote,
          {at, at + 1}, Binding::kValue, std::string(other->name));
    }
  }

  [[nodiscard]] bool starts_operand(std::size_t at) const {
    return binding(at) == Binding::kValue && !tokens_[at].is(") ] }") &&
           (at == own_.head.first || tokens_[at - 1].is("( [ {") ||
            binding(at - 1) < Binding::kSum);
  }

  void edit_operand(Range operand) {
    const Token& before = tokens_[operand.first - 1];
    const Token& after = tokens_[operand.end];
    if (after.is(kAssignments) || (own_.kind == Statement::Kind::kPlain && operand == own_.head))
      return;
    const std::string text(outline_.text(operand));
    if (const Declared* variable = outline_.variable_at(operand.first); variable != nullptr)
      add_copies(operand, *variable);
    if (tokens_[operand.end - 1].kind == Token::Kind::kNumber ||
        tokens_[operand.end - 1].is("++ --") || !is_numeric(operand) || before.is("for >> ;") ||
        (before.is("<<") && !contains(outline_.text(own_.head), "cout")) ||
        after.is("< <= > >= == != === !=="))
      return;
    const bool in_range =
        before.is("( ,") && contains(outline_.text({own_.head.first, operand.end}), "range(");
    const bool is_bound = in_range || before.is("< <= > >= == === :");
    // A function may take its argument by reference.
    if (is_typed_ && before.is("( ,") && contains_any(outline_.text(own_.head), {"swap", "tie"}))
      return;
    for (const char* step : {" + 1", " - 1"})
      add(is_bound           ? Odds::kLikely
          : before.is("( ,") ? Odds::kUnusual
                             : Odds::kPlausible,
          operand, Binding::kSum, text + step);
    // A turn swaps a row with a column, and negates one of them.
    const bool is_in_a_pair =
        before.is(",") && after.is(") ] }") && after.partner + 4 == operand.end;
    if (is_in_a_pair && !tokens_[after.partner - 1].ends_a_value())
      add(Odds::kUnusual, operand, Binding::kSum, '-' + text);
    if (in_range && before.is("(") && after.is(")"))
      add(Odds::kPlausible, operand, Binding::kSum, "1, " + text);
  }

  // A list or a grid that is passed or assigned, or copied only at its top level.
  void add_copies(Range operand, const Declared& variable) {
    std::string text(outline_.text(operand));
    const auto count = [](std::string_view in) { return std::count(in.begin(), in.end(), '['); };
    for (const std::string_view shallow : {"[:]", ".copy()", ".slice()", ".clone()"}) {
      if (text.ends_with(shallow)) text.resize(text.size() - shallow.size());
    }
    const std::ptrdiff_t depth = variable.type.empty() ? 2 : count(variable.type) - count(text);
    if (!tokens_[operand.first - 1].is("( , = return") || depth < 1 ||
        contains_any(text, {"(", " "}) || (is_typed_ && !variable.type.starts_with("int[")))
      return;
    const std::string_view copy = outline_.syntax.copies.at(depth == 1 ? 0 : 1);
    if (!copy.empty())
      add(Odds::kLikely, operand, Binding::kSum, replaced(std::string(copy), "@", text));
  }

  const Outline& outline_;
  const std::vector<Token>& tokens_;
  std::size_t index_;
  const Statement& own_;
  bool is_typed_;
  std::vector<Edit>& edits_;
};

}  // namespace

void add_expression_edits(const Outline& outline, std::size_t statement, std::vector<Edit>& edits) {
  ExpressionEdits(outline, statement, edits).add_all();
}

}  // namespace tessera::judge
