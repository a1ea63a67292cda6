// Questions about a position, asked only of those that survive the bound.

namespace tessera::slide::HWY_NAMESPACE {
namespace {

bool has_odd_run(const Position& position) {
  const auto zero = hn::Zero(kBlock);
  auto found = zero;
  for_each_strip(position.pair, [&](const Row* rows, int height) HWY_ATTR {
    auto last = zero;       // The last tile in the column.
    auto unpaired = zero;   // It is the 1st, 3rd, 5th... of its run.
    auto left_over = zero;  // It is the 3rd, 5th...
    for (int row = 0; row < height; ++row) {
      const auto cell = hn::Load(kBlock, cells(rows[row], position.side));
      const auto empty = hn::Eq(cell, zero);
      const auto continues = hn::VecFromMask(kBlock, hn::Eq(cell, last));
      found = hn::Or(found, hn::IfThenZeroElse(empty, hn::AndNot(continues, left_over)));
      left_over = hn::IfThenElse(empty, left_over, hn::AndNot(unpaired, continues));
      unpaired = hn::IfThenElse(empty, unpaired, hn::Not(hn::And(unpaired, continues)));
      last = hn::IfThenElse(empty, last, cell);
    }
    found = hn::Or(found, left_over);
  });
  return any(kBlock, found);
}

bool has_equal_neighbours(const Pair& pair) {
  Vector found = hn::Zero(kBytes);
  for_each_strip(pair, [&](const Row* rows, int height) HWY_ATTR {
    for (int side = 0; side < 2; side += kSidesAtOnce) {
      for (int row = 1; row < height; ++row) {
        const Vector cell = load(rows[row], side);
        found = hn::Or(found, hn::And(cell, same(cell, load(rows[row - 1], side))));
      }
    }
  });
  return any(kBytes, found);
}

bool is_packed(const Position& position) {
  auto below_a_gap = hn::Zero(kBlock);
  for_each_strip(position.pair, [&](const Row* rows, int height) HWY_ATTR {
    for (int row = 1; row < height; ++row) {
      const auto gap =
          hn::Eq(hn::Load(kBlock, cells(rows[row - 1], position.side)), hn::Zero(kBlock));
      below_a_gap = hn::Or(
          below_a_gap, hn::IfThenElseZero(gap, hn::Load(kBlock, cells(rows[row], position.side))));
    }
  });
  return !any(kBlock, below_a_gap);
}

// The fingerprint is NH, the hash inside UMAC (RFC 4418), in four passes with shifted keys. For
// random keys, two different boards collide in one pass with odds of at most 2^-32.
constexpr std::size_t kPasses = 4;
constexpr std::size_t kKeysPerRow = kStripWidth / sizeof(std::uint32_t);
constexpr std::size_t kKeyRowsPerStrip = std::size_t{kMaxStrips} * kStripWidth;
alignas(kStripWidth) constexpr auto kKeys = [] {
  std::array<std::uint32_t, (kMaxStrips * kKeyRowsPerStrip + 2 * kPasses) * kKeysPerRow> keys{};
  Random random(2048);
  for (std::uint32_t& key : keys) key = static_cast<std::uint32_t>(random.next());
  return keys;
}();

Fingerprint fingerprint(const Pair& pair) {
  const hn::Repartition<std::uint32_t, Bytes> words;
  const hn::Repartition<std::uint64_t, Bytes> sums;
  alignas(sizeof(Row)) std::array<std::array<std::uint64_t, 4>, kPasses> totals;
  for (int side = 0; side < 2; side += kSidesAtOnce) {
    Several<hn::Vec<decltype(sums)>, kPasses> passes;
    for (auto& pass : passes) pass = hn::Zero(sums);
    const std::uint32_t* strip_keys = kKeys.data();
    for_each_strip(pair, [&](const Row* rows, int height) HWY_ATTR {
      const std::uint32_t* keys = strip_keys;
      for (int row = 0; row < height; ++row, keys += kKeysPerRow) {
        const auto cell_words = hn::BitCast(words, load(rows[row], side));
        TESSERA_UNROLL
        for (std::size_t pass = 0; pass < kPasses; ++pass) {
          const auto keyed = hn::Add(cell_words, hn::LoadDup128(words, keys + pass * kKeysPerRow));
          const auto odd = hn::BitCast(words, hn::ShiftRight<32>(hn::BitCast(sums, keyed)));
          passes[pass] = hn::Add(passes[pass], hn::MulEven(keyed, odd));
        }
      }
      strip_keys += kKeyRowsPerStrip * kKeysPerRow;
    });
    for (std::size_t pass = 0; pass < kPasses; ++pass) {
      hn::Store(passes[pass], sums, totals[pass].data() + std::ptrdiff_t{2} * side);
    }
  }
  Fingerprint print;
  for (std::size_t lane = 0; lane < 4; lane += 2) {
    const auto pass = [&](std::size_t index) {
      return totals[index][lane] + totals[index][lane + 1];
    };
    const std::uint64_t first = scramble(pass(0)) + pass(1);
    const std::uint64_t second = scramble(pass(2)) + pass(3);
    // A sum, so that the order of the sides does not matter.
    print.low += scramble(first + scramble(second));
    print.high += scramble(second ^ first);
  }
  return print;
}

std::uint32_t weigh(const Pair& pair, const Weights& weights) {
  const hn::Repartition<std::uint64_t, Bytes> sums;
  const Vector low_bytes = hn::LoadDup128(kBytes, weights.low_bytes.data());
  const Vector high_bytes = hn::LoadDup128(kBytes, weights.high_bytes.data());
  auto low = hn::Zero(sums);
  auto high = hn::Zero(sums);
  for_each_strip(pair, [&](const Row* rows, int height) HWY_ATTR {
    for (int side = 0; side < 2; side += kSidesAtOnce) {
      for (int row = 0; row < height; ++row) {
        const Vector cell = load(rows[row], side);
        const Vector step = hn::Min(hn::SaturatedSub(cell, splat(weights.first_level)), splat(15));
        const Vector index = hn::Or(step, same(cell, hn::Zero(kBytes)));  // 0xFF looks up 0.
        low = hn::Add(low, hn::SumsOf8(hn::TableLookupBytesOr0(low_bytes, index)));
        high = hn::Add(high, hn::SumsOf8(hn::TableLookupBytesOr0(high_bytes, index)));
      }
    }
  });
  return static_cast<std::uint32_t>(
      hn::GetLane(hn::SumOfLanes(sums, hn::Add(low, hn::ShiftLeft<8>(high)))));
}

}  // namespace
}  // namespace tessera::slide::HWY_NAMESPACE
