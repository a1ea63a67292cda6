// Transposing a pair, and looking one move ahead without making that move.

namespace tessera::slide::HWY_NAMESPACE {
namespace {

// Four rounds of interleaving row i with row i + 8 transpose a 16x16 block.
HWY_INLINE void transpose_block(const Row* from, Row* to) {
  for (int side = 0; side < 2; side += kSidesAtOnce) {
    // Two rounds at a time involve only four rows, which fit in registers.
    std::array<Row, kStripWidth> halfway;
    const auto two_rounds = [side](const Row* source, Row* target) HWY_ATTR {
      TESSERA_UNROLL
      for (std::size_t i = 0; i < 4; ++i) {
        const Vector a = load(source[i], side);
        const Vector b = load(source[i + 4], side);
        const Vector c = load(source[i + 8], side);
        const Vector d = load(source[i + 12], side);
        const Vector ac_low = hn::InterleaveLower(kBytes, a, c);
        const Vector ac_high = hn::InterleaveUpper(kBytes, a, c);
        const Vector bd_low = hn::InterleaveLower(kBytes, b, d);
        const Vector bd_high = hn::InterleaveUpper(kBytes, b, d);
        store(hn::InterleaveLower(kBytes, ac_low, bd_low), target[4 * i], side);
        store(hn::InterleaveUpper(kBytes, ac_low, bd_low), target[4 * i + 1], side);
        store(hn::InterleaveLower(kBytes, ac_high, bd_high), target[4 * i + 2], side);
        store(hn::InterleaveUpper(kBytes, ac_high, bd_high), target[4 * i + 3], side);
      }
    };
    two_rounds(from, halfway.data());
    two_rounds(halfway.data(), to);
  }
}

// Counts, for each side, the tiles of `level` that a vertical move would leave unmerged. Within a
// run every other tile opens a pair, so that is twice the openers less the tiles.
template <bool kPacked>
HWY_INLINE std::array<int, 2> count_stranded(const Pair& pair, int level) {
  std::array<int, 2> stranded{};
  const Vector wanted = splat(level);
  const Vector zero = hn::Zero(kBytes);
  for_each_strip(pair, [&](const Row* rows, int height) HWY_ATTR {
    for (int side = 0; side < 2; side += kSidesAtOnce) {
      Vector open = zero;
      Vector openers = zero;
      Vector tiles = zero;
      for (const Row* group = rows; group != rows + height; group += kHeightStep) {
        TESSERA_UNROLL
        for (int row = 0; row < kHeightStep; ++row) {
          const Vector cell = load(group[row], side);
          const Vector matches = same(cell, wanted);
          const Vector opens = hn::AndNot(open, matches);
          open = kPacked ? opens : hn::Or(opens, hn::And(open, same(cell, zero)));
          openers = hn::Sub(openers, opens);
          tiles = hn::Sub(tiles, matches);
        }
      }
      add_lanes(hn::Sub(hn::Add(openers, openers), tiles), side, stranded);
    }
  });
  return stranded;
}

Stranded turn(const Row* rows, const Moved& moved, int level, Row* to) {
  const Layout turned = moved.turned_layout;
  for (int band = 0; band < turned.strips(); ++band) {
    for (int strip = 0; strip * kStripWidth < turned.height(band); ++strip) {
      Row* block = to + turned.start(band) + std::ptrdiff_t{strip} * kStripWidth;
      if (band * kStripWidth < moved.layout.height(strip)) {
        transpose_block(rows + moved.layout.start(strip) + std::ptrdiff_t{band} * kStripWidth,
                        block);
      } else {
        std::fill_n(block, kStripWidth, Row{});
      }
    }
  }
  if (level <= 0) return {};
  const std::array<int, 2> along = count_stranded<true>({rows, moved.layout}, level);
  return {along, count_stranded<false>({to, turned}, level)};
}

}  // namespace
}  // namespace tessera::slide::HWY_NAMESPACE
