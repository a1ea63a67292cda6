// Collecting the boards that go on into full vectors.

namespace tessera::slide::HWY_NAMESPACE {
namespace {

template <typename Tag>
HWY_INLINE int greatest(Tag tag, hn::Vec<Tag> lanes) {
  if constexpr (hn::MaxLanes(Tag()) > kBlock) {
    const hn::Half<Tag> half;
    return greatest(half, hn::Max(hn::LowerHalf(half, lanes), hn::UpperHalf(half, lanes)));
  } else {
    lanes = hn::Max(lanes, hn::ShiftRightBytes<8>(tag, lanes));
    lanes = hn::Max(lanes, hn::ShiftRightBytes<4>(tag, lanes));
    lanes = hn::Max(lanes, hn::ShiftRightBytes<2>(tag, lanes));
    return hn::GetLane(hn::Max(lanes, hn::ShiftRightBytes<1>(tag, lanes)));
  }
}

Outline outline(const Moved& moved, LaneSet lanes) {
  Slice wanted{};
  for_each_lane(lanes, [&](std::size_t lane) { wanted[lane] = UINT8_MAX; });
  const Boards& lengths = moved.lengths;
  Outline outline;
  for (int line = 0; line < lengths.outline().lines(); ++line) {
    Vector longest = hn::Zero(kBytes);
    for (int lane = 0; lane < lengths.count(); lane += kWidth)
      longest = hn::Max(longest, hn::And(load(*lengths.line(line), lane), load(wanted, lane)));
    outline.extend(line, greatest(kBytes, longest));
  }
  return outline;
}

// Writes one vector of every selected cell. pick(offset) gives the new boards' part of the cell
// that lies so many bytes into the sides, and 0 in the lanes of the `kept` boards before them.
template <typename Pick>
HWY_INLINE void copy_cells(const Selection& selection, int lane, int kept, Boards& to, Pick pick) {
  const Vector old = first_lanes(kept);
  const std::ptrdiff_t pitch = selection.sides[0]->pitch() * kLanes;
  const std::ptrdiff_t cell_step = selection.turned ? pitch : kLanes;
  const std::ptrdiff_t line_step = selection.turned ? kLanes : pitch;
  for (int line = 0; line < selection.outline.lines(); ++line) {
    std::ptrdiff_t offset = line * line_step;
    Slice* const end = to.line(line) + selection.outline.length(line);
    for (Slice* cell = to.line(line); cell != end; ++cell, offset += cell_step) {
      // Reading a page before writing it would take two faults.
      store(hn::Or(pick(offset), kept > 0 ? hn::And(old, load(*cell, lane)) : old), *cell, lane);
    }
  }
}

#if HWY_TARGET <= HWY_AVX3

// AVX-512 picks pairs of lanes from both sides at once. One pick serves the target's even lanes and
// one the odd, and each lane then takes its half of a pair.
struct Pick {
  HWY_INLINE Vector operator()(std::ptrdiff_t offset) const {
    const __m512i first = hn::Load(kBytes, starts[0] + offset).raw;
    const __m512i second = hn::Load(kBytes, starts[1] + offset).raw;
    const Vector even = {_mm512_permutex2var_epi16(first, pairs[0].raw, second)};
    const Vector odd = {_mm512_permutex2var_epi16(first, pairs[1].raw, second)};
    return hn::Or(hn::TableLookupBytesOr0(even, halves[0]),
                  hn::TableLookupBytesOr0(odd, halves[1]));
  }

  std::array<const std::uint8_t*, 2> starts;
  Several<Vector, 2> pairs;
  Several<Vector, 2> halves;  // 0xFF picks nothing.
};

// Fills the vector at `lane`, after its `kept` boards, and takes what it used out of `lanes`.
HWY_INLINE void gather(const Selection& selection, std::array<LaneSet, 2>& lanes, int lane,
                       int kept, Boards& to) {
  Slice sources{};
  auto target = static_cast<std::size_t>(kept);
  for (std::size_t side = 0; side < 2; ++side) {
    for (; lanes[side] != 0; lanes[side] &= lanes[side] - 1)
      sources[target++] = static_cast<std::uint8_t>(kLanes * static_cast<int>(side) +
                                                    std::countr_zero(lanes[side]));
  }
  const auto wanted = hn::BitCast(kShorts, load(sources, 0));
  const Vector own_pair = hn::And(hn::Iota(kBytes, 0), splat(kBlock - 2));
  const Vector half = hn::Or3(own_pair, hn::And(load(sources, 0), splat(1)), first_lanes(kept));
  const Vector odd_lanes = hn::BitCast(kBytes, hn::Set(kShorts, 0xFF00));
  copy_cells(selection, lane, kept, to,
             Pick{{selection.sides[0]->line(0)->data(), selection.sides[1]->line(0)->data()},
                  {hn::BitCast(kBytes, hn::ShiftRight<1>(wanted)),
                   hn::BitCast(kBytes, hn::ShiftRight<9>(wanted))},
                  {hn::Or(half, odd_lanes), hn::Or(half, hn::Not(odd_lanes))}});
}

#else

// Narrower sets pick only within a block. These are the blocks that one vector of the target takes
// its boards from, and which lanes of each.
constexpr std::size_t kMostBlocks = 2 * kLanes / kBlock;
struct Sources {
  std::size_t blocks = 0;
  std::array<const std::uint8_t*, kMostBlocks> starts;  // In the first cell.
  std::array<Slice, kMostBlocks> picks;                 // 0xFF picks nothing.
};

template <std::size_t kBlocks>
struct Pick {
  HWY_INLINE Vector operator()(std::ptrdiff_t offset) const {
    Vector tiles = hn::Zero(kBytes);
    TESSERA_UNROLL(8)
    for (std::size_t i = 0; i < kBlocks; ++i) {
      tiles = hn::Or(tiles,
                     hn::TableLookupBytesOr0(hn::LoadDup128(kBytes, starts[i] + offset), picks[i]));
    }
    return tiles;
  }

