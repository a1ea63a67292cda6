#include "judge/source/tracing.hpp"

#include <algorithm>

#include "judge/source/code.hpp"
#include "judge/source/functions.hpp"

namespace tessera::judge {
namespace {

// "Board b, int n" gives "const void* tessera_at_b = &b;".
std::string address_variables(std::string_view parameters) {
  std::string variables;
  const std::string list = replaced(replaced(concat(parameters, ','), "<", "{"), ">", "}");
  for (std::size_t start = 0, end = 0; (end = find_outside_brackets(list, ",", start)) != kNowhere;
       start = end + 1) {
    const std::string_view whole = std::string_view(list).substr(start, end - start);
    const std::string_view parameter = trimmed(whole.substr(0, whole.find('=')), kWhiteSpace);
    const std::string_view name = last_word(parameter);
    const std::string_view type =
        trimmed(parameter.substr(0, parameter.size() - name.size()), kWhiteSpace);
    const bool may_be_a_struct =
        type.ends_with('}') ||
        (!last_word(type).empty() &&
         !has_word("const struct int long short char bool signed unsigned", last_word(type)));
    if (may_be_a_struct && !name.empty() && !is_digit(name[0]))
      variables += concat("const void* ", kAddressPrefix, name, " = &", name, ';');
  }
  return variables;
}

// "puts(a)" becomes "(tessera_printing(__LINE__), puts(a))".
void mark_prints(std::string_view code, std::string_view name, Insertions& edits) {
  const bool is_stream = name == "cout";
  for (const std::size_t at : find_words(code, name)) {
    const std::size_t end = at + name.size();
    const std::size_t start = code.substr(0, at).ends_with("std::") ? at - 5 : at;
    const bool declares = last_word(trimmed(code.substr(0, start))) == "int";
    if (declares || !trimmed(code.substr(end), kWhiteSpace).starts_with(is_stream ? "<<" : "("))
      continue;
    const std::string flush =
        is_stream ? concat(code.substr(start, end - start), ".flush(), ") : "";
    // The call goes round the whole of a function's call, since its name may be overloaded.
    const std::size_t close =
        is_stream ? end : find_outside_brackets(code, ")", code.find('(', end) + 1);
    if (close == kNowhere) continue;
    edits.add(start, concat('(', flush, "tessera_printing(__LINE__), "));
    edits.add(close, ")");
  }
}

}  // namespace

std::vector<std::size_t> value_returns(std::string_view code) {
  constexpr std::string_view kKeyword = "return";
  std::vector<std::size_t> places = find_words(code, kKeyword);
  for (std::size_t& at : places) at += kKeyword.size();
  std::erase_if(places, [&](std::size_t at) {
    return trimmed(code.substr(at), kWhiteSpace).starts_with(';');
  });
  return places;
}

std::string_view returned_name(std::string_view code, std::size_t at) {
  const std::string_view name = word_after(code, at);
  const std::size_t end = code.find(';', at);
  return !name.empty() && !is_digit(name[0]) && trimmed(code.substr(at, end - at)) == name ? name
                                                                                           : "";
}

std::string native_source_for_tracing(const std::string& source, Hooks hooks) {
  const std::string code = code_only(source);
  const std::vector<Function> functions =
      hooks == Hooks::kInserted ? find_functions(code) : std::vector<Function>();
  const auto is_hooked = [](const Function& function) {
    return !function.name.empty() && !has_word(function.modifiers, "constexpr");
  };
  Insertions edits;
  for (const Function& function : functions) {
    if (!is_hooked(function)) continue;
    edits.add(function.open + 1,
              concat(address_variables(function.parameters),
                     "tessera_depth tessera_frame __attribute__((cleanup(tessera_unwind))) = "
                     "tessera_enter(",
                     function.open, ", __builtin_frame_address(0));"));
    edits.add(function.close, ";tessera_leave(&tessera_frame);");
  }
  for (const std::size_t at : value_returns(code)) {
    const std::string_view name = returned_name(code, at);
    if (name.empty() || name == "NULL" || name == "nullptr") continue;
    const auto inner = std::find_if(functions.rbegin(), functions.rend(), [&](const Function& one) {
      return one.open < at && at < one.close;
    });
    // After a comma the variable is copied and not moved, so it keeps its value to the end.
    edits.add(at, inner != functions.rend() && is_hooked(*inner) ? " tessera_leave(&tessera_frame),"
                                                                 : " (void)0,");
  }
  for (const std::string_view name : {"cout", "printf", "puts", "putchar"})
    mark_prints(code, name, edits);
  return edits.applied_to(source);
}

}  // namespace tessera::judge
