// The variables of an outline: by their declarations, or with no types by what is assigned.
#include <algorithm>
#include <map>

#include "judge/source/outline.hpp"

namespace tessera::judge {
namespace {

// The type that ends just before a name, such as "vector<int>" or "int[][]"; empty if none does.
std::string type_before(const Outline& outline, std::size_t name,
                        const std::vector<Declared>& known) {
  const std::vector<Token>& tokens = outline.tokens;
  std::size_t end = name;
  while (tokens[end - 1].is("&")) --end;
  std::size_t at = end - 1;
  while (tokens[at].is("*") || (tokens[at].is("]") && tokens[at - 1].is("[")))
    at = tokens[at].partner - 1;
  if (tokens[at].kind == Token::Kind::kTypeBracket) at = tokens[at].partner - 1;
  // `a * b` multiplies.
  const bool is_a_value = tokens[at - (at > 0 ? 1 : 0)].is(". ->") ||
                          std::any_of(known.begin(), known.end(), [&](const Declared& one) {
                            return one.name == tokens[at].text;
                          });
  if (!tokens[at].is_name() || tokens[at].is("new delete sizeof extends implements throws") ||
      (is_a_value && tokens[name - 1].is("* &")))
    return "";
  return replaced(std::string(outline.text({at, end})), " ", "");
}

// A parameter or a loop's variable lasts as long as its statement, and any other as its block.
Range scope_of(const Outline& outline, std::size_t name) {
  const std::vector<Token>& tokens = outline.tokens;
  const Statement& owner = outline.statements[outline.owners[name]];
  if (owner.kind == Statement::Kind::kLoop || owner.kind == Statement::Kind::kFunction)
    return {name, owner.whole.end};
  std::size_t close = name;
  while (close + 1 < tokens.size() && !tokens[close].is("} )"))
    close = std::max(close, tokens[close].partner) + 1;
  const bool is_field = owner.kind == Statement::Kind::kMember && tokens[close].is("}");
  return {is_field ? tokens[close].partner : name, close};
}

std::vector<Declared> declared_variables(const Outline& outline) {
  const std::vector<Token>& tokens = outline.tokens;
  std::vector<Declared> all;
  const auto is_declarator = [&](std::size_t at) {
    if (!tokens[at].is_name() || outline.owners[at] == kNowhere) return false;
    const Statement& owner = outline.statements[outline.owners[at]];
    const bool is_local =
        owner.kind == Statement::Kind::kPlain || owner.kind == Statement::Kind::kDeclaration;
    return tokens[at + 1].is("= ; , [ ) :") || (is_local && tokens[at + 1].is("( {"));
  };
  for (std::size_t first = 1; first + 1 < tokens.size(); ++first) {
    // `auto [row, column] = cell;` mostly declares numbers.
    if (tokens[first].is("[") && (tokens[first - 1].is("auto") ||
                                  (tokens[first - 1].is("&") && tokens[first - 2].is("auto")))) {
      for (std::size_t at = first + 1; at < tokens[first].partner; at += 2)
        all.push_back({tokens[at].text, at, scope_of(outline, first), "int"});
    }
    const std::string type = is_declarator(first) ? type_before(outline, first, all) : "";
    if (type.empty()) continue;
    const Range scope = scope_of(outline, first);
    // `int a = 1, b[4];` declares b too.
    for (std::size_t at = first; at + 1 < tokens.size() && !tokens[at].is("; ) ] }");
         at = std::max(at, tokens[at].partner) + 1) {
      if (at > first && !(tokens[at - 1].is(",") && is_declarator(at))) continue;
      all.push_back(
          {tokens[at].text, at, {scope.first == first ? at : scope.first, scope.end}, type});
      for (std::size_t open = at + 1; tokens[open].is("["); open = tokens[open].partner + 1)
        all.back().type += "[]";
    }
  }
  return all;
}

// For each name, the most that its uses tell.
std::map<std::string_view, std::string> types_by_use(const std::vector<Token>& tokens) {
  std::map<std::string_view, std::string> types;
  for (std::size_t at = 1; at + 1 < tokens.size(); ++at) {
    constexpr std::string_view kArithmetic = "+ - * / // % < <= > >= += -= ++ --";
    std::string shown;
    for (std::size_t open = at + 1; tokens[open].is("["); open = tokens[open].partner + 1)
      shown += "[]";
    std::string& type = types[tokens[at].text];
    if (!shown.empty()) {
      if (!type.starts_with('[') || type.size() < shown.size()) type = shown;
    } else if (tokens[at + 1].is(".")) {
      if (!type.starts_with('[')) type = ".";
    } else if (type.empty() && (tokens[at - 1].is(kArithmetic) || tokens[at + 1].is(kArithmetic) ||
                                (tokens[at - 1].is("[") && tokens[at + 1].is("]")) ||
                                (at > 1 && tokens[at - 2].is("range")))) {
      type = "int";
    }
  }
  return types;
}

// Whether a name is a parameter, or is all or a part of what is assigned to.
bool is_bound(const Outline& outline, std::size_t name) {
  const std::vector<Token>& tokens = outline.tokens;
  if (!tokens[name].is_name() || outline.owners[name] == kNowhere || tokens[name - 1].is(".") ||
      tokens[name + 1].is("[ . ("))
    return false;
  const Statement& owner = outline.statements[outline.owners[name]];
  if (owner.kind == Statement::Kind::kFunction) return owner.head.has(name);
  std::size_t first = name;
  while (tokens[first - 1].is(", ( [") || (tokens[first].is(",") && tokens[first - 1].is_name()))
    --first;
  std::size_t end = name + 1;
  while (tokens[end].is(", ) ]") || (tokens[end - 1].is(",") && tokens[end].is_name())) ++end;
  return tokens[first - 1].is("for let var const") ||
         (tokens[end].is("=") && (first == owner.whole.first || end == name + 1));
}

std::vector<Declared> bound_variables(const Outline& outline) {
  const std::vector<Token>& tokens = outline.tokens;
  std::map<std::string_view, std::string> types = types_by_use(tokens);
  std::vector<Declared> all;
  for (std::size_t at = 1; at + 1 < tokens.size(); ++at) {
    if (!is_bound(outline, at) || tokens[at].text == "_") continue;
    const Statement* function = outline.around(at, Statement::Kind::kFunction);
    const Range scope = function == nullptr ? Range{0, tokens.size()} : function->whole;
    if (std::none_of(all.begin(), all.end(), [&](const Declared& one) {
          return one.name == tokens[at].text && one.scope == scope;
        }))
      all.push_back({tokens[at].text, at, scope, types[tokens[at].text]});
  }
  return all;
}

}  // namespace

std::vector<Declared> find_variables(const Outline& outline) {
  return outline.syntax.is_typed ? declared_variables(outline) : bound_variables(outline);
}

}  // namespace tessera::judge