  std::array<const std::uint8_t*, kBlocks> starts;
  Several<Vector, kBlocks> picks;
};

template <std::size_t kBlocks>
HWY_NOINLINE void copy_blocks(const Selection& selection, const Sources& sources, int lane,
                              int kept, Boards& to) {
  Pick<kBlocks> pick;
  for (std::size_t i = 0; i < kBlocks; ++i) {
    pick.starts[i] = sources.starts[i];
    pick.picks[i] = load(sources.picks[i], 0);
  }
  copy_cells(selection, lane, kept, to, pick);
}

template <std::size_t... kLess>
constexpr auto copiers(std::index_sequence<kLess...> /*blocks*/) {
  return std::array{copy_blocks<kLess + 1>...};
}

HWY_INLINE void gather(const Selection& selection, std::array<LaneSet, 2>& lanes, int lane,
                       int kept, Boards& to) {
  static constexpr auto kByBlocks = copiers(std::make_index_sequence<kMostBlocks>());
  Sources sources;
  int target = kept;
  for (std::size_t side = 0; side < 2; ++side) {
    for (int block = -1; lanes[side] != 0 && target < kWidth; lanes[side] &= lanes[side] - 1) {
      const int source = std::countr_zero(lanes[side]);
      if (std::exchange(block, source / kBlock) != source / kBlock) {
        sources.starts[sources.blocks] =
            selection.sides[side]->line(0)->data() + (source - source % kBlock);
        store(splat(UINT8_MAX), sources.picks[sources.blocks++], 0);
      }
      sources.picks[sources.blocks - 1][static_cast<std::size_t>(target++)] =
          static_cast<std::uint8_t>(source % kBlock);
    }
  }
  kByBlocks[sources.blocks - 1](selection, sources, lane, kept, to);
}

#endif

// Empties the cells outside `inner`, but for the kept lanes.
HWY_INLINE void clear_outside(const Outline& inner, Vector kept, int lane, Boards& boards) {
  for (int line = 0; line < boards.outline().lines(); ++line) {
    Slice* const cells = boards.line(line);
    for (int cell = inner.length(line), end = boards.outline().length(line); cell < end; ++cell)
      store(hn::And(kept, load(cells[cell], lane)), cells[cell], lane);
  }
}

void copy(const Boards& boards, const Outline& outline, bool turned, Boards& to) {
  to.reshape(outline, boards.count());
  const std::ptrdiff_t step = turned ? boards.pitch() : 1;
  for (int line = 0; line < outline.lines(); ++line) {
    const Slice* from = turned ? boards.line(0) + line : boards.line(line);
    Slice* const end = to.line(line) + outline.length(line);
    for (Slice* cell = to.line(line); cell != end; ++cell, from += step) {
      for (int lane = 0; lane < kLanes; lane += kWidth) store(load(*from, lane), *cell, lane);
    }
  }
}

void append(const Selection& selection, Boards& to) {
  const int first = to.count();
  const Outline before = to.outline();
  to.extend(selection.outline,
            std::popcount(selection.lanes[0]) + std::popcount(selection.lanes[1]));
  for (int lane = 0; lane < first; lane += kWidth)
    clear_outside(before, hn::Zero(kBytes), lane, to);
  std::array<LaneSet, 2> lanes = selection.lanes;
  for (int lane = first - first % kWidth; (lanes[0] | lanes[1]) != 0; lane += kWidth) {
    const int kept = std::max(first - lane, 0);
    gather(selection, lanes, lane, kept, to);
    clear_outside(selection.outline, first_lanes(kept), lane, to);
  }
}

}  // namespace
}  // namespace tessera::slide::HWY_NAMESPACE
