// Boiling a board down to a number: its fingerprint for the table, its weight for the beam.

namespace tessera::slide::HWY_NAMESPACE {
namespace {

// Four cells make a word, and a pass sums each word times a key of its own, so empty cells add
// nothing. For random keys, two different boards collide in one pass with odds of at most 2^-32.
constexpr std::size_t kPasses = 3;
constexpr int kWordCells = 4;
constexpr int kLineWords = Board::kMaxSide / kWordCells;
constexpr auto kKeys = [] {
  std::array<std::array<std::uint32_t, kPasses>, std::size_t{Board::kMaxSide} * kLineWords> keys{};
  Random random(2048);
  for (auto& of_word : keys) {
    for (std::uint32_t& key : of_word) key = static_cast<std::uint32_t>(random.next());
  }
  return keys;
}();

// Hashes the vector's lanes into sums[pass][lane].
void hash(const Boards& boards, int lane, std::array<PerLane<std::uint64_t>, kPasses>& sums) {
  const hn::Repartition<std::uint32_t, Bytes> words;
  const hn::Repartition<std::uint64_t, Bytes> longs;
  // Interleaving leaves lane 4 * quarter + 2 * pair + odd of each block in totals[quarter][odd].
  Several<hn::Vec<decltype(longs)>, kPasses * 8> totals;
  for (auto& total : totals) total = hn::Zero(longs);
  for (int line = 0; line < boards.outline().lines(); ++line) {
    const int length = boards.outline().length(line);
    for (int first = 0; first < length; first += kWordCells) {
      Several<Vector, kWordCells> cells;
      TESSERA_UNROLL(4)
      for (int i = 0; i < kWordCells; ++i)
        cells[i] = first + i < length ? load(boards.line(line)[first + i], lane) : hn::Zero(kBytes);
      const auto& keys = kKeys[static_cast<std::size_t>(line * kLineWords + first / kWordCells)];
      TESSERA_UNROLL(4)
      for (std::size_t quarter = 0; quarter < 4; ++quarter) {
        const auto a =
            hn::BitCast(kShorts, quarter < 2 ? hn::InterleaveLower(kBytes, cells[0], cells[1])
                                             : hn::InterleaveUpper(kBytes, cells[0], cells[1]));
        const auto b =
            hn::BitCast(kShorts, quarter < 2 ? hn::InterleaveLower(kBytes, cells[2], cells[3])
                                             : hn::InterleaveUpper(kBytes, cells[2], cells[3]));
        const auto even = hn::BitCast(words, quarter % 2 == 0 ? hn::InterleaveLower(kShorts, a, b)
                                                              : hn::InterleaveUpper(kShorts, a, b));
        const auto odd = hn::BitCast(words, hn::ShiftRight<32>(hn::BitCast(longs, even)));
        TESSERA_UNROLL(4)
        for (std::size_t pass = 0; pass < kPasses; ++pass) {
          const auto key = hn::Set(words, keys[pass]);
          auto* total = &totals[8 * pass + 2 * quarter];
          total[0] = hn::Add(total[0], hn::MulEven(even, key));
          total[1] = hn::Add(total[1], hn::MulEven(odd, key));
        }
      }
    }
  }
  for (std::size_t i = 0; i < kPasses * 8; ++i) {
    alignas(kLanes) std::array<std::uint64_t, kWidth / 8> total;
    hn::Store(totals[i], longs, total.data());
    for (std::size_t at = 0; at < total.size(); ++at)
      sums[i / 8][static_cast<std::size_t>(lane) + at / 2 * kBlock + i % 8 / 2 * 4 + at % 2 * 2 +
                  i % 2] = total[at];
  }
}

void fingerprint(const Moved& moved, PerLane<Fingerprint>& prints) {
  prints = {};
  for (std::size_t index = 0; index < 2; ++index) {
    const Boards& side = moved.side(index);
    std::array<PerLane<std::uint64_t>, kPasses> sums;
    for (int lane = 0; lane < side.count(); lane += kWidth) hash(side, lane, sums);
    for (std::size_t lane = 0; lane < static_cast<std::size_t>(side.count()); ++lane) {
      const std::uint64_t low = scramble(scramble(sums[0][lane]) + sums[1][lane]);
      // A sum, so that the order of the sides does not matter.
      prints[lane].low += low;
      prints[lane].high += scramble(low + sums[2][lane]);
    }
  }
}

void weigh(const Boards& boards, const Weights& weights, PerLane<std::uint32_t>& totals) {
  const Vector table = hn::LoadDup128(kBytes, weights.of_level.data());
  const Outline& outline = boards.outline();
  totals = {};
  for (int first = 0, end = 0; first < outline.lines(); first = end) {
    // As many lines as 16 bits can weigh.
    for (int room = 256; end < outline.lines() && outline.length(end) <= room; ++end)
      room -= outline.length(end);
    PerLane<std::uint16_t> sums{};
    for (int lane = 0; lane < boards.count(); lane += kWidth) {
      for (int line = first; line < end; ++line) {
        const Slice* cells = boards.line(line);
        for (int cell = 0, length = outline.length(line); cell < length; ++cell) {
          const Vector step = hn::SaturatedSub(load(cells[cell], lane), splat(weights.floor));
          add_to(sums, hn::TableLookupBytes(table, hn::Min(step, splat(15))), lane);
        }
      }
    }
    for (std::size_t lane = 0; lane < kLanes; ++lane) totals[lane] += sums[lane];
  }
}

}  // namespace
}  // namespace tessera::slide::HWY_NAMESPACE
