#include "fit/small_kernel.hpp"

#include <bit>
#include <cstring>

#include "base/simd_targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "fit/small_kernel.cpp"
#include <hwy/foreach_target.h>  // Must come before highway.h.
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace tessera::fit::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

constexpr std::uint64_t kSeed = std::uint64_t{1} << (8 * kSmallSeedColumn + kSmallSeedRow);
constexpr std::uint64_t kRowAbove = 0x0101010101010101;
constexpr std::uint64_t kLeftOfSeed = kRowAbove << 1U & (kSeed - 1);
constexpr std::uint64_t kEdge = 0xFF808080808080FF;
// Enough for any shape of six cells.
constexpr int kSteps = 5;
// Wider vectors lower some processors' clocks, which costs the scalar work more than they gain.
constexpr std::size_t kVectorBytes = 32;

void descend(std::uint8_t* columns, const std::uint8_t* row, std::size_t count) {
  const hn::CappedTag<std::uint8_t, kVectorBytes> bytes;
  for (std::size_t at = 0; at < count; at += hn::Lanes(bytes)) {
    const auto entering =
        hn::IfThenElseZero(hn::LoadMaskBits(bytes, row + at / 8), hn::Set(bytes, 0x80));
    hn::StoreU(hn::Or(hn::ShiftRight<1>(hn::LoadU(bytes, columns + at)), entering), bytes,
               columns + at);
  }
}

std::size_t gather(const std::uint64_t* seeds, std::size_t words, const std::uint8_t* columns,
                   int* seed_columns, std::uint64_t* windows) {
  // Going on past the last seed, and overwriting the excess, is cheaper than a mispredicted branch.
  constexpr std::size_t kSeedsAtOnce = 12;
  std::size_t count = 0;
  for (std::size_t word = 0; word < words; ++word) {
    std::uint64_t bits = seeds[word];
    const std::size_t end = count + static_cast<std::size_t>(std::popcount(bits));
    for (; count < end; count += kSeedsAtOnce) {
      for (std::size_t i = count; i < count + kSeedsAtOnce; ++i, bits &= bits - 1) {
        const int column = static_cast<int>(64 * word) + std::countr_zero(bits);
        seed_columns[i] = column;
        std::memcpy(&windows[i], columns + column, sizeof(std::uint64_t));
      }
    }
    count = end;
  }
  return count;
}

void flood(std::uint64_t* windows, std::size_t count) {
  const hn::CappedTag<std::uint64_t, kVectorBytes / 8> words;
  const auto zero = hn::Zero(words);
  for (std::size_t at = 0; at < count; at += hn::Lanes(words)) {
    const auto window = hn::LoadU(words, windows + at);
    // Leaving out the row above also keeps shifts from wrapping into the next column.
    const auto open = hn::AndNot(hn::Set(words, kRowAbove), window);
    auto shape = hn::Set(words, kSeed);
    auto before = shape;
    for (int step = 0; step <= kSteps; ++step) {
      before = shape;
      const auto vertical = hn::Or(hn::ShiftLeft<1>(shape), hn::ShiftRight<1>(shape));
      const auto horizontal = hn::Or(hn::ShiftLeft<8>(shape), hn::ShiftRight<8>(shape));
      shape = hn::And(open, hn::Or(hn::Or(shape, vertical), horizontal));
    }
    const auto above = hn::And(hn::ShiftRight<1>(shape), hn::Xor(window, open));
    const auto earlier = hn::Or(above, hn::And(shape, hn::Set(words, kLeftOfSeed)));
    const auto unfinished = hn::Or(hn::Xor(shape, before), hn::And(shape, hn::Set(words, kEdge)));
    const auto if_first =
        hn::IfThenElse(hn::Eq(unfinished, zero), shape, hn::Set(words, kNotSmall));
    hn::StoreU(hn::IfThenElse(hn::Eq(earlier, zero), if_first, hn::Set(words, kNotFirst)), words,
               windows + at);
  }
}

using Words = hn::CappedTag<std::uint64_t, kVectorBytes / 8>;
using Square = hn::Vec<Words>;

