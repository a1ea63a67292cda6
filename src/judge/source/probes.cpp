#include "judge/source/probes.hpp"

#include <algorithm>
#include <map>
#include <tuple>

namespace tessera::judge {
namespace {

class ProbeWriter {
 public:
  explicit ProbeWriter(const Outline& outline)
      : outline_(outline), tokens_(outline.tokens), prefix_(outline.syntax.probes) {}

  void mark(const Statement& one) {
    using Kind = Statement::Kind;
    const std::string marker = concat(prefix_, "at(", outline_.first_line(one), ");");
    // A constructor must start with its call of another.
    const bool must_be_first =
        tokens_[one.whole.first].is("super this") && tokens_[one.whole.first + 1].is("(");
    if (one.kind == Kind::kFunction || one.kind == Kind::kMember || must_be_first) return;
    const Range bytes = outline_.bytes(one.whole);
    wrap(bytes, kMarkerLayer, {{one.is_bare ? '{' + marker : marker}}, one.is_bare ? "}" : "");
    if (one.kind == Kind::kLoop && one.opens != 0) {
      const std::size_t start = tokens_[one.opens].end();
      wrap({start, start}, kMarkerLayer, {{marker}}, "");
    }
  }

  // At each `while`, and at the first statement of a function that can take it.
  void count_steps() {
    const Statement* unmarked = nullptr;
    for (const Statement& one : outline_.statements) {
      const Token& word = tokens_[one.whole.first];
      const bool is_first = unmarked != nullptr && unmarked->whole.has(one.whole.first);
      if (one.kind == Statement::Kind::kFunction) unmarked = &one;
      if (!(is_first || word.is("while")) || word.is("def class try with else except finally @"))
        continue;
      unmarked = nullptr;
      Range value = one.head;
      while (word.is("for") && value.size() > 1 && !tokens_[value.first - 1].is("in"))
        ++value.first;
      if (one.head == one.whole) {
        wrap(outline_.bytes(value), kMarkerLayer, {{concat(prefix_, "step(); ")}}, "");
      } else {
        wrap(outline_.bytes(value), kMarkerLayer, {{concat(' ', prefix_, "step() and (")}}, ")");
      }
    }
  }

  // `a < b` becomes `(edit == 7 ? (a <= b) : edit == 8 ? (a > b) : (a < b))`.
  void add_switches(const std::vector<Edit>& edits) {
    std::map<std::tuple<std::size_t, std::size_t, Switch::Form>, std::vector<Text>> sites;
    for (std::size_t number = 1; number <= edits.size(); ++number) {
      for (const auto& [form, bytes, alternative] : edits[number - 1].switches) {
        std::string code;
        for (const Token& token : tokens_of(alternative, outline_.syntax))
          code += concat(token.text, ' ');
        const std::string is_on = concat(prefix_, "edit==", number);
        sites[{bytes.first, bytes.end, form}].push_back(
            {form <= Switch::Form::kStatement ? concat("if(", is_on, "){", code, "}else ")
                                              : concat(is_on, "?(", code, "):"),
             number});
      }
    }
    for (auto& [site, texts] : sites) {
      const auto [first, end, form] = site;
      const bool is_statement = form <= Switch::Form::kStatement;
      texts.insert(texts.begin(), {form == Switch::Form::kEffect ? concat(prefix_, "ignore(")
                                   : is_statement                ? "{"
                                                                 : "("});
      texts.push_back({is_statement ? "{" : "("});
      wrap({first, end}, static_cast<int>(form), texts, is_statement ? "}}" : "))");
    }
  }

  Probed write() {
    std::stable_sort(pieces_.begin(), pieces_.end(),
                     [](const Piece& a, const Piece& b) { return a.order < b.order; });
    Probed result = {.origins = {{1}}};
    const auto new_line = [&](Probed::Origin origin) {
      result.text += '\n';
      result.origins.push_back(origin);
    };
    std::size_t at = 0;
    const auto copy_up_to = [&](std::size_t end) {
      for (; at < end; ++at) {
        if (outline_.source[at] == '\n') new_line({result.origins.back().line + 1});
        if (outline_.source[at] != '\n') result.text += outline_.source[at];
      }
    };
    for (const auto& [order, text] : pieces_) {
      copy_up_to(std::get<0>(order));
      const int line = result.origins.back().line;
      if (text.edit != 0) new_line({line, text.edit});
      result.text += text.code;
      if (text.edit != 0) new_line({line});
    }
    copy_up_to(outline_.source.size());
    return result;
  }

 private:
  // A marker goes outside any switch with the same bytes, whose layer is its form.
  static constexpr int kMarkerLayer = -1;

  struct Text {
    std::string code;
    std::size_t edit = 0;
  };
  struct Piece {
    // By offset. There, what ends comes first, from the inside out, then what is empty, and then
    // what starts, from the outside in.
    std::tuple<std::size_t, int, std::size_t, int> order;
    Text text;
  };

  void wrap(Range bytes, int layer, const std::vector<Text>& before, const std::string& after) {
    const bool is_empty = bytes.size() == 0;
    for (const Text& text : before)
      pieces_.push_back({{bytes.first, is_empty ? 1 : 2, ~bytes.size(), layer}, text});
    pieces_.push_back(
        {is_empty ? pieces_.back().order : std::tuple(bytes.end, 0, bytes.size(), -layer),
         {after}});
  }

  const Outline& outline_;
  const std::vector<Token>& tokens_;
  std::string_view prefix_;
  std::vector<Piece> pieces_;
};

}  // namespace

Probed probed(const Outline& outline, const std::vector<Edit>& edits,
              const std::set<int>& bare_lines) {
  ProbeWriter writer(outline);
  if (outline.syntax.indents()) writer.count_steps();
  for (const Statement& one : outline.statements) {
    if (!outline.syntax.indents() && !bare_lines.contains(outline.first_line(one)))
      writer.mark(one);
  }
  writer.add_switches(edits);
  return writer.write();
}

}  // namespace tessera::judge
