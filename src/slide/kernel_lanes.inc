// Vector helpers for the other kernel parts.

#undef TESSERA_UNROLL
#if HWY_TARGET == HWY_EMU128 || !defined(NDEBUG)
#define TESSERA_UNROLL  // Unrolling emulated or instrumented vectors only slows the compiler.
#else
#define TESSERA_UNROLL HWY_UNROLL(24)
#endif

namespace tessera::slide::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

using Bytes = hn::CappedTag<std::uint8_t, sizeof(Row)>;
using Block = hn::Full128<std::uint8_t>;
using Vector = hn::Vec<Bytes>;
constexpr Bytes kBytes;
constexpr Block kBlock;
// A vector holds both sides of a row, or one. Loops over sides step by this.
constexpr int kSidesAtOnce = static_cast<int>(hn::MaxLanes(kBytes)) / kStripWidth;

// std::array's constructor lacks the target attribute that a NEON vector's needs.
template <typename Element, std::size_t kSize>
using Several = Element[kSize];  // NOLINT(modernize-avoid-c-arrays)

HWY_INLINE const std::uint8_t* cells(const Row& row, int side) {
  return row.cells.data() + std::ptrdiff_t{side} * kStripWidth;
}

HWY_INLINE Vector load(const Row& row, int side) { return hn::Load(kBytes, cells(row, side)); }

HWY_INLINE void store(Vector vector, Row& row, int side) {
  hn::Store(vector, kBytes, row.cells.data() + std::ptrdiff_t{side} * kStripWidth);
}

HWY_INLINE Vector splat(int value) { return hn::Set(kBytes, static_cast<std::uint8_t>(value)); }

// 0xFF, which is -1, where the lanes are equal.
HWY_INLINE Vector same(Vector a, Vector b) { return hn::VecFromMask(kBytes, hn::Eq(a, b)); }

template <typename Tag>
HWY_INLINE bool any(Tag tag, hn::Vec<Tag> vector) {
  return !hn::AllTrue(tag, hn::Eq(vector, hn::Zero(tag)));
}

// Adds the lanes of each side that the vector holds to that side's total.
HWY_INLINE void add_lanes(Vector vector, int side, std::array<int, 2>& totals) {
  alignas(sizeof(Row)) std::array<std::uint64_t, 4> sums;
  hn::Store(hn::SumsOf8(vector), hn::Repartition<std::uint64_t, Bytes>(), sums.data());
  for (std::size_t i = 0; i < kSidesAtOnce; ++i) {
    totals[static_cast<std::size_t>(side) + i] += static_cast<int>(sums[2 * i] + sums[2 * i + 1]);
  }
}

template <typename Visit>
HWY_INLINE void for_each_strip(const Pair& pair, Visit visit) {
  for (int strip = 0; strip < pair.layout.strips(); ++strip) {
    visit(pair.rows + pair.layout.start(strip), pair.layout.height(strip));
  }
}

}  // namespace
}  // namespace tessera::slide::HWY_NAMESPACE
