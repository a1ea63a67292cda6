// Rows of 0s and 1s to bits, in vector instructions.
#pragma once

#include <cstddef>
#include <string_view>

#include "base/bits.hpp"
#include "base/simd.hpp"

namespace tessera::read {

// Appends a bit for each character, 64 at a time, while all 64 are `zero` or `one`. Returns how
// many.
using PackKernel = std::size_t (*)(std::string_view text, char zero, char one, BitString& bits);

PackKernel pack_kernel_for(InstructionSet set);

}  // namespace tessera::read
