// Looking two moves ahead without making either: where the tiles of one level will stand.
//
// One pass along a line finds the place that each such tile has after the first move, and keeps a
// bit for each place modulo 16:
//
//     line 0   . T . . . . .
//     line 1   . T . . T . .     The T at 4 has no other beside it in its line, nor at its place
//     line 2   . . . T           in the next line that is so long. It is lonely.
//
// A lonely bit stands for at least one tile that the second move leaves unmerged. Places that share
// a bit only add neighbours, so the count is never too high.

namespace tessera::slide::HWY_NAMESPACE {
namespace {

using Places = hn::Vec<decltype(kShorts)>;  // Of half of a vector's lanes.

struct alignas(kBlock) ByteTable : std::array<std::uint8_t, kBlock> {};

// The low and the high bytes of a value for each index.
template <typename ValueOf>
constexpr std::array<ByteTable, 2> tables_of(ValueOf value_of) {
  std::array<ByteTable, 2> tables{};
  for (std::size_t index = 0; index < kBlock; ++index) {
    const auto value = static_cast<unsigned>(value_of(static_cast<int>(index)));
    tables[0][index] = static_cast<std::uint8_t>(value);
    tables[1][index] = static_cast<std::uint8_t>(value >> 8U);
  }
  return tables;
}

// By the index modulo 16, or 0 if it is 128 or more.
HWY_INLINE Vector look_up(const ByteTable& table, Vector index) {
#if !HWY_ARCH_X86 || HWY_TARGET == HWY_EMU128
  index = hn::And(index, splat(0x8F));
#endif
  return hn::TableLookupBytesOr0(hn::LoadDup128(kBytes, table.data()), index);
}

template <int kHalf>
HWY_INLINE Places joined(Vector low, Vector high) {
  return hn::BitCast(kShorts, kHalf == 0 ? hn::InterleaveLower(kBytes, low, high)
                                         : hn::InterleaveUpper(kBytes, low, high));
}

HWY_INLINE Vector plus_bits(Vector count, Places places) {
  return hn::SaturatedAdd(count, hn::PopulationCount(hn::BitCast(kBytes, places)));
}

struct Foreseen {
  Vector low;  // The places.
  Vector high;
  Vector length;
  Vector odd_runs;  // At least those that make or leave a wanted tile.
};

HWY_INLINE Foreseen foresee_line(const Slice* cell, std::ptrdiff_t step, int cells, int lane,
                                 int level) {
  const Vector wanted = splat(level);
  const auto too_low = hn::BitCast(kSignedBytes, splat(level - 2));
  // An index is 128 plus the place, and all its bits are flipped where a wanted tile comes to rest.
  static constexpr auto kBits = tables_of([](int flipped) { return 1 << (15 - flipped); });
  const Vector zero = hn::Zero(kBytes);
  Vector last = splat(UINT8_MAX);
  Vector is_held = zero;
  Foreseen line = {zero, zero, splat(128), zero};
  const auto put_down = [&](Vector tile, Vector where) HWY_ATTR {
    const Vector index = hn::Xor(line.length, hn::And(where, same(tile, wanted)));
    line = {hn::Or(line.low, look_up(kBits[0], index)), hn::Or(line.high, look_up(kBits[1], index)),
            hn::Sub(line.length, where), line.odd_runs};
  };
  for (; cells > 0; --cells, cell += step) {
    const Vector next = load(*cell, lane);
    const Vector empty = same(next, zero);
    const Vector equal = same(next, last);
    const Vector merges = hn::And(is_held, equal);
    const Mask matters = hn::RebindMask(kBytes, hn::Gt(hn::BitCast(kSignedBytes, next), too_low));
    line.odd_runs = hn::Sub(line.odd_runs, hn::IfThenElseZero(matters, hn::Xor(merges, equal)));
    put_down(hn::Sub(last, merges), hn::AndNot(empty, is_held));
    is_held = hn::Xor(merges, hn::Or(is_held, hn::Not(empty)));
    last = hn::Or(next, hn::And(empty, last));
  }
  put_down(last, is_held);
  line.length = hn::Sub(line.length, splat(128));
  return line;
}

// The lines after one of the two moves. A tile passes a line where that has a gap.
struct Side {
  [[nodiscard]] HWY_INLINE Vector lonely_across(int lines) const {
    Several<Places, Board::kMaxSide> unmet;
    Places seen = hn::Zero(kShorts);
    for (int line = 0; line < lines; ++line) {
      unmet[line] = hn::AndNot(seen, places[line]);
      seen = hn::Or(places[line], hn::And(seen, gaps[line]));
    }
    Vector lonely = hn::Zero(kBytes);
    seen = hn::Zero(kShorts);
    for (int line = lines; line-- > 0;) {
      lonely = plus_bits(lonely, hn::AndNot(seen, unmet[line]));
      seen = hn::Or(places[line], hn::And(seen, gaps[line]));
    }
    return lonely;
  }

