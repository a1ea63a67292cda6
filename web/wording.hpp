#pragma once

#include "base/json.hpp"
#include "base/message.hpp"

namespace tessera {

// In both locales, since the page's may change while it shows.
inline void write_wording(JsonWriter& json, const Message& message) {
  json.object([&] {
    for (const Locale locale : {Locale::kEnglish, Locale::kKorean})
      json.member(locale_code(locale), message.in(locale));
  });
}

}  // namespace tessera
