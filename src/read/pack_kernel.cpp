#include "read/pack_kernel.hpp"

#include <array>
#include <cstring>

#include "base/simd_targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "read/pack_kernel.cpp"
#include <hwy/foreach_target.h>  // Must come before highway.h.
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace tessera::read::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

std::size_t pack(std::string_view text, char zero, char one, BitString& bits) {
  const hn::CappedTag<std::uint8_t, 32> bytes;  // Wider vectors lower some processors' clocks.
  const auto zeros = hn::Set(bytes, static_cast<std::uint8_t>(zero));
  const auto ones = hn::Set(bytes, static_cast<std::uint8_t>(one));
  std::size_t at = 0;
  for (; at + 64 <= text.size(); at += 64) {
    std::uint64_t word = 0;
    for (std::size_t i = 0; i < 64; i += hn::Lanes(bytes)) {
      const auto cells = hn::LoadU(bytes, reinterpret_cast<const std::uint8_t*>(&text[at + i]));
      const auto is_one = hn::Eq(cells, ones);
      if (!hn::AllTrue(bytes, hn::Or(is_one, hn::Eq(cells, zeros)))) return at;
      std::array<std::uint8_t, 8> mask{};  // A mask's store may write eight bytes.
      hn::StoreMaskBits(bytes, is_one, mask.data());
      std::uint32_t part = 0;
      std::memcpy(&part, mask.data(), hn::Lanes(bytes) / 8);
      word |= std::uint64_t{part} << i;
    }
    bits.append(word, 64);
  }
  return at;
}

constexpr PackKernel kPack = pack;

}  // namespace
}  // namespace tessera::read::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
tessera::read::PackKernel tessera::read::pack_kernel_for(InstructionSet set) {
  return TESSERA_FOR_SET(set, kPack);
}
#endif
