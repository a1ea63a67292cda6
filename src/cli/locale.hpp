// The language of the program's messages, which is chosen once.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/message.hpp"

namespace tessera::cli {

// Chooses by --lang, wherever that stands, and takes it out of the arguments. It comes before the
// other flags because their help and their errors need it.
void choose_locale(std::vector<std::string_view>& arguments);

// Without --lang, from the environment as gettext reads it.
Locale locale();

inline std::string say(const Message& message) { return message.in(locale()); }

}  // namespace tessera::cli