  Several<Places, Board::kMaxSide> places;
  Several<Places, Board::kMaxSide> gaps;
};

// Half of a vector's lanes, since places take two bytes. Counts are kept for each of the two.
template <int kHalf>
struct Half {
  HWY_INLINE void add(int index, const Foreseen& line, Vector gap_count,
                      const std::array<ByteTable, 2>& gaps_at_end) {
    static constexpr auto kPowers = tables_of([](int count) { return 1 << count; });
    const Places places = joined<kHalf>(line.low, line.high);
    const Places beside = hn::Or(hn::Or(hn::ShiftLeft<1>(places), hn::ShiftRight<15>(places)),
                                 hn::Or(hn::ShiftRight<1>(places), hn::ShiftLeft<15>(places)));
    along = plus_bits(along, hn::AndNot(beside, places));
    const Vector many = hn::VecFromMask(kBytes, hn::Not(is_zero(hn::And(gap_count, splat(0xF0)))));
    const Places everywhere = joined<kHalf>(many, many);
    const Places power =
        joined<kHalf>(look_up(kPowers[0], gap_count), look_up(kPowers[1], gap_count));
    sides[0].places[index] = places;
    sides[0].gaps[index] = hn::Or(everywhere, joined<kHalf>(look_up(gaps_at_end[0], gap_count),
                                                            look_up(gaps_at_end[1], gap_count)));
    // The opposite move shifts the line by its gaps.
    sides[1].places[index] = hn::Or(hn::Mul(places, power), hn::MulHigh(places, power));
    sides[1].gaps[index] = hn::Or(everywhere, hn::Sub(power, hn::Set(kShorts, 1)));
  }

  HWY_INLINE void store_least(int lines, Vector odd_runs, std::uint16_t* least) const {
    const auto total = [](Vector counts) HWY_ATTR {
      const Places both = hn::BitCast(kShorts, counts);
      return hn::Add(hn::And(both, hn::Set(kShorts, UINT8_MAX)), hn::ShiftRight<8>(both));
    };
    const Places across =
        hn::Min(total(sides[0].lonely_across(lines)), total(sides[1].lonely_across(lines)));
    // The opposite move has the same tiles in the same order, but an odd run may put one of these
    // elsewhere, where it makes at most one more pair.
    const Places moved = joined<kHalf>(odd_runs, hn::Zero(kBytes));
    std::array<std::uint16_t, kWidth / 2> counts;
    hn::StoreU(hn::SaturatedSub(hn::Min(total(along), across), hn::Add(moved, moved)), kShorts,
               counts.data());
    for (std::ptrdiff_t block = 0; block < kWidth / kBlock; ++block)
      std::copy_n(counts.data() + 8 * block, 8, least + kBlock * block + std::ptrdiff_t{8} * kHalf);
  }

  Vector along;
  Several<Side, 2> sides;
};

void foresee_stranded(const Boards& boards, bool turned, int level, PerLane<std::uint16_t>& least) {
  const Outline outline = turned ? boards.outline().turned() : boards.outline();
  const int longest = outline.length(0);
  const auto gaps_at_end = tables_of([&](int count) {
    const std::uint64_t bits = low_bits(count) << ((longest - count + kBlock) % kBlock);
    return bits | bits >> 16U;
  });
  for (int lane = 0; lane < boards.count(); lane += kWidth) {
    Half<0> lower;
    Half<1> upper;
    Vector odd_runs = lower.along = upper.along = hn::Zero(kBytes);
    for (int index = 0; index < outline.lines(); ++index) {
      const Foreseen line =
          foresee_line(turned ? boards.line(0) + index : boards.line(index),
                       turned ? boards.pitch() : 1, outline.length(index), lane, level);
      odd_runs = hn::SaturatedAdd(odd_runs, line.odd_runs);
      const Vector gap_count = hn::Sub(splat(longest), line.length);
      lower.add(index, line, gap_count, gaps_at_end);
      upper.add(index, line, gap_count, gaps_at_end);
    }
    lower.store_least(outline.lines(), odd_runs, least.data() + lane);
    upper.store_least(outline.lines(), odd_runs, least.data() + lane);
  }
}

}  // namespace
}  // namespace tessera::slide::HWY_NAMESPACE
