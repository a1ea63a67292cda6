// Edits of whole statements: one is dropped, moved into or out of a block, or followed by a jump.
#include <algorithm>

#include "judge/source/edits.hpp"

namespace tessera::judge {
namespace {

// A reset stands at most this many statements before its loop.
constexpr int kFarthestReset = 4;

class StatementEdits {
 public:
  StatementEdits(const Outline& outline, std::size_t statement, std::vector<Edit>& edits)
      : outline_(outline),
        tokens_(outline.tokens),
        index_(statement),
        own_(outline.statements[statement]),
        parent_(own_.parent == kNowhere ? nullptr : &outline.statements[own_.parent]),
        edits_(edits) {}

  void add_all() {
    const Token& word = tokens_[own_.whole.first];
    const bool is_simple = own_.kind == Kind::kPlain || own_.kind == Kind::kJump;
    if (is_simple && (!outline_.syntax.is_typed || !word.is("return") || own_.head.size() == 1))
      edits_.push_back(dropped(Odds::kPlausible));
    if (word.is("break continue return") && own_.head.size() == 1) {
      for (const std::string_view jump : jumps()) replace(Odds::kLikely, ended(jump));
    }
    if (own_.kind == Kind::kPlain) add_to_plain();
    if (own_.kind == Kind::kFunction) allow_recursion();
    if (!outline_.syntax.is_typed) change_keyword(word);
    const bool is_chained = word.is("elif else") || tokens_[own_.whole.end].is("elif else");
    const bool is_block = own_.kind == Kind::kBranch || own_.kind == Kind::kLoop;
    if (has_own_lines() && (is_simple || (is_block && !is_chained && !outline_.syntax.is_typed)))
      add_moves();
    if (own_.kind == Kind::kPlain || own_.kind == Kind::kDeclaration) add_resets();
  }

 private:
  using Kind = Statement::Kind;

  [[nodiscard]] bool has_own_lines() const {
    return tokens_[own_.whole.first].starts_line && tokens_[own_.whole.end].starts_line &&
           !own_.is_bare && own_.whole.first > 1;
  }
  [[nodiscard]] std::string ended(std::string_view statement) const {
    return concat(statement, outline_.syntax.indents() ? "" : ";");
  }
  [[nodiscard]] std::size_t line_end(std::size_t token) const {
    return std::min(outline_.source.find('\n', tokens_[token].end()), outline_.source.size());
  }

  // The statement of the same block that ends where this one starts, or starts where it ends.
  [[nodiscard]] const Statement* beside(const Statement& one, bool after) const {
    const auto& all = outline_.statements;
    const auto found = std::find_if(all.begin(), all.end(), [&](const Statement& other) {
      return other.parent == one.parent &&
             (after ? other.whole.first == one.whole.end : other.whole.end == one.whole.first);
    });
    return found == all.end() ? nullptr : &*found;
  }

  // Those that may stand here.
  [[nodiscard]] std::vector<std::string_view> jumps() const {
    const Statement* loop = outline_.around(own_.whole.first, Kind::kLoop);
    const Statement* function = outline_.around(own_.whole.first, Kind::kFunction);
    std::vector<std::string_view> words;
    if (loop != nullptr && (function == nullptr || function->whole.has(loop->whole.first)))
      words = {"break", "continue"};
    if (function != nullptr &&
        (!outline_.syntax.is_typed || tokens_[function->whole.first - 1].is("void")))
      words.emplace_back("return");
    return words;
  }

  void replace(Odds odds, const std::string& text) {
    const Range bytes = outline_.bytes(own_.whole);
    edits_.push_back({odds, index_, {{bytes, text}}, {{Switch::Form::kStatement, bytes, text}}});
  }

  [[nodiscard]] Edit dropped(Odds odds) const {
    const Range bytes = outline_.bytes(own_.whole);
    const bool is_alone = beside(own_, true) == nullptr && beside(own_, false) == nullptr;
    Splice splice = {bytes, outline_.syntax.indents() ? "pass" : ";"};
    if (has_own_lines() && !(is_alone && outline_.syntax.indents())) {
      splice = {{bytes.first - outline_.indentation(own_.whole.first).size() - 1,
                 line_end(own_.whole.end - 1)}};
    }
    return {odds, index_, {splice}, {{Switch::Form::kStatement, bytes}}};
  }

  void add_to_plain() {
    const std::string_view text = outline_.text(own_.head);
    const bool is_last = beside(own_, true) == nullptr && parent_ != nullptr &&
                         parent_->kind != Kind::kLoop && parent_->kind != Kind::kFunction;
    for (const std::string_view jump : is_last ? jumps() : std::vector<std::string_view>()) {
      const bool needs_braces = own_.is_bare && !outline_.syntax.indents();
      const Range bytes = outline_.bytes(own_.whole);
      const std::string more =
          concat(tokens_[own_.whole.end - 1].is(";") ? " " : "; ", ended(jump));
      const std::string both = concat(outline_.text(own_.whole), more);
      replace(Odds::kLikely, needs_braces ? concat("{ ", both, " }") : both);
      if (!needs_braces) edits_.back().splices = {{{bytes.end, bytes.end}, more}};
    }
    // `move(board)` may have to be `board = move(board)`.
    const std::size_t argument = own_.head.first + 2;
    if (!outline_.syntax.is_typed && own_.head.size() > 3 && tokens_[argument - 1].is("(") &&
        outline_.variable_at(argument) != nullptr && tokens_[argument + 1].is(", )"))
      replace(Odds::kUnusual, ended(concat(tokens_[argument].text, " = ", text)));
  }

