// Limits that this machine sets and the judge cannot raise. A program that fails under one of them
// may be right, so its failure is an error and no verdict.
#pragma once

#include <cstdint>
#include <optional>

#include "judge/core/executor.hpp"

namespace tessera::judge {

// Too little memory, or too few processes, files or seconds. `reserve_mib` is the address space
// that the runtime takes beside the program's own.
std::optional<Message> resource_shortfall(const Limits& limits, std::uint64_t reserve_mib);

// Less stack than a judge gives.
std::optional<Message> stack_shortfall();

}  // namespace tessera::judge
