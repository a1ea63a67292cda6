// The classes of shapes, shared by all threads, and each thread's cache in front of it.
#pragma once

#include <mutex>
#include <vector>

#include "fit/canonical.hpp"
#include "fit/census.hpp"
#include "fit/interner.hpp"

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
  unsigned shift_;
};

}  // namespace tessera::fit
