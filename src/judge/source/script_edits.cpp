#include "judge/source/script_edits.hpp"

#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "judge/source/code.hpp"
#include "judge/source/functions.hpp"

namespace tessera::judge {
namespace {

// Whether the line break at `at` ends a statement, as automatic semicolon insertion would have it.
bool ends_statement(std::string_view code, std::size_t start, std::size_t at) {
  const std::string_view before = trimmed(code.substr(start, at - start), kWhiteSpace);
  const std::string_view after = trimmed(code.substr(at), kWhiteSpace);
  if (before.empty() || after.empty()) return true;
  const std::string_view first = word_after(before, 0);
  const std::string_view next = word_after(after, 0);
  if (next == "else" || next == "catch" || next == "finally" || (next == "while" && first == "do"))
    return false;
  if (before.ends_with(';') || before.ends_with("++") || before.ends_with("--")) return true;
  const bool only_header =
      (first == "if" || first == "for" || first == "while") &&
      find_outside_brackets(before, ")", before.find('(') + 1) + 1 == before.size();
  return !only_header && !before.ends_with("else") &&
         !contains("=,.+-*/%&|?:<>", before.substr(before.size() - 1)) &&
         !contains("=,.*%&|?:<>{", after.substr(0, 1));
}

// The top-level statements, as views of `code`.
std::vector<std::string_view> statements_of(std::string_view code) {
  std::vector<std::string_view> statements;
  for (std::size_t start = 0, at = 0; at < code.size();) {
    at = std::min(find_outside_brackets(code, ";\n", at), code.size() - 1) + 1;
    if (at < code.size() && !ends_statement(code, start, at)) continue;
    statements.push_back(trimmed(code.substr(start, at - start), kWhiteSpace));
    start = at;
  }
  return statements;
}

bool calls(std::string_view code, std::string_view name) {
  for (std::size_t at = find_word(code, name); at != kNowhere; at = find_word(code, name, at + 1)) {
    const bool declares = trimmed(code.substr(0, at), kWhiteSpace).ends_with("function");
    if (!declares && trimmed(code.substr(at + name.size()), kWhiteSpace).starts_with('('))
      return true;
  }
  return false;
}

std::string spaced(const std::vector<std::string_view>& names) {
  std::string text;
  for (const std::string_view name : names) text += concat(text.empty() ? "" : " ", name);
  return text;
}

// `bindings` is what stands between "import" and "from".
std::string import_as_require(std::string_view bindings, std::string_view name) {
  const std::string module = concat("=require(", name, ");");
  const std::size_t list = std::min(bindings.find_first_of("{*"), bindings.size());
  const std::string_view whole = trimmed(bindings.substr(0, list), " \t\n,");
  const std::string parts =
      replaced(replaced(std::string(bindings.substr(list)), "* as ", ""), " as ", ":");
  return concat(whole.empty() ? "" : concat("const ", whole, module),
                parts.empty() ? "" : concat("const ", parts, module));
}

}  // namespace

bool is_module(std::string_view source) {
  return contains_any('\n' + code_only(source, Literals::kAlsoTemplatesAndPatterns),
                      {"\nimport ", "\nexport "});
}

std::string as_script(std::string source) {
  const std::string code = code_only(source, Literals::kAlsoTemplatesAndPatterns);
  // From the end, so that no edit moves the next.
  for (std::size_t end = code.size(); end > 0;) {
    const std::size_t start = end < 2 ? 0 : code.rfind('\n', end - 2) + 1;
    const std::string_view line = std::string_view(code).substr(start, end - start);
    end = start;
    if (line.starts_with("export ")) {
      const std::string_view next = word_after(line, 7);
      const bool is_default = next == "default";
      // A list of names is then a block that does nothing.
      source.replace(start, is_default ? line.find(next) + next.size() : 6, "");
    } else if (line.starts_with("import ")) {
      const std::size_t open = code.find('"', start);
      const std::size_t close = open == kNowhere ? kNowhere : code.find('"', open + 1);
      if (close == kNowhere) continue;
      const std::size_t from = std::min(find_word(code, "from", start), open);
      source.replace(start, close + 1 - start,
                     import_as_require(code.substr(start + 6, from - start - 6),
                                       source.substr(open, close + 1 - open)));
    }
  }
  return replaced(std::move(source), "import.meta.dirname", "__dirname");
}

std::string without_trial_calls(std::string source) {
  const std::string code = code_only(source, Literals::kAlsoTemplatesAndPatterns);
  std::set<std::string_view> callers = {"solution"};
  std::set<std::string_view> results;  // The variables that blanked code would have set.
  for (const std::string_view statement : statements_of(code)) {
    const std::string_view first = word_after(statement, 0);
    const bool declares = first == "const" || first == "let" || first == "var";
    const std::string_view name = word_after(statement, first.size());
    const std::string_view value =
        statement.substr(std::min(statement.find('='), statement.size()));
    const bool defines =
        first == "function" || first == "class" || first == "export" || first == "async" ||
        first == "module" || first == "exports" || name == "solution" ||
        (declares &&
         (word_after(value, 1) == "function" || find_outside_brackets(value, ">", 0) != kNowhere));
    const bool is_trial = std::any_of(callers.begin(), callers.end(),
                                      [&](auto one) { return calls(statement, one); }) ||
                          (!defines && std::any_of(results.begin(), results.end(), [&](auto one) {
                            return has_word(statement, one);
                          }));
    if (!is_trial) continue;
    if (!name.empty() && (defines || declares)) (defines ? callers : results).insert(name);
    if (defines) continue;
    const auto start = static_cast<std::size_t>(statement.data() - code.data());
    for (std::size_t at = start; at < start + statement.size(); ++at) {
      if (source[at] != '\n') source[at] = at == start ? ';' : ' ';
    }
  }
  return source;
}

std::string with_calls_traced(const std::string& source) {
  const std::string code = code_only(source, Literals::kAlsoTemplatesAndPatterns);
  Insertions edits;
  for (const Function& function : find_functions(code)) {
    if (function.name.empty() || contains_any(function.modifiers, {"async", "*"})) continue;
    std::vector<std::string_view> names = names_in(function.parameters);
    names.emplace_back("this");
    edits.add(function.open + 1,
              concat("const tesseraFrame=tesseraEnter('", function.name, "\\t", function.first_line,
                     "\\t", function.last_line, "','", spaced(names),
                     "',tesseraName=>eval(tesseraName));try{tesseraFrame.read=tesseraName=>eval("
                     "tesseraName);"));
    for (const std::size_t at : function.returns) edits.add(at, " tesseraFrame.result=");
    edits.add(function.close, "}finally{tesseraLeave(tesseraFrame)}");
  }
  return edits.applied_to(source);
}

std::string names_to_trace(std::string_view source) {
  return spaced(names_in(code_only(source, Literals::kAlsoTemplatesAndPatterns)));
}

}  // namespace tessera::judge
