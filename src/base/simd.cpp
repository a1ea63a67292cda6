#include "base/simd_targets.hpp"
// Highway comes after its settings.
#include <hwy/detect_targets.h>

#include <array>

#include "tessera/version.hpp"

namespace tessera {
namespace {

constexpr std::string_view baseline_name() {
#if HWY_STATIC_TARGET == HWY_EMU128
  return "portable C++";
#elif HWY_ARCH_WASM
  return "WebAssembly SIMD";
#elif HWY_ARCH_ARM
  return "NEON";
#elif HWY_ARCH_X86 && HWY_STATIC_TARGET <= HWY_AVX3
  return "AVX-512";
#elif defined(__AVX2__)
  return "AVX2";
#elif defined(__SSSE3__)
  return "SSSE3";
#elif HWY_ARCH_X86
  return "SSE2";
#else
  return "the compiler's baseline";
#endif
}

}  // namespace

std::span<const InstructionSet> runnable_instruction_sets() {
  static constexpr std::array kSets = {InstructionSet::kAvx512, InstructionSet::kAvx2,
                                       InstructionSet::kSsse3, InstructionSet::kBaseline};
  const std::span<const InstructionSet> sets(kSets.data(), kSets.size());
#if TESSERA_DISPATCH
  __builtin_cpu_init();  // A caller's static constructor may get here before the runtime's.
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
      __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("fma")) {
    const bool wide = __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512vl") &&
                      __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512bw");
    return sets.subspan(wide ? 0 : 1);
  }
  if (__builtin_cpu_supports("ssse3")) return sets.subspan(2);
#endif
  return sets.subspan(3);
}

std::string_view instruction_set() noexcept {
  const std::array<std::string_view, 4> names = {"AVX-512", "AVX2", "SSSE3", baseline_name()};
  return names[static_cast<std::size_t>(best_instruction_set())];
}

std::string_view version() noexcept { return TESSERA_VERSION; }

}  // namespace tessera
