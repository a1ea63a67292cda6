#include "judge/languages/calls.hpp"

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
    call += concat(&json == arguments.data() ? "" : ", ", written ? written(json) : json);
  return call + ')';
}

}  // namespace tessera::judge
