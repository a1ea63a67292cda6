#include "dialect.hpp"

#include <set>

#include "judge/source/code.hpp"
#include "judge/source/compile_error.hpp"
#include "judge/source/functions.hpp"
#include "messages/browser.hpp"

namespace tessera::judge {
namespace {

// The user's lines that have this error.
std::set<int> lines_with(const std::string& messages, std::string_view error,
                         const std::string& file) {
  std::set<int> lines;
  for (const std::string_view message : split(messages, '\n')) {
    if (!contains(message, error)) continue;
    for (const int line : lines_named(std::string(message), file)) lines.insert(line);
  }
  return lines;
}

// `int a[n] = {0};` becomes `int a[n]; memset(a, 0, sizeof a);`.
bool clear_variable_arrays(Dialect& dialect, const std::set<int>& lines) {
  const std::string code = code_only(dialect.source);
  bool changed = false;
  for (std::size_t at = code.rfind('='); at != kNowhere && at > 0; at = code.rfind('=', at - 1)) {
    if (!lines.contains(line_at(code, at))) continue;
    const std::size_t end = std::min(find_outside_brackets(code, ";,", at), code.size());
    const std::string_view value = trimmed(std::string_view(code).substr(at + 1, end - at - 1));
    std::string_view before = trimmed(std::string_view(code).substr(0, at));
    const std::string_view first = trimmed(value, "{}, ");
    if (!before.ends_with(']') || !value.starts_with('{') ||
        (!first.empty() && first != "0" && first != "false"))
      continue;
    while (before.ends_with(']')) before = trimmed(before.substr(0, before.rfind('[')));
    const std::string_view name = last_word(before);
    const std::size_t stop = find_outside_brackets(code_only(dialect.source), ";", at);
    if (stop == kNowhere) continue;
    dialect.source.insert(stop + 1, concat("__builtin_memset(", name, ",0,sizeof ", name, ");"));
    dialect.source.erase(at, end - at);
    changed = true;
  }
  return changed;
}

bool give_main_a_type(Dialect& dialect, const std::set<int>& lines) {
  const std::string code = code_only(dialect.source);
  const std::size_t at = find_word(code, "main");
  if (at == kNowhere || !lines.contains(line_at(code, at))) return false;
  dialect.source.insert(at, "signed ");
  return true;
}

// libc++'s headers declare names that libstdc++'s do not, and the user's own then clash with them.
bool rename(Dialect& dialect, std::string_view name) {
  const std::string code = code_only(dialect.source);
  Insertions edits;
  bool changed = false;
  for (std::size_t at = find_word(code, name); at != kNowhere; at = find_word(code, name, at + 1)) {
    const std::string_view before = std::string_view(code).substr(0, at);
    const std::string_view line = trimmed(before.substr(before.rfind('\n') + 1));
    if (before.ends_with("std::") || (line.starts_with('#') && contains(line, "include"))) continue;
    const bool calls_a_member =
        (before.ends_with('.') || before.ends_with("->")) &&
        trimmed(std::string_view(code).substr(at + name.size())).starts_with('(');
    if (calls_a_member) continue;
    edits.add(at + name.size(), "_");
    changed = true;
  }
  dialect.source = edits.applied_to(dialect.source);
  return changed;
}

}  // namespace

bool adapt(Dialect& dialect, const std::string& messages, const std::string& file) {
  const auto made = [&](Message change) {
    dialect.changes.push_back(std::move(change));
    return true;
  };
  if (clear_variable_arrays(dialect, lines_with(messages, "variable-sized object", file)))
    return made(msg::cleared_arrays());
  if (give_main_a_type(dialect, lines_with(messages, "a type specifier is required", file)))
    return made(Message::of("int main"));
  for (const std::string_view error : split(messages, '\n')) {
    const std::string_view clash = contains(error, "as different kind of symbol")
                                       ? line_after(error, "error: redefinition of '")
                                       : line_after(error, "error: reference to '");
    const std::string_view name = word_after(clash, 0);
    if (!name.empty()) return rename(dialect, name) && made(msg::renamed(name));
  }
  const bool may_be_newer =
      contains_any(messages, {"C++20", "'ranges'", "'views'", "'contains'", "'span'", "'ssize'",
                              "'erase_if'", "'popcount'", "'auto' not allowed"});
  if (const Standard newer = cpp_standards()[1];
      may_be_newer && dialect.standard.flag != newer.flag) {
    dialect.standard = newer;
    return made(Message::of(newer.name));
  }
  const bool lacks_a_name =
      contains_any(messages, {"undeclared identifier", "in namespace 'std'", "no template named",
                              "unknown type name", "undefined template"});
  if (!lacks_a_name || dialect.includes_all) return false;
  dialect.includes_all = true;
  return made(msg::more_headers());
}

}  // namespace tessera::judge