  void allow_recursion() {
    const std::string_view statement = outline_.syntax.deeper_calls;
    if (statement.empty() || find_words(outline_.text(own_.whole), own_.name).size() < 2) return;
    const std::size_t start = tokens_[own_.whole.first].offset;
    edits_.push_back(
        {Odds::kLikely,
         index_,
         {{{start, start}, concat(statement, '\n', outline_.indentation(own_.whole.first))}}});
  }

  void change_keyword(const Token& word) {
    const auto change = [&](const char* text) {
      edits_.push_back({Odds::kPlausible, index_, {{{word.offset, word.end()}, text}}});
    };
    const Statement* before = beside(own_, false);
    if (word.is("elif while")) change("if");
    if (word.is("if")) change("while");
    if (word.is("if") && before != nullptr && before->kind == Kind::kBranch)
      change(outline_.syntax.indents() ? "elif" : "else if");
  }

  // Its further lines, if this statement's text were to start where the token `like` does.
  [[nodiscard]] std::string indented_like(std::size_t like, std::string_view text) const {
    return replaced(std::string(text), concat('\n', outline_.indentation(own_.whole.first)),
                    concat('\n', outline_.indentation(like)));
  }

  // Adds to an edit a line after a token, indented as the token `like` is.
  void insert(Edit edit, std::size_t after, std::size_t like, const std::string& text) {
    if (!tokens_[after + 1].starts_line || !tokens_[like].starts_line) return;
    edit.splices.push_back({{line_end(after), line_end(after)},
                            concat('\n', outline_.indentation(like), indented_like(like, text))});
    edit.switches.push_back(
        {Switch::Form::kInsertion, {tokens_[after].end(), tokens_[after].end()}, text});
    edits_.push_back(std::move(edit));
  }

  // The last statement directly inside another; null if it has no block.
  [[nodiscard]] const Statement* last_in(const Statement& outer) const {
    const auto& all = outline_.statements;
    const auto found = std::find_if(all.rbegin(), all.rend(), [&](const Statement& one) {
      return one.parent != kNowhere && &all[one.parent] == &outer;
    });
    return found == all.rend() || found->is_bare || outer.opens == 0 ? nullptr : &*found;
  }

  // Whether each of its variables can be named at a token too.
  [[nodiscard]] bool can_stand_after(std::size_t token) const {
    for (std::size_t at = own_.whole.first; at < own_.whole.end && outline_.syntax.is_typed; ++at) {
      const Declared* variable = outline_.variable_at(at);
      if (variable != nullptr && !(variable->scope.has(token) && variable->scope.has(token + 1)))
        return false;
    }
    return true;
  }

  void add_moves() {
    const auto move = [&](Odds odds, std::size_t after, const Statement& like) {
      if (can_stand_after(after) && !like.is_bare &&
          (own_.kind != Kind::kJump || !outline_.syntax.is_typed))
        insert(dropped(odds), after, like.whole.first, std::string(outline_.text(own_.whole)));
    };
    const Statement* before = beside(own_, false);
    const Statement* after = beside(own_, true);
    const bool is_in_block = parent_ != nullptr && parent_->kind != Kind::kFunction;
    // An indented block cannot be left empty, so its heading goes instead.
    if (is_in_block && before == nullptr && after == nullptr && outline_.syntax.indents()) {
      if (!tokens_[parent_->whole.first].is("if") || tokens_[own_.whole.end].is("elif else"))
        return;
      return edits_.push_back({Odds::kLikely,
                               own_.parent,
                               {{outline_.bytes(parent_->whole),
                                 indented_like(parent_->whole.first, outline_.text(own_.whole))}}});
    }
    if (after != nullptr && after->kind != Kind::kJump)
      move(Odds::kUnusual, after->whole.end - 1, own_);
    if (before != nullptr) move(Odds::kUnusual, before->whole.first - 1, own_);
    if (is_in_block && after == nullptr) move(Odds::kLikely, parent_->whole.end - 1, *parent_);
    if (is_in_block && before == nullptr)
      move(Odds::kPlausible, parent_->whole.first - 1, *parent_);
    for (const Statement* last = before == nullptr ? nullptr : last_in(*before); last != nullptr;
         last = last_in(*last)) {
      if (last->kind != Kind::kJump) move(Odds::kLikely, last->whole.end - 1, *last);
    }
  }

  // `count = 0` before a loop may be needed at the start of each round too.
  void add_resets() {
    std::size_t sign = own_.head.first;
    while (sign < own_.head.end && !tokens_[sign].is("= , [ (")) ++sign;
    const bool is_reset = tokens_[own_.head.first].is("memset fill Arrays");
    if (!is_reset && (sign == own_.head.end || !tokens_[sign].is("=") || tokens_[sign + 1].is("{")))
      return;
    const std::string text =
        ended(outline_.text({is_reset ? own_.head.first : sign - 1, own_.head.end}));
    const Statement* loop = beside(own_, true);
    for (int step = 0; step < kFarthestReset && loop != nullptr;
         ++step, loop = beside(*loop, true)) {
      for (const Statement* inner = loop;
           inner != nullptr && inner->kind == Kind::kLoop && last_in(*inner) != nullptr;
           inner = &outline_.statements[outline_.owners[inner->opens + 1]])
        insert({Odds::kPlausible, index_}, inner->opens, inner->opens + 1, text);
    }
  }

  const Outline& outline_;
  const std::vector<Token>& tokens_;
  std::size_t index_;
  const Statement& own_;
  const Statement* parent_;
  std::vector<Edit>& edits_;
};

}  // namespace

void add_statement_edits(const Outline& outline, std::size_t statement, std::vector<Edit>& edits) {
  StatementEdits(outline, statement, edits).add_all();
}

}  // namespace tessera::judge
