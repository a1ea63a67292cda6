// The classes of shapes, shared by all threads, and each thread's cache in front of it.
#pragma once

#include <bit>
#include <mutex>
#include <vector>

#include "fit/canonical.hpp"
#include "fit/census.hpp"
#include "fit/interner.hpp"
#include "fit/small_kernel.hpp"

namespace tessera::fit {

class Catalogue {
 public:
  // Counts one such shape.
  Kind add(const CanonicalShape& shape, Side side) {
    const std::uint32_t hash = Interner::hash(shape.key);
    const std::lock_guard lock(mutex_);
    std::uint32_t id = keys_.find(shape.key, hash);
    if (id == Interner::kAbsent) {
      id = keys_.add(shape.key, hash);
      classes.push_back({shape.cells});
    }
    ++classes[id].count.of(side);
    return {id, shape.orientations};
  }

  std::vector<ShapeClass> classes;  // For use once the threads are done.

 private:
  std::mutex mutex_;
  Interner keys_;
};

// A shape as it lies in the grid, so that its orientations are worked out only once.
struct Sighting {
  Kind kind;
  std::uint32_t repeats = 0;  // Not yet counted in the catalogue.
};

// Sightings of 8x8 windows. It is direct-mapped, since one probe that always predicts well beats a
// perfect hit rate.
class SmallCache {
 public:
  struct Entry {
    std::uint64_t window = 0;
    Sighting sighting;
  };

  explicit SmallCache(unsigned bits) : entries(std::size_t{1} << bits), shift_(64 - bits) {}

  Entry& home(std::uint64_t window) {
    return entries[static_cast<std::size_t>(window * 0x9E3779B97F4A7C15 >> shift_)];
  }

  std::vector<Entry> entries;

 private:
  std::uint64_t shift_;  // Of another type than a count, so that counting cannot seem to change it.
};

// Sightings of 16x16 windows. They are many, so each is found in one step, which can be prefetched.
class WideCache {
 public:
  struct Entry {
    WideWindow window{};
    Sighting sighting;
  };

  void prefetch(const WideWindow& window) const {
    const Entry& entry = entries[home(window)];
    __builtin_prefetch(&entry);
    __builtin_prefetch(&entry.sighting.repeats);
  }

  // An entry with an empty window, if it has none.
  Entry& find(const WideWindow& window) {
    for (std::size_t at = home(window);; at = (at + 1) & (entries.size() - 1)) {
      const WideWindow& other = entries[at].window;
      const std::uint64_t differs = (other[0] ^ window[0]) | (other[1] ^ window[1]) |
                                    (other[2] ^ window[2]) | (other[3] ^ window[3]);
      if (differs == 0 || other[0] == 0) return entries[at];
    }
  }

  // Once it is full, it takes no more.
  void add(const WideWindow& window, Kind kind) {
    constexpr std::size_t kMostEntries = std::size_t{1} << 16U;
    if (4 * used_ >= 3 * kMostEntries) return;
    if (2 * ++used_ > entries.size() && entries.size() < kMostEntries) {
      for (const Entry& old : std::exchange(entries, std::vector<Entry>(16 * entries.size()))) {
        if (old.window[0] != 0) find(old.window) = old;
      }
    }
    find(window) = {window, {kind}};
  }

  std::vector<Entry> entries = std::vector<Entry>(16);

 private:
  [[nodiscard]] std::size_t home(const WideWindow& window) const {
    const std::uint64_t mixed =
        window[0] ^ std::rotl(window[1], 4) ^ std::rotl(window[2] ^ std::rotl(window[3], 4), 34);
    return static_cast<std::size_t>(scramble(mixed)) & (entries.size() - 1);
  }

  std::size_t used_ = 0;
};

}  // namespace tessera::fit
