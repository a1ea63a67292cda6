#pragma once

#include <optional>
#include <string_view>

#include "judge/core/executor.hpp"
#include "judge/core/finding.hpp"

namespace tessera::judge {

// The innermost line of the user's own, and the calls that led there. Nothing if no frame is the
// user's. `cause` is said if the language gave no error.
std::optional<Finding> crash_finding(const Crash& crash, const Message& cause,
                                     std::string_view source);

}  // namespace tessera::judge
