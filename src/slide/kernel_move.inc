// A move: one pass merges and leaves gaps, and log N passes close them.

namespace tessera::slide::HWY_NAMESPACE {
namespace {

// Lines up to this long have unrolled code, which keeps their tiles in registers.
constexpr std::size_t kLongestUnrolled = HWY_TARGET == HWY_EMU128 ? 2 : 20;

// Pass kBit lifts by 2^kBit cells whatever has that bit in its count of gaps above. The counts need
// not travel with the tiles: a tile lifted by its count's low bits has passed no more gaps than
// that, so the count at its new cell has the same high bits. For the same reason nothing lands on a
// tile that stays, so gaps may hold anything. Each pass runs just far enough behind the one before
// it.
template <int kBit, std::size_t kCells>
HWY_INLINE void close_gaps(Several<Vector, kCells>& tiles, const Several<Vector, kCells>& gaps,
                           std::size_t step, std::size_t length) {
  constexpr std::size_t kLift = std::size_t{1} << kBit;
  if constexpr (kLift < kCells) {
    if (step + 1 < 2 * kLift) return;
    if (const std::size_t cell = step + 1 - kLift; cell < length)
      tiles[cell - kLift] = if_bit<kBit>(gaps[cell], tiles[cell], tiles[cell - kLift]);
    close_gaps<kBit + 1>(tiles, gaps, step, length);
  }
}

// Lifts the whole line by `gap_count` cells.
template <int kBit, std::size_t kCells>
HWY_INLINE void lift(Several<Vector, kCells>& tiles, Vector gap_count, std::size_t length) {
  constexpr std::size_t kLift = std::size_t{1} << kBit;
  if constexpr (kLift < kCells) {
    // A full board seldom has so many gaps in a line.
    if (kLift == 8 && hn::AllTrue(kBytes, is_zero(hn::And(gap_count, splat(0xF8))))) return;
    const Mask lifts = hn::TestBit(gap_count, splat(kLift));
    TESSERA_UNROLL(20)
    for (std::size_t cell = 0; cell < length; ++cell) {
      tiles[cell] = cell + kLift < length ? hn::IfThenElse(lifts, tiles[cell + kLift], tiles[cell])
                                          : hn::IfThenZeroElse(lifts, tiles[cell]);
    }
    lift<kBit + 1>(tiles, gap_count, length);
  }
}

// While a line moves, a merge adds this to a tile: one level, and a mark above all levels.
constexpr int kMerge = 0x41;
constexpr int kLevelBits = 0x3F;

// Moves the line towards cell 0, and returns its gaps. Cells past its last tile may hold anything.
template <std::size_t kCells>
HWY_INLINE Vector push(const Slice* from, int lane, std::size_t length,
                       Several<Vector, kCells>& tiles) {
  Several<Vector, kCells> gaps;
  // Each line holds one tile back until the next shows whether they merge.
  Vector held = load(from[0], lane);
  Mask none_held = is_zero(held);
  Vector gap_count = hn::Zero(kBytes);
  const std::size_t steps = 2 * length;
  TESSERA_UNROLL(40)
  for (std::size_t step = 0; step < steps; ++step) {
    if (step < length) {
      gaps[step] = gap_count;
      tiles[step] = held;
      Mask is_gap = none_held;
      if (step + 1 < length) {
        const Vector next = load(from[step + 1], lane);
        const Mask empty = is_zero(next);
        const Mask merges = hn::Eq(next, held);
        tiles[step] = plus_if<kMerge>(merges, held);
        is_gap = hn::Or(is_gap, empty);
        held = hn::IfThenZeroElse(merges, hn::IfThenElse(empty, held, next));
        none_held = merges;
      }
      gap_count = plus_if<1>(is_gap, gap_count);
    }
    close_gaps<0>(tiles, gaps, step, length);
  }
  return gap_count;
}

// The opposite move leaves the same tiles in the same order, but for the odd tile of a run: that
// stands before the run's merged tiles, not after them. So it is carried past them.
// kLength is 0 for a long line.
template <std::size_t kLength>
HWY_NOINLINE void move_line(Boards& boards, int line, int lane, Moved& moved) {
  constexpr std::size_t kCells = kLength == 0 ? Board::kMaxSide : kLength;
  const std::size_t length =
      kLength == 0 ? static_cast<std::size_t>(boards.outline().length(line)) : kLength;
  Slice* const forwards = boards.line(line);
  Slice* const backwards = moved.backwards.line(line);
  Slice& lengths = *moved.lengths.line(line);
  Several<Vector, kCells> tiles;
  const Vector gap_count = push(forwards, lane, length, tiles);

  Several<Vector, kCells> reversed;
  Vector gaps_left = gap_count;
  Vector carried = hn::Zero(kBytes);
  Vector top = load(moved.top_levels, lane);
  Vector changes = load(moved.changes, lane);
  Vector odd_run = load(moved.odd_runs, lane);
  TESSERA_UNROLL(20)
  for (std::size_t back = 0; back < length; ++back) {
    const Vector marked = hn::IfThenElseZero(is_zero(gaps_left), tiles[length - 1 - back]);
    gaps_left = hn::SaturatedSub(gaps_left, splat(1));
    const Vector tile = hn::And(marked, splat(kLevelBits));
    changes = hn::Or(changes, hn::Xor(tile, load(forwards[length - 1 - back], lane)));
    store(tile, forwards[length - 1 - back], lane);
    top = hn::Max(top, tile);
    const Mask passes = hn::Eq(hn::Sub(marked, splat(kMerge)), carried);
    if (back > 0)
      reversed[back - 1] = hn::IfThenElse(passes, tile, hn::And(carried, splat(kLevelBits)));
    carried = hn::IfThenElse(passes, carried, marked);
    odd_run = plus_if<1>(passes, odd_run);
  }
  reversed[length - 1] = hn::And(carried, splat(kLevelBits));
  lift<0>(reversed, gap_count, length);
  TESSERA_UNROLL(20)
  for (std::size_t cell = 0; cell < length; ++cell) store(reversed[cell], backwards[cell], lane);

  const Vector left = hn::Sub(splat(static_cast<int>(length)), gap_count);
  store(left, lengths, lane);
  store(hn::Add(load(moved.tiles, lane), left), moved.tiles, lane);
  store(changes, moved.changes, lane);
  store(top, moved.top_levels, lane);
  store(hn::Min(odd_run, splat(1)), moved.odd_runs, lane);
}

template <std::size_t... kLengths>
constexpr auto movers(std::index_sequence<kLengths...> /*lengths*/) {
  return std::array{move_line<kLengths>...};
}

void move(Boards& boards, Moved& moved) {
  static constexpr auto kByLength = movers(std::make_index_sequence<kLongestUnrolled + 1>());
  const Outline& outline = boards.outline();
  moved.forwards = &boards;
  moved.backwards.reshape_like(boards);
  moved.lengths.reshape(Outline(outline.lines(), 1), boards.count());
  for (Slice* totals : {&moved.tiles, &moved.top_levels, &moved.odd_runs, &moved.changes})
    *totals = {};
  for (int line = 0; line < outline.lines(); ++line) {
    const auto length = static_cast<std::size_t>(outline.length(line));
    for (int lane = 0; lane < boards.count(); lane += kWidth)
      kByLength[length < kByLength.size() ? length : 0](boards, line, lane, moved);
  }
}

}  // namespace
}  // namespace tessera::slide::HWY_NAMESPACE
