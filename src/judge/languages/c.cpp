// C.
#include <algorithm>

#include "assets/any_call_h.hpp"
#include "assets/driver_h.hpp"
#include "base/error.hpp"
#include "judge/languages/calls.hpp"
#include "judge/languages/native/native.hpp"
#include "judge/source/code.hpp"
#include "messages/host.hpp"

namespace tessera::judge {
namespace {

// A parameter or a result, such as `const int rows[][2]`.
struct Declaration {
  explicit Declaration(const std::string& text) {
    const std::string head = replaced(text.substr(0, text.find('[')), "const ", "");
    name = last_word(trimmed(head, kWhiteSpace));
    type = trimmed(head.substr(0, std::min(head.find('*'), head.rfind(name))), kWhiteSpace);
    is_text = has_word(type, "char");
    pointers = static_cast<std::size_t>(std::count(head.begin(), head.end(), '*'));
    brackets = static_cast<std::size_t>(std::count(text.begin(), text.end(), '['));
    if (brackets > 0) widths = text.substr(text.find(']') + 1);
  }

  // How deep its lists are. A string is none.
  [[nodiscard]] std::size_t lists() const {
    return pointers + brackets - (is_text && pointers + brackets > 0 ? 1 : 0);
  }
  // On Programmers, a list is followed by its length, and a table by its rows and columns.
  [[nodiscard]] bool is_a_length() const {
    return pointers + brackets == 0 && (type == "size_t" || name.ends_with("_len") ||
                                        name.ends_with("_rows") || name.ends_with("_cols"));
  }

