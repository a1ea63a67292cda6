#include "cli/locale.hpp"

#include <optional>

#include "base/environment.hpp"
#include "base/error.hpp"
#include "cli/terminal.hpp"
#include "messages/cli.hpp"

namespace tessera::cli {
namespace {

std::optional<Locale> chosen;

// Of a name such as ko_KR.UTF-8; nothing if Tessera does not speak it.
std::optional<Locale> locale_named(std::string_view name) {
  name = name.substr(0, name.find_first_of("_.-@"));
  if (name == "ko") return Locale::kKorean;
  if (name == "en" || name == "C" || name == "POSIX") return Locale::kEnglish;
  return std::nullopt;
}

Locale from_environment() {
  std::string_view system;
  for (const char* variable : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
    if (system.empty()) system = environment(variable);
  }
  if (system.empty()) system = system_language();
  // LANGUAGE lists preferences, but the C locale, which scripts ask for, overrules it.
  const std::string_view preferred = environment("LANGUAGE");
  const bool follows_list = !preferred.empty() && system != "C" && system != "POSIX";
  for (const std::string_view name : split(follows_list ? preferred : system, ':')) {
    if (const std::optional<Locale> spoken = locale_named(name)) return *spoken;
  }
  return Locale::kEnglish;
}

}  // namespace

void choose_locale(std::vector<std::string_view>& arguments) {
  constexpr std::string_view kJoined = "--lang=";
  for (auto at = arguments.begin(); at != arguments.end() && *at != "--";) {
    const bool joined = at->starts_with(kJoined);
    if (!joined && *at != "--lang") {
      ++at;
      continue;
    }
    if (!joined && at + 1 == arguments.end()) throw Error(msg::takes_one_value(*at));
    const std::string_view name = joined ? at->substr(kJoined.size()) : at[1];
    if (name != "en" && name != "ko") throw Error(msg::bad_lang(printable(name, 40)));
    chosen = locale_named(name);
    at = arguments.erase(at, at + (joined ? 1 : 2));
  }
}

Locale locale() {
  if (chosen) return *chosen;
  static const Locale usual = from_environment();
  return usual;
}

}  // namespace tessera::cli
