// Compiles the kernel's parts once for each instruction set.
#include "slide/kernel.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "base/bits.hpp"
#include "base/random.hpp"
#include "base/simd_targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "slide/kernel.cpp"
#include <hwy/foreach_target.h>  // Must come before highway.h.
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
// clang-format off: each part builds on the first.
#include "slide/kernel_lanes.inc"
#include "slide/kernel_move.inc"
#include "slide/kernel_inspect.inc"
#include "slide/kernel_foresee.inc"
#include "slide/kernel_gather.inc"
#include "slide/kernel_digest.inc"
// clang-format on
HWY_AFTER_NAMESPACE();

namespace tessera::slide::HWY_NAMESPACE {
#if TESSERA_DISPATCH && HWY_TARGET == HWY_AVX3
constexpr const Kernel* kNarrower = &N_AVX2::kKernel;
#else
constexpr const Kernel* kNarrower = nullptr;
#endif
constexpr Kernel kKernel = {move,
                            count_stranded,
                            foresee_stranded,
                            at_most,
                            with_equal_neighbours,
                            outline,
                            append,
                            copy,
                            fingerprint,
                            weigh,
                            kNarrower};
}  // namespace tessera::slide::HWY_NAMESPACE

#if HWY_ONCE
const tessera::slide::Kernel& tessera::slide::kernel_for(InstructionSet set) {
  return TESSERA_FOR_SET(set, kKernel);
}
#endif
