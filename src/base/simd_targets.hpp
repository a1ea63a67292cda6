// Tells Highway which targets to compile. Include it before any Highway header.
#pragma once

#include "base/simd.hpp"

// The kernels need 16-byte vectors, so the fallback is EMU128, never SCALAR. The tests run it.
#define HWY_BROKEN_EMU128 0

#if defined(__x86_64__) && !defined(__AVX2__) && !defined(__SSSE3__)
#define TESSERA_DISPATCH 1
#define HWY_DISABLE_PCLMUL_AES
#define HWY_DISABLE_F16C
// SSE4, and what came after the first AVX-512, add nothing that the kernels use.
#define HWY_DISABLED_TARGETS ((HWY_AVX3 - 1) | HWY_SSE4)
#define TESSERA_FOR_SET(set, name)                              \
  ((set) == ::tessera::InstructionSet::kAvx512  ? N_AVX3::name  \
   : (set) == ::tessera::InstructionSet::kAvx2  ? N_AVX2::name  \
   : (set) == ::tessera::InstructionSet::kSsse3 ? N_SSSE3::name \
                                                : HWY_STATIC_DISPATCH(name))
#else
#define TESSERA_DISPATCH 0
#define HWY_COMPILE_ONLY_STATIC
// Scalable vectors cannot be put in arrays, and every CPU with SVE has NEON.
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
#define TESSERA_FOR_SET(set, name) (static_cast<void>(set), HWY_STATIC_DISPATCH(name))
#endif