// One step in each direction within 8x8 cells, and then down each run, by a carry.
HWY_INLINE Square spread(Square shape, Square entering, Square open) {
  const Words words;
  const hn::Repartition<std::uint8_t, Words> bytes;
  const auto up = hn::AndNot(hn::Set(words, kRowAbove << 7U), hn::ShiftRight<1>(shape));
  const auto sideways = hn::Or(hn::ShiftLeft<8>(shape), hn::ShiftRight<8>(shape));
  shape = hn::And(open, hn::Or(hn::Or(shape, up), hn::Or(sideways, entering)));
  const auto carried =
      hn::BitCast(words, hn::Add(hn::BitCast(bytes, open), hn::BitCast(bytes, shape)));
  return hn::Or(shape, hn::AndNot(carried, open));
}

// A window is four squares: a and b above, c and d below. Each lane has a window of its own.
void flood_wide(WideWindow* windows, std::size_t count) {
  constexpr std::uint64_t kWideSeed = std::uint64_t{1} << (8 * kWideSeedColumn + kSmallSeedRow);
  constexpr int kStepsBetweenLooks = 3;
  const Words words;
  const auto zero = hn::Zero(words);
  const auto top = hn::Set(words, kRowAbove);
  const auto bottom = hn::Set(words, kRowAbove << 7U);
  for (std::size_t at = 0; at < count; at += hn::Lanes(words)) {
    Square all_a, all_b, open_c, open_d;  // NOLINT(readability-isolate-declaration)
    hn::LoadInterleaved4(words, windows[at].data(), all_a, all_b, open_c, open_d);
    const auto open_a = hn::AndNot(top, all_a);
    const auto open_b = hn::AndNot(top, all_b);
    auto a = hn::And(open_a, hn::Set(words, kWideSeed));
    auto b = zero;
    auto c = zero;
    auto d = zero;
    const auto down = [&](Square upper)
                          HWY_ATTR { return hn::ShiftRight<7>(hn::And(upper, bottom)); };
    const auto up = [&](Square lower) HWY_ATTR { return hn::ShiftLeft<7>(hn::And(lower, top)); };
    for (auto grown = a; !hn::AllTrue(words, hn::Eq(grown, zero));) {
      for (int step = 0; step < kStepsBetweenLooks; ++step) {
        const auto next_a = spread(a, hn::Or(hn::ShiftLeft<56>(b), up(c)), open_a);
        const auto next_b = spread(b, hn::Or(hn::ShiftRight<56>(a), up(d)), open_b);
        const auto next_c = spread(c, hn::Or(hn::ShiftLeft<56>(d), down(a)), open_c);
        const auto next_d = spread(d, hn::Or(hn::ShiftRight<56>(c), down(b)), open_d);
        grown = hn::Or(hn::Or(hn::Xor(a, next_a), hn::Xor(b, next_b)),
                       hn::Or(hn::Xor(c, next_c), hn::Xor(d, next_d)));
        a = next_a;
        b = next_b;
        c = next_c;
        d = next_d;
      }
    }
    const auto above = hn::And(
        top, hn::Or(hn::And(hn::ShiftRight<1>(a), all_a), hn::And(hn::ShiftRight<1>(b), all_b)));
    const auto earlier =
        hn::Or(above, hn::And(a, hn::Set(words, kRowAbove << 1U & (kWideSeed - 1))));
    const auto at_edge =
        hn::Or(hn::Or(hn::ShiftLeft<56>(hn::Or(a, c)), hn::ShiftRight<56>(hn::Or(b, d))),
               hn::And(bottom, hn::Or(c, d)));
    a = hn::IfThenElse(hn::Eq(at_edge, zero), a, hn::Set(words, kNotSmall));
    a = hn::IfThenElse(hn::Eq(earlier, zero), a, hn::Set(words, kNotFirst));
    hn::StoreInterleaved4(a, b, c, d, words, windows[at].data());
  }
}

constexpr SmallKernel kKernel = {descend, gather, flood, flood_wide};

}  // namespace
}  // namespace tessera::fit::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
const tessera::fit::SmallKernel& tessera::fit::small_kernel_for(InstructionSet set) {
  return TESSERA_FOR_SET(set, kKernel);
}
#endif
