// The questions that the cuts ask.

namespace tessera::slide::HWY_NAMESPACE {
namespace {

// Within a run every other tile opens a pair, so the stranded are twice the openers less the tiles.
void count_stranded(const Moved& moved, int level, std::array<Stranded, 2>& stranded) {
  const Outline& outline = moved.side(0).outline();
  const Vector wanted = splat(level);
  const Vector zero = hn::Zero(kBytes);
  PerLane<std::uint16_t> tiles{};
  stranded = {};
  for (int lane = 0; lane < moved.side(0).count(); lane += kWidth) {
    Several<Several<Vector, 2>, Board::kMaxSide> open_across;
    for (int cell = 0; cell < outline.length(0); ++cell)
      open_across[cell][0] = open_across[cell][1] = zero;
    for (int line = 0; line < outline.lines();) {
      Vector found = zero;
      Several<Vector, 2> openers_along = {zero, zero};
      Several<Vector, 2> openers_across = {zero, zero};
      // As many lines as a byte can count.
      for (int room = UINT8_MAX; line < outline.lines() && outline.length(line) <= room; ++line) {
        const std::array cells = {moved.side(0).line(line), moved.side(1).line(line)};
        const int length = outline.length(line);
        room -= length;
        Several<Vector, 2> open_along = {zero, zero};
        for (int cell = 0; cell < length; ++cell) {
          const Mask empty = is_zero(load(cells[0][cell], lane));
          TESSERA_UNROLL(2)
          for (std::size_t side = 0; side < 2; ++side) {
            const Vector matches = same(load(cells[side][cell], lane), wanted);
            const Vector opens = hn::AndNot(open_across[cell][side], matches);
            open_across[cell][side] = hn::IfThenElse(empty, open_across[cell][side], opens);
            openers_across[side] = hn::Sub(openers_across[side], opens);
            open_along[side] = hn::AndNot(open_along[side], matches);
            openers_along[side] = hn::Sub(openers_along[side], open_along[side]);
            if (side == 0) found = hn::Sub(found, matches);
          }
        }
      }
      add_to(tiles, found, lane);
      for (std::size_t side = 0; side < 2; ++side) {
        add_to(stranded[side].along, openers_along[side], lane);
        add_to(stranded[side].across, openers_across[side], lane);
      }
    }
  }
  for (Stranded& of_side : stranded) {
    for (std::size_t lane = 0; lane < kLanes; ++lane) {
      of_side.along[lane] = static_cast<std::uint16_t>(2 * of_side.along[lane] - tiles[lane]);
      of_side.across[lane] = static_cast<std::uint16_t>(2 * of_side.across[lane] - tiles[lane]);
    }
  }
}

LaneSet at_most(const PerLane<std::uint16_t>& values, const PerLane<std::uint16_t>& limits,
                int count) {
  const hn::RebindToSigned<decltype(kShorts)> shorts;
  const hn::Half<Bytes> half;
  const auto excess = [&](int lane) HWY_ATTR {
    const auto more = hn::SaturatedSub(hn::LoadU(kShorts, values.data() + lane),
                                       hn::LoadU(kShorts, limits.data() + lane));
    return hn::DemoteTo(half, hn::BitCast(shorts, more));
  };
  LaneSet above = 0;
  for (int lane = 0; lane < count; lane += kWidth)
    above |= lanes_of(hn::Combine(kBytes, excess(lane + kWidth / 2), excess(lane)), lane);
  return ~above;
}

LaneSet with_equal_neighbours(const Boards& boards) {
  LaneSet lanes = 0;
  for (int lane = 0; lane < boards.count(); lane += kWidth) {
    Vector found = hn::Zero(kBytes);
    for (int line = 0; line < boards.outline().lines(); ++line) {
      const Slice* cells = boards.line(line);
      for (int cell = 1; cell < boards.outline().length(line); ++cell) {
        const Vector tile = load(cells[cell], lane);
        found = hn::Or(found, hn::IfThenElseZero(hn::Eq(tile, load(cells[cell - 1], lane)), tile));
      }
    }
    lanes |= lanes_of(found, lane);
  }
  return lanes;
}

}  // namespace
}  // namespace tessera::slide::HWY_NAMESPACE
