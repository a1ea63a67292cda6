#include "fit/scanner.hpp"

#include <cstring>
#include <utility>

#include "grid/cell_count.hpp"

namespace tessera::fit {
namespace {

static_assert(std::endian::native == std::endian::little, "windows are loaded as words");

bool is_shape(std::uint64_t window) { return window != kNotFirst && window != kNotSmall; }

unsigned cache_bits(const Region& region) {
  return static_cast<unsigned>(std::clamp(level_of(cell_count(region)) - 5, 4, 14));
}

}  // namespace

Scanner::Scanner(const Region& region, Side side, Catalogue& catalogue, const FitOptions& options,
                 Listing listing, const SmallKernel& kernel)
    : region_(region),
      side_(side),
      catalogue_(catalogue),
      listing_(listing == Listing::kEveryShape),
      kernel_(kernel),
      canonical_(options),
      small_(cache_bits(region)) {}

// Afterwards the last bit of each column byte is this row.
void Scanner::descend_to(int row, const Part& part, Band& band) {
  const int count = part.right - part.left + kWideSide;
  for (band.last_row = std::max(band.last_row, row - kPatchSide); band.last_row < row;) {
    region_.copy_row(++band.last_row, part.left - kWideSeedColumn,
                     static_cast<std::size_t>(count + 63) / 64, row_bits_.data());
    kernel_.descend(band.columns.data(), reinterpret_cast<const std::uint8_t*>(row_bits_.data()),
                    static_cast<std::size_t>(count));
  }
}

// The start of each run that plainly has no cell above it, with its window.
std::size_t Scanner::find_seeds(int row, const Part& part) {
  const auto words = static_cast<std::size_t>(part.right - part.left + 63) / 64;
  if (row == part.top) region_.copy_row(row - 1, part.left, words, row_above_.data());
  region_.copy_row(row, part.left, words, row_bits_.data());
  std::uint64_t carry = region_.bits(row, region_.span(part.left - 1, 1));
  for (std::size_t word = 0; word < words; ++word) {
    const std::uint64_t cells = row_bits_[word];
    std::uint64_t covered = cells & std::exchange(row_above_[word], cells);
    covered |= covered >> 1U & cells;
    covered |= covered >> 2U & cells & cells >> 1U;
    row_bits_[word] = cells & ~(cells << 1U | carry | covered);
    carry = cells >> 63U;
  }
  return kernel_.gather(row_bits_.data(), words,
                        &upper_.columns[kWideSeedColumn - kSmallSeedColumn], seed_columns_.data(),
                        windows_.data());
}

void Scanner::count_medium(Cell seed, Part& part) {
  const MediumWindow::Found found = medium_.flood(region_, seed);
  if (found == MediumWindow::Found::kTooLarge) part.large_seeds.push_back(seed);
  if (found != MediumWindow::Found::kShape) return;
  const Key key = medium_.key();
  const std::uint32_t hash = Interner::hash(key);
  Kind kind;
  if (const std::uint32_t id = medium_keys_.find(key, hash); id != Interner::kAbsent) {
    ++medium_sightings_[id].repeats;
    kind = medium_sightings_[id].kind;
  } else {
    medium_.to_patches(patches_);
    kind = catalogue_.add(canonical_(patches_), side_);
    if (medium_keys_.size() < kMaxMediumSightings) {
      medium_keys_.add(key, hash);
      medium_sightings_.push_back({kind});
    }
  }
  if (listing_) part.shapes.push_back({seed, kind});
}

// For the first `count` of the row's seeds.
void Scanner::count_wide(int row, std::size_t count, Part& part) {
  descend_to(upper_.last_row + kPatchSide, part, lower_);
  if (wide_windows_.size() < count + kKernelSlack) wide_windows_.resize(2 * count + kKernelSlack);
  for (std::size_t i = 0; i < count; ++i) {
    std::memcpy(wide_windows_[i].data(), upper_.columns.data() + seed_columns_[i], kWideSide);
    std::memcpy(&wide_windows_[i][2], lower_.columns.data() + seed_columns_[i], kWideSide);
  }
  kernel_.flood_wide(wide_windows_.data(), count);
  std::size_t kept = 0;
  for (std::size_t i = 0; i < count; ++i) {
    wide_windows_[kept] = wide_windows_[i];
    seed_columns_[kept] = seed_columns_[i];
    kept += wide_windows_[i][0] != kNotFirst ? 1U : 0U;
  }
  constexpr std::size_t kAhead = 8;
  for (std::size_t i = 0; i < kAhead; ++i) wide_.prefetch(wide_windows_[i]);
  for (std::size_t i = 0; i < kept; ++i) {
    wide_.prefetch(wide_windows_[i + kAhead]);
    const WideWindow& window = wide_windows_[i];
    const Cell seed = {row, part.left + seed_columns_[i]};
    if (window[0] == kNotSmall) {
      count_medium(seed, part);
      continue;
    }
    WideCache::Entry& entry = wide_.find(window);
    Kind kind = entry.sighting.kind;
    if (entry.window[0] != 0) {
      ++entry.sighting.repeats;
    } else {
      patches_.clear();
      for (std::size_t at = 0; at < window.size(); ++at) {
        if (window[at] != 0)
          patches_.push_back(
              {at >= 2 ? kPatchSide : 0, at % 2 == 1 ? kPatchSide : 0, transposed(window[at])});
      }
      wide_.add(window, kind = catalogue_.add(canonical_(patches_), side_));
    }
    if (listing_) part.shapes.push_back({seed, kind});
  }
}

bool Scanner::count_new(std::uint64_t window, Cell seed, Part& part) {
  SmallCache::Entry& entry = small_.home(window);
  // A shape that has shown up again keeps its place; newcomers then take the slower way.
  if (entry.sighting.repeats > 0) return !is_shape(window);
  entry.window = window;
  if (!is_shape(window)) return true;
  const Patch patch = {0, 0, transposed(window)};
  entry.sighting.kind = catalogue_.add(canonical_({&patch, 1}), side_);
  if (listing_) part.shapes.push_back({seed, entry.sighting.kind});
  return true;
}

template <bool kListing>
std::size_t Scanner::count_small(int row, std::size_t count, Part& part) {
  const std::uint64_t* const windows = windows_.data();
  int* const columns = seed_columns_.data();
  std::size_t wide = 0;
  for (std::size_t i = 0; i < count; ++i) {
    const std::uint64_t window = windows[i];
    const int column = columns[wide] = columns[i];
    wide += window == kNotSmall ? 1 : 0;
    SmallCache::Entry& entry = small_.home(window);
    if (entry.window != window) [[unlikely]] {
      if (!count_new(window, {row, part.left + column}, part)) ++wide;
      continue;
    }
    // What is no shape is counted like one, and dropped later: a branch here would mispredict.
    ++entry.sighting.repeats;
    if (kListing && is_shape(window))
      part.shapes.push_back({{row, part.left + column}, entry.sighting.kind});
  }
  return wide;
}

void Scanner::scan(Part& part) {
  const auto width = static_cast<std::size_t>(part.right - part.left);
  for (Band* band : {&upper_, &lower_}) {
    band->columns.resize(width + kWideSide + kKernelSlack);
    band->last_row = part.top - kPatchSide;
  }
  row_bits_.resize(words_for(upper_.columns.size()));
  row_above_.resize(row_bits_.size());
  seed_columns_.resize(width / 2 + kKernelSlack);
  windows_.resize(seed_columns_.size());
  for (int row = part.top; row < part.bottom; ++row) {
    descend_to(row + kPatchSide - 1 - kSmallSeedRow, part, upper_);
    const std::size_t count = find_seeds(row, part);
    kernel_.flood(windows_.data(), count);
    const auto first = std::ssize(part.shapes);
    const std::size_t wide =
        listing_ ? count_small<true>(row, count, part) : count_small<false>(row, count, part);
    if (wide == 0) continue;
    const auto middle = std::ssize(part.shapes);
    count_wide(row, wide, part);
    std::inplace_merge(
        part.shapes.begin() + first, part.shapes.begin() + middle, part.shapes.end(),
        [](const Shape& a, const Shape& b) { return reads_before(a.first, b.first); });
  }
}

void Scanner::flush() {
  const auto add = [this](const Sighting& sighting) {
    if (sighting.repeats > 0)
      catalogue_.classes[sighting.kind.shape_class].count.of(side_) += sighting.repeats;
  };
  for (const SmallCache::Entry& entry : small_.entries) {
    if (is_shape(entry.window)) add(entry.sighting);
  }
  for (const WideCache::Entry& entry : wide_.entries) add(entry.sighting);
  for (const Sighting& sighting : medium_sightings_) add(sighting);
}

}  // namespace tessera::fit
