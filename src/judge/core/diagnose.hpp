// Naming a program's mistake from its answers alone.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string_view>

#include "judge/core/runner.hpp"

namespace tessera::judge {

struct Diagnosis {
  std::string_view id;
  Messages evidence;
};

// The mistake whose model predicts every answer that the program has given, after it has also run
// inputs chosen to refute that: the aimed tests, inputs on which the models differ from each other,
// and inputs on which a second mistake would show. Nothing if `keep_going` ends the work.
std::optional<Diagnosis> diagnose(Runner& runner, std::uint64_t seed,
                                  const std::function<bool()>& keep_going);

}  // namespace tessera::judge
