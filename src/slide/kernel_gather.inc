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

// Where one vector of the target takes its boards from: blocks of lanes, and which of each.
constexpr std::size_t kMostBlocks = 2 * kLanes / kBlock;
struct Sources {
  std::size_t blocks = 0;
  std::array<const std::uint8_t*, kMostBlocks> starts;  // In the first cell.
  std::array<Slice, kMostBlocks> picks;                 // 0xFF picks nothing.
  bool keeps = false;                                   // Whether the vector has boards already.
  Slice kept;                                           // 0xFF where it has one.
};

template <std::size_t kBlocks>
HWY_NOINLINE void gather(const Selection& selection, const Sources& sources, int lane, Boards& to) {
  const Vector kept = load(sources.kept, 0);
  Several<Vector, kBlocks> picks;
  std::array<const std::uint8_t*, kBlocks> starts;
  for (std::size_t i = 0; i < kBlocks; ++i) {
    picks[i] = load(sources.picks[i], 0);
    starts[i] = sources.starts[i];
  }
  const std::ptrdiff_t pitch = selection.sides[0]->pitch() * kLanes;
  const std::ptrdiff_t cell_step = selection.turned ? pitch : kLanes;
  const std::ptrdiff_t line_step = selection.turned ? kLanes : pitch;
  for (int line = 0; line < selection.outline.lines(); ++line) {
    std::ptrdiff_t offset = line * line_step;
    Slice* const end = to.line(line) + selection.outline.length(line);
    for (Slice* cell = to.line(line); cell != end; ++cell, offset += cell_step) {
      // Reading a page before writing it would take two faults.
      Vector tiles = sources.keeps ? hn::And(kept, load(*cell, lane)) : kept;
      TESSERA_UNROLL(8)
      for (std::size_t i = 0; i < kBlocks; ++i) {
        tiles = hn::Or(
            tiles, hn::TableLookupBytesOr0(hn::LoadDup128(kBytes, starts[i] + offset), picks[i]));
      }
      store(tiles, *cell, lane);
    }
  }
}

template <std::size_t... kLess>
constexpr auto gatherers(std::index_sequence<kLess...> /*blocks*/) {
  return std::array{gather<kLess + 1>...};
}

// Empties the cells outside `inner`, but for the kept lanes.
HWY_INLINE void clear_outside(const Outline& inner, Vector kept, int lane, Boards& boards) {
  for (int line = 0; line < boards.outline().lines(); ++line) {
    Slice* const cells = boards.line(line);
    for (int cell = inner.length(line), end = boards.outline().length(line); cell < end; ++cell)
      store(hn::And(kept, load(cells[cell], lane)), cells[cell], lane);
  }
}

void append(const Selection& selection, Boards& to) {
  static constexpr auto kByBlocks = gatherers(std::make_index_sequence<kMostBlocks>());
  int target = to.count();
  const Outline before = to.outline();
  to.extend(selection.outline,
            std::popcount(selection.lanes[0]) + std::popcount(selection.lanes[1]));
  for (int lane = 0; lane < target; lane += kWidth)
    clear_outside(before, hn::Zero(kBytes), lane, to);
  for (std::array<LaneSet, 2> lanes = selection.lanes; target < to.count();) {
    const int first_target = target - target % kWidth;
    Sources sources;
    const Vector kept =
        hn::VecFromMask(kBytes, hn::FirstN(kBytes, static_cast<std::size_t>(target % kWidth)));
    store(kept, sources.kept, 0);
    sources.keeps = target > first_target;
    for (std::size_t side = 0; side < 2; ++side) {
      for (int block = -1; lanes[side] != 0 && target < first_target + kWidth;
           lanes[side] &= lanes[side] - 1) {
        const int lane = std::countr_zero(lanes[side]);
        if (std::exchange(block, lane / kBlock) != lane / kBlock) {
          sources.starts[sources.blocks] =
              selection.sides[side]->line(0)->data() + (lane - lane % kBlock);
          store(splat(UINT8_MAX), sources.picks[sources.blocks++], 0);
        }
        sources.picks[sources.blocks - 1][static_cast<std::size_t>(target++ - first_target)] =
            static_cast<std::uint8_t>(lane % kBlock);
      }
    }
    kByBlocks[sources.blocks - 1](selection, sources, first_target, to);
    clear_outside(selection.outline, kept, first_target, to);
  }
}

}  // namespace
}  // namespace tessera::slide::HWY_NAMESPACE