  std::string name;
  std::string type;    // Of the innermost items.
  std::string widths;  // The brackets after the first.
  std::size_t pointers = 0;
  std::size_t brackets = 0;
  bool is_text = false;
};

// Each parameter that takes an argument, with how many lengths follow it.
using Parameters = std::vector<std::pair<Declaration, std::size_t>>;

Parameters parameters_of(const Signature& signature) {
  Parameters parameters;
  for (const std::string& text : signature) {
    const Declaration one(text);
    if (one.is_a_length() && !parameters.empty() &&
        parameters.back().second < parameters.back().first.lists()) {
      ++parameters.back().second;
    } else {
      parameters.emplace_back(one, 0);
    }
  }
  return parameters;
}

// [[1],[2]] becomes (int*[]){(int[]){1},(int[]){2}}, or (int[][1]){{1},{2}}.
std::string c_literal(const std::string& json, const Declaration& as, std::size_t lists) {
  if (lists == 0 || depth_of(json) == 0) return json;
  if (!as.widths.empty()) return concat('(', as.type, "[]", as.widths, ')', with_braces(json));
  const std::string items = call_of(
      "", arguments_in(json), [&](const auto& item) { return c_literal(item, as, lists - 1); },
      ",");
  return concat('(', as.type, std::string(lists - (as.is_text ? 0 : 1), '*'), "[]){",
                items.substr(1, items.size() - 2), '}');
}

std::string c_call(const Parameters& parameters, const std::vector<std::string>& arguments) {
  std::size_t index = 0;
  return call_of("solution", arguments, [&](std::string json) {
    if (index == parameters.size()) return json;
    const auto& [declared, lengths] = parameters[index++];
    std::string text = c_literal(json, declared, declared.lists());
    for (std::size_t i = 0; i < lengths; ++i) {
      const std::vector<std::string> items = arguments_in(json);
      text += concat(", ", items.size());
      if (!items.empty()) json = items[0];
    }
    return text;
  });
}

// Statements that fill a variable from its JSON.
std::string filling(const std::string& target, const std::string& json, const Declaration& as,
                    std::size_t level = 0) {
  const bool is_made = level == 0 || level >= as.brackets;  // Inner brackets are part of the outer.
  if (level == as.lists()) {
    if (as.is_text && !is_made) return concat("__builtin_strcpy(", target, ", ", json, ".text);\n");
    const bool is_real = contains_any(as.type, {"double", "float"});
    return concat(target, " = ", json,
                  !as.is_text                     ? (is_real ? ".real" : ".integer")
                  : as.pointers + as.brackets > 0 ? ".text"
                                                  : ".text[0]",
                  ";\n");
  }
  const std::string i = concat("tessera_i", level);
  return concat(
      is_made ? concat(target, " = __builtin_calloc(", json, ".length, sizeof *", target, ");\n")
              : "",
      "for (size_t ", i, " = 0; ", i, " < ", json, ".length; ++", i, ") {\n",
      filling(concat(target, '[', i, ']'), concat(json, ".items[", i, ']'), as, level + 1), "}\n");
}

// Statements that write a value as JSON, with as many items as `shape` has.
std::string writing(const std::string& value, const std::string& shape, std::size_t lists) {
  if (lists == 0) return concat("TESSERA_PUT(", value, ");\n");
  const std::string i = concat("tessera_i", lists);
  return concat("tessera_add('[');\nfor (size_t ", i, " = 0; ", i, " < ", shape, ".length; ++", i,
                ") {\nif (", i, ") tessera_add(',');\nif (!", value,
                ") tessera_give_up(\"error\", \"solution returned NULL\");\n",
                writing(concat(value, '[', i, ']'), concat(shape, ".items[", i, ']'), lists - 1),
                "}\ntessera_add(']');\n");
}

std::string main_for_any(const Parameters& parameters, const Declaration& result) {
  std::string code = concat(
      "signed main(void) {\nconst struct tessera_json tessera_all = tessera_read('[');\n"
      "const struct tessera_json tessera_shape = tessera_read(tessera_next_byte());\n"
      "tessera_require(tessera_all.length == ",
      parameters.size(), ");\n");
  std::vector<std::string> arguments;
  for (std::size_t index = 0; index < parameters.size(); ++index) {
    const auto& [declared, lengths] = parameters[index];
    const std::string name = arguments.emplace_back(concat("tessera_", index));
    const std::string json = concat("tessera_all.items[", index, ']');
    const std::size_t depth = declared.lists() + (declared.is_text ? 1 : 0);
    code += concat("tessera_require(", json, ".depth == ", depth,
                   declared.lists() > 0 ? concat(" || ", json, ".depth < 0") : "", ");\n",
                   declared.type, std::string(declared.pointers, '*'),
                   declared.brackets > 0 ? " (*" : " (", name, ')', declared.widths, ";\n",
                   filling(name, json, declared));
    if (lengths > 0) arguments.push_back(json + ".length");
    if (lengths > 1) arguments.push_back(concat(json, ".length ? ", json, ".items->length : 0"));
  }
  return concat(code, "__auto_type tessera_result = ", call_of("solution", arguments), ";\n",
                writing("tessera_result", "tessera_shape", result.lists()),
                "return tessera_note(\"result\", tessera_text);\n}\n");
}

// What stands before the name of its first `solution`.
Declaration result_of(const std::string& source) {
  const std::string code = code_only(source);
  const std::string_view before =
      trimmed(std::string_view(code).substr(0, find_word(code, "solution")), kWhiteSpace);
  return Declaration(concat(before.substr(before.find_last_of(";}\n") + 1), " solution"));
}

// Its lists, with 0 for every other value, so that a program cannot read the answer there.
std::string shape_of(const std::string& json) {
  if (!json.starts_with('[')) return "0";
  const std::string items = call_of("", arguments_in(json), shape_of, ",");
  return concat('[', items.substr(1, items.size() - 2), ']');
}

std::string c_main(const std::vector<Parameter>& parameters) {
  std::string reads;
  std::string arguments;
  for (const auto& [name, dimensions] : parameters) {
    const std::string value = concat("tessera_", name);
    reads += concat("struct tessera_value ", value, " = tessera_read(", dimensions,
                    ");\ntessera_end_argument();\n");
    arguments +=
        concat(arguments.empty() ? "" : ", ", value, dimensions == 0 ? ".number" : ".items");
    if (dimensions >= 1) arguments += concat(", ", value, ".length");
    if (dimensions >= 2) arguments += concat(", ", value, ".inner_length");
  }
  return concat("int main(void) {\n", reads, "return tessera_note_result(solution(", arguments,
                "));\n}\n");
}

Runnable build_c(Workspace& work) {
  const Submission& submission = work.submission;
  const bool is_any = submission.has_own_signature();
  const std::vector<Signature> signatures = signatures_in(work.source());
  const Parameters parameters = parameters_of(signatures.empty() ? Signature() : signatures.back());
  const Declaration result = result_of(work.source());
  // Programmers reads as many items as the right answer has.
  const bool needs_shape = is_any && !signatures.empty() && result.lists() > 0;
  if (needs_shape && !submission.answer_to) throw Error(msg::list_has_no_length(submission.name));
  work.put("driver.h", is_any ? assets::any_call_h : assets::driver_h);
  Runnable runnable = build_native(
      work,
      {.extension = ".c",
       .standards = {{"gnu11", "C11"}, {"gnu2x", "C23"}, {"gnu99", "C99"}},
       .before_solution = "#include \"driver.h\"\n",
       .main = is_any ? main_for_any(parameters, result) : c_main(submission.parameters),
       .call = [parameters](const auto& arguments) { return c_call(parameters, arguments); }});
  if (needs_shape) {
    runnable.drivers_input = [&submission](const Input& input) {
      return concat(trimmed(input, "\n"), '\n', shape_of(submission.answer_to(input)), '\n');
    };
    work.remark(msg::list_read_to_length());
  }
  return runnable;
}

}  // namespace

Language c() {
  return {.extensions = {".c"},
          .tools = {{{"gcc", "clang", "cc", "clang.wasm"}, "gcc", kMingwPackage}},
          .allowance = {.further_seconds = 0.8},
          .self_test = kNativeSelfTest,
          .build = build_c,
          .syntax = kNativeSyntax};
}

}  // namespace tessera::judge
