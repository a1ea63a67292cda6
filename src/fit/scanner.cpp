#include "fit/scanner.hpp"

#include <utility>

#include "grid/cell_count.hpp"

namespace tessera::fit {
namespace {

static_assert(std::endian::native == std::endian::little, "windows are loaded as words");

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
void Scanner::descend_to(int row, const Part& part) {
  const int count = part.right - part.left + kPatchSide;
  region_.copy_row(row, part.left - kSmallSeedColumn, static_cast<std::size_t>(count + 63) / 64,
                   row_bits_.data());
  kernel_.descend(columns_.data(), reinterpret_cast<const std::uint8_t*>(row_bits_.data()),
                  static_cast<std::size_t>(count));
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
  return kernel_.gather(row_bits_.data(), words, columns_.data(), seed_columns_.data(),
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

void Scanner::count_new(std::uint64_t window, Cell seed, Part& part) {
  if (window == kNotSmall) return count_medium(seed, part);
  SmallCache::Entry& entry = small_.home(window);
  // A shape that has shown up again keeps its place; newcomers then take the slower way.
  if (entry.sighting.repeats > 0) {
    if (window != kNotFirst) count_medium(seed, part);
    return;
  }
  entry.window = window;
  if (window == kNotFirst) return;
  const Patch patch = {0, 0, transposed(window)};
  entry.sighting.kind = catalogue_.add(canonical_({&patch, 1}), side_);
  if (listing_) part.shapes.push_back({seed, entry.sighting.kind});
}

void Scanner::scan(Part& part) {
  const auto width = static_cast<std::size_t>(part.right - part.left);
  columns_.resize(width + kPatchSide + kKernelSlack);
  row_bits_.resize(words_for(columns_.size()));
  row_above_.resize(row_bits_.size());
  seed_columns_.resize(width / 2 + kKernelSlack);
  windows_.resize(seed_columns_.size());
  constexpr int kRowsBelow = kPatchSide - 1 - kSmallSeedRow;
  for (int row = part.top - kSmallSeedRow; row < part.top + kRowsBelow; ++row)
    descend_to(row, part);
  for (int row = part.top; row < part.bottom; ++row) {
    descend_to(row + kRowsBelow, part);
    const std::size_t count = find_seeds(row, part);
    kernel_.flood(windows_.data(), count);
    for (std::size_t i = 0; i < count; ++i) {
      const std::uint64_t window = windows_[i];
      SmallCache::Entry& entry = small_.home(window);
      if (entry.window != window) {
        count_new(window, {row, part.left + seed_columns_[i]}, part);
        continue;
      }
      // kNotFirst is counted like a shape, and dropped later: a branch here would mispredict.
      ++entry.sighting.repeats;
      if (listing_ && window != kNotFirst)
        part.shapes.push_back({{row, part.left + seed_columns_[i]}, entry.sighting.kind});
    }
  }
}

void Scanner::flush() {
  const auto add = [this](const Sighting& sighting) {
    if (sighting.repeats > 0)
      catalogue_.classes[sighting.kind.shape_class].count.of(side_) += sighting.repeats;
  };
  for (const SmallCache::Entry& entry : small_.entries) {
    if (entry.window != kNotFirst) add(entry.sighting);
  }
  for (const Sighting& sighting : medium_sightings_) add(sighting);
}

}  // namespace tessera::fit
