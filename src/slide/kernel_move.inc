// A move: one pass merges and leaves gaps, and log N passes close them.

namespace tessera::slide::HWY_NAMESPACE {
namespace {

struct StripSummary {
  Row lengths;  // Tiles in each column.
  Row tops;     // The highest level in each column.
};

// Side 0 reads the strip downwards and side 1 upwards, which makes them opposite moves.
template <typename Tag>
HWY_INLINE auto load_both_ways(Tag tag, const std::uint8_t* down, const std::uint8_t* up,
                               int side) {
  if constexpr (hn::MaxLanes(Tag()) == sizeof(Row)) {
    return hn::Combine(tag, hn::Load(hn::Half<Tag>(), up), hn::Load(hn::Half<Tag>(), down));
  } else {
    return hn::Load(tag, side == 0 ? down : up);
  }
}

// Lifts by kStep rows each tile whose count of gaps above it has that bit. The counts need not
// travel with the tiles: a tile lifted by its count's low bits has passed no more gaps than that,
// so the count at its new row has the same high bits.
template <int kStep, std::size_t kRows>
HWY_INLINE void close_gaps(Several<Vector, kRows>& tiles, const Several<Vector, kRows>& gaps,
                           Vector most_gaps, std::size_t height) {
  // On a crowded board, no tile has far to go.
  if (kStep >= 8 && !any(kBytes, hn::SaturatedSub(most_gaps, splat(kStep - 1)))) return;
  TESSERA_UNROLL
  for (std::size_t row = kStep; row < height; ++row) {
    const Vector lifted = hn::IfThenElseZero(hn::TestBit(gaps[row], splat(kStep)), tiles[row]);
    tiles[row - kStep] = hn::Or(tiles[row - kStep], lifted);
    tiles[row] = hn::Xor(tiles[row], lifted);
  }
  if constexpr (std::size_t{2} * kStep < kRows)
    close_gaps<2 * kStep>(tiles, gaps, most_gaps, height);
}

// Pads with empty rows to a multiple of kStripWidth. kHeight is 0 for a tall strip, whose loops
// are not worth unrolling.
template <std::size_t kHeight>
HWY_NOINLINE void move_strip(const Row* from, int from_side, int strip_height, Row* to,
                             StripSummary& summary) {
  constexpr std::size_t kRows = kHeight == 0 ? std::size_t{kMaxStrips} * kStripWidth : kHeight;
  const std::size_t height = kHeight == 0 ? static_cast<std::size_t>(strip_height) : kHeight;
  const Vector zero = hn::Zero(kBytes);
  for (int side = 0; side < 2; side += kSidesAtOnce) {
    Several<Vector, kRows> tiles;
    Several<Vector, kRows> gaps;
    // Each column holds one tile back until the next shows whether they merge.
    Vector held =
        load_both_ways(kBytes, cells(from[0], from_side), cells(from[height - 1], from_side), side);
    Vector gap_count = zero;
    Vector top = zero;
    TESSERA_UNROLL
    for (std::size_t row = 0; row < height; ++row) {
      Vector placed = held;
      if (row + 1 < height) {
        const Vector next = load_both_ways(kBytes, cells(from[row + 1], from_side),
                                           cells(from[height - 2 - row], from_side), side);
        const Vector empty = same(next, zero);
        const Vector merges = same(next, held);
        placed = hn::AndNot(empty, hn::Sub(held, merges));
        held = hn::Or(hn::And(empty, held), hn::AndNot(merges, next));
      }
      tiles[row] = placed;
      gaps[row] = gap_count;
      gap_count = hn::Sub(gap_count, same(placed, zero));
      top = hn::Max(top, placed);
    }
    close_gaps<1>(tiles, gaps, hn::AndNot(same(top, zero), gap_count), height);
    TESSERA_UNROLL
    for (std::size_t row = 0; row < height; ++row) store(tiles[row], to[row], side);
    TESSERA_UNROLL
    for (std::size_t row = height; row % kStripWidth != 0; ++row) store(zero, to[row], side);

    store(hn::Sub(splat(static_cast<int>(height)), gap_count), summary.lengths, side);
    store(top, summary.tops, side);
  }
}

HWY_INLINE int greatest(hn::Vec<Block> lanes) {
  lanes = hn::Max(lanes, hn::ShiftRightBytes<8>(kBlock, lanes));
  lanes = hn::Max(lanes, hn::ShiftRightBytes<4>(kBlock, lanes));
  lanes = hn::Max(lanes, hn::ShiftRightBytes<2>(kBlock, lanes));
  return hn::GetLane(hn::Max(lanes, hn::ShiftRightBytes<1>(kBlock, lanes)));
}

// One more than the last column that has more than `row` tiles; 0 if there is none.
HWY_INLINE int width_at(hn::Vec<Block> lengths, int row) {
  const hn::RebindToSigned<Block> signed_block;
  const auto reaches = hn::Gt(hn::BitCast(signed_block, lengths),
                              hn::Set(signed_block, static_cast<std::int8_t>(row)));
  std::array<std::uint8_t, 8> bits{};
  hn::StoreMaskBits(signed_block, reaches, bits.data());
  return 32 - std::countl_zero(std::uint32_t{bits[0]} | std::uint32_t{bits[1]} << 8U);
}

void move(const Position& from, Row* to, Moved& moved) {
  static constexpr std::array kByHeight = {move_strip<4>,  move_strip<8>,  move_strip<12>,
                                           move_strip<16>, move_strip<20>, move_strip<0>};
  const Layout layout = from.pair.layout;
  // All strips first, so that one's latency hides behind the next one's work.
  std::array<StripSummary, kMaxStrips> summaries;
  for (int strip = 0; strip < layout.strips(); ++strip) {
    const int height = layout.height(strip);
    const auto variant = std::min(static_cast<std::size_t>(height / kHeightStep), kByHeight.size());
    kByHeight[variant - 1](from.pair.rows + layout.start(strip), from.side, height,
                           to + layout.start(strip), summaries[static_cast<std::size_t>(strip)]);
  }
  Layout upright(layout.pitch());
  Layout turned(layout.strips() * kStripWidth);
  auto tiles = hn::SumsOf8(hn::Zero(kBlock));
  auto tops = hn::Zero(kBlock);
  for (int strip = 0; strip < layout.strips(); ++strip) {
    const StripSummary& summary = summaries[static_cast<std::size_t>(strip)];
    const auto lengths = hn::Load(kBlock, cells(summary.lengths, 0));
    tiles = hn::Add(tiles, hn::SumsOf8(lengths));
    tops = hn::Max(tops, hn::Load(kBlock, cells(summary.tops, 0)));
    const int longest = greatest(lengths);
    upright.extend(strip, longest);
    for (int band = 0; band * kStripWidth < longest; ++band) {
      turned.extend(band, strip * kStripWidth + width_at(lengths, band * kStripWidth));
    }
  }
  moved.layout = upright;
  moved.turned_layout = turned;
  moved.tiles = static_cast<int>(hn::GetLane(hn::Add(tiles, hn::Shuffle01(tiles))));
  moved.top_level = greatest(tops);
}

}  // namespace
}  // namespace tessera::slide::HWY_NAMESPACE
