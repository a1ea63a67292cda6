#include "judge/languages/language.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/platform.hpp"
#include "messages/host.hpp"

namespace tessera::judge {

const std::vector<Language>& languages() {
  static const std::vector<Language> kAll = {python(),     cpp(),    c(),      java(),
                                             javascript(), csharp(), kotlin(), rust()};
  return kAll;
}

const Language* find_language(std::string_view name) {
  const std::string written(name.substr(std::min(name.rfind('.'), name.size())));
  for (const std::string& extension :
       {written, lower_case(written)}) {  // .C is C++, but .PY is Python.
    for (const Language& language : languages()) {
      const auto& known = language.extensions;
      if (std::find(known.begin(), known.end(), extension) != known.end()) return &language;
    }
  }
  return nullptr;
}

const Language& language_of(const Submission& submission) {
  if (const Language* language = find_language(submission.name + submission.extension))
    return *language;
  Messages usual;
  for (const Language& language : languages()) usual.push_back(Message::of(language.extensions[0]));
  throw Error(msg::unknown_language(submission.name, Message::joined(usual, ", ")));
}

std::string require(const Tool& tool, const FindTool& find) {
  for (const std::string_view name : tool.names) {
    if (std::optional<std::string> path = find(name)) return *path;
  }
  throw Error(kOnWindows ? msg::tool_missing_on_windows(tool.names[0], tool.winget)
                         : msg::tool_missing(tool.names[0], tool.package));
}

Arguments tools_for(const Submission& submission, const FindTool& find) {
  const Language& language = language_of(submission);
  if (submission.is_function && !language.calls_functions)
    throw Error(msg::cannot_call(submission.name));
  Arguments paths;
  for (Tool tool : language.tools) {
    std::stable_partition(tool.names.begin(), tool.names.end(),
                          [&](std::string_view name) { return name == submission.dialect; });
    paths.push_back(require(tool, find));
  }
  return paths;
}

}  // namespace tessera::judge
