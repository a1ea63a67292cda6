// Vector helpers for the other kernel parts.

#undef TESSERA_UNROLL
#if HWY_TARGET == HWY_EMU128 || !defined(NDEBUG)
#define TESSERA_UNROLL( \
    times)  // Unrolling emulated or instrumented vectors only slows the compiler.
#else
#define TESSERA_UNROLL(times) HWY_UNROLL(times)
#endif

namespace tessera::slide::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

using Bytes = hn::CappedTag<std::uint8_t, kLanes>;
using Vector = hn::Vec<Bytes>;
using Mask = hn::Mask<Bytes>;
constexpr Bytes kBytes;
constexpr hn::RebindToSigned<Bytes> kSignedBytes;
constexpr hn::Repartition<std::uint16_t, Bytes> kShorts;
// A vector holds this many lanes of a slice. Loops over lanes step by it.
constexpr int kWidth = static_cast<int>(hn::MaxLanes(kBytes));
// Table look-ups stay within blocks of this many lanes.
constexpr int kBlock = 16;

// std::array's constructor lacks the target attribute that a NEON vector's needs.
template <typename Element, std::size_t kSize>
using Several = Element[kSize];  // NOLINT(modernize-avoid-c-arrays)

HWY_INLINE Vector load(const Slice& slice, int lane) {
  return hn::Load(kBytes, slice.data() + lane);
}

HWY_INLINE void store(Vector vector, Slice& slice, int lane) {
  hn::Store(vector, kBytes, slice.data() + lane);
}

HWY_INLINE Vector splat(int value) { return hn::Set(kBytes, static_cast<std::uint8_t>(value)); }

HWY_INLINE Mask is_zero(Vector vector) { return hn::Eq(vector, hn::Zero(kBytes)); }

// 0xFF, which is -1, where the lanes are equal.
HWY_INLINE Vector same(Vector a, Vector b) { return hn::VecFromMask(kBytes, hn::Eq(a, b)); }

// 0xFF in so many lanes, and 0 in the rest.
HWY_INLINE Vector first_lanes(int count) {
  return hn::VecFromMask(kBytes, hn::FirstN(kBytes, static_cast<std::size_t>(count)));
}

template <int kAmount>
HWY_INLINE Vector plus_if(Mask mask, Vector vector) {
#if HWY_TARGET <= HWY_AVX3
  return hn::IfThenElse(mask, hn::Add(vector, splat(kAmount)), vector);
#else
  return kAmount == 1 ? hn::Sub(vector, hn::VecFromMask(kBytes, mask))
                      : hn::Add(vector, hn::IfThenElseZero(mask, splat(kAmount)));
#endif
}

// Takes `yes` in the lanes where `flags` has this bit.
template <int kBit>
HWY_INLINE Vector if_bit(Vector flags, Vector yes, Vector no) {
#if HWY_TARGET == HWY_AVX2
  const auto sign = hn::BitCast(kSignedBytes, hn::ShiftLeft<7 - kBit>(hn::BitCast(kShorts, flags)));
  return hn::BitCast(kBytes, hn::IfNegativeThenElse(sign, hn::BitCast(kSignedBytes, yes),
                                                    hn::BitCast(kSignedBytes, no)));
#else
  return hn::IfThenElse(hn::TestBit(flags, splat(1 << kBit)), yes, no);
#endif
}

// The lanes, from `lane` on, that are not 0 in the vector.
HWY_INLINE LaneSet lanes_of(Vector vector, int lane) {
  std::array<std::uint8_t, sizeof(LaneSet)> bytes{};
  hn::StoreMaskBits(kBytes, hn::Not(is_zero(vector)), bytes.data());
  LaneSet lanes = 0;
  for (std::size_t i = 0; i < kWidth / 8; ++i) lanes |= LaneSet{bytes[i]} << (8 * i);
  return lanes << lane;
}

// Adds each byte to its lane's total.
HWY_INLINE void add_to(PerLane<std::uint16_t>& totals, Vector vector, int lane) {
  const hn::Half<Bytes> half;
  std::uint16_t* low = totals.data() + lane;
  std::uint16_t* high = low + kWidth / 2;
  hn::StoreU(hn::Add(hn::LoadU(kShorts, low), hn::PromoteTo(kShorts, hn::LowerHalf(half, vector))),
             kShorts, low);
  hn::StoreU(hn::Add(hn::LoadU(kShorts, high), hn::PromoteTo(kShorts, hn::UpperHalf(half, vector))),
             kShorts, high);
}

}  // namespace
}  // namespace tessera::slide::HWY_NAMESPACE
