// Picks the instruction set at run time. Highway's own dispatch needs its shared library, which
// takes longer to load than a judge-sized puzzle takes to solve.
#pragma once

#include <cstdint>
#include <span>

namespace tessera {

enum class InstructionSet : std::uint8_t { kAvx512, kAvx2, kSsse3, kBaseline };

// The sets that this CPU can run, best first.
std::span<const InstructionSet> runnable_instruction_sets();

inline InstructionSet best_instruction_set() { return runnable_instruction_sets().front(); }

}  // namespace tessera
