// The page, as the judge's worker sees it. web/src/check/protocol.d.ts has what passes between
// them.
#pragma once

#include "base/json.hpp"

namespace tessera::judge {

void post_to_page(const std::string& json);

// Sends an object, whose members `write` gives.
template <typename Write>
void tell_page(const Write& write) {
  JsonWriter json;
  json.object([&] { write(json); });
  post_to_page(json.take());
}

// Suspends the judge until the page answers. If the page cannot, this never returns.
std::string await_page();

}  // namespace tessera::judge
