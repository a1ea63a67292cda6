#include "judge/source/calls.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "judge/source/code.hpp"

namespace tessera::judge {

std::vector<std::string> arguments_in(const std::string& list) {
  std::vector<std::string> arguments;
  const std::string code = code_only(list);
  for (std::size_t start = 1, end = 0;
       (end = find_outside_brackets(code, ",]", start)) != kNowhere && end > start; start = end + 1)
    arguments.push_back(list.substr(start, end - start));
  return arguments;
}

std::string with_braces(const std::string& json) {
  const std::string code = code_only(json);
  std::string text = json;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (code[at] == '[' || code[at] == ']') text[at] = code[at] == '[' ? '{' : '}';
  }
  return text;
}

std::string call_of(std::string_view callee, const std::vector<std::string>& arguments,
                    const std::function<std::string(const std::string&)>& written) {
  std::string call = concat(callee, '(');
  for (const std::string& json : arguments)
    call += concat(&json == arguments.data() ? "" : ", ", written(json));
  return call + ')';
}

std::string plain_call(const std::vector<std::string>& arguments) {
  return call_of("solution", arguments, [](const std::string& json) { return json; });
}

std::string python_call(const std::vector<std::string>& arguments) {
  return call_of("solution", arguments, [](std::string json) {
    for (const auto& [word, own] :
         {std::pair("true", "True"), {"false", "False"}, {"null", "None"}}) {
      const std::string code = code_only(json);
      for (std::size_t at = find_word(code, word); at != kNowhere;
           at = find_word(code, word, at + 1))
        json.replace(at, std::string_view(own).size(), own);
    }
    return json;
  });
}

std::string c_call(const std::vector<std::string>& arguments) {
  return call_of("solution", arguments, [](const std::string& json) {
    const auto count = [&](std::string_view text, char c) {
      return std::count(text.begin(), text.end(), c);
    };
    const auto columns = count(std::string_view(json).substr(0, json.find(']')), ',') + 1;
    const std::string items = replaced(with_braces(json), "{", "(int[]){");
    if (depth_of(json) < 2) return depth_of(json) == 0 ? json : concat(items, ", ", columns);
    return concat("(int*", items.substr(4), ", ", count(json, '[') - 1, ", ", columns);
  });
}

std::string cpp_call(const std::vector<std::string>& arguments) {
  return call_of("solution", arguments, with_braces);
}

}  // namespace tessera::judge
