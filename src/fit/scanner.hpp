// One thread's search for the shapes that start in a part of a grid.
#pragma once

#include <vector>

#include "fit/catalogue.hpp"
#include "fit/medium.hpp"
#include "fit/small_kernel.hpp"

namespace tessera::fit {

struct Part {
  Side side = Side::kBoard;
  int top = 0;
  int bottom = 0;
  int left = 0;
  int right = 0;
  std::vector<Shape> shapes{};      // If listing.
  std::vector<Cell> large_seeds{};  // Cells of shapes that fit no window; some may share a shape.
};

class Scanner {
 public:
  Scanner(const Region& region, Side side, Catalogue& catalogue, const FitOptions& options,
          Listing listing, const SmallKernel& kernel);

  void scan(Part& part);
  // Adds the repeats that the caches hold to the catalogue. No other thread may be using it.
  void flush();

 private:
  // A shape that repeats little is not worth remembering; this bounds the memory for those.
  static constexpr std::uint32_t kMaxMediumSightings = 1U << 17U;

  // Eight rows of the part, a byte a column.
  struct Band {
    std::vector<std::uint8_t> columns;
    int last_row = 0;
  };

  void descend_to(int row, const Part& part, Band& band);
  std::size_t find_seeds(int row, const Part& part);
  // Leaves first in seed_columns_ the seeds that need a wider window, and returns how many.
  template <bool kListing>
  std::size_t count_small(int row, std::size_t count, Part& part);
  // False if it is left for a wider window.
  bool count_new(std::uint64_t window, Cell seed, Part& part);
  void count_wide(int row, std::size_t count, Part& part);
  void count_medium(Cell seed, Part& part);

  Region region_;
  Side side_;
  Catalogue& catalogue_;
  bool listing_;
  const SmallKernel& kernel_;
  Canonicaliser canonical_;

  Band upper_;
  Band lower_;  // Only wide windows need it.
  std::vector<std::uint64_t> row_bits_;
  std::vector<std::uint64_t> row_above_;
  std::vector<int> seed_columns_;
  std::vector<std::uint64_t> windows_;
  SmallCache small_;
  std::vector<WideWindow> wide_windows_;
  WideCache wide_;
  MediumWindow medium_;
  Interner medium_keys_;
  std::vector<Sighting> medium_sightings_;
  std::vector<Patch> patches_;
};

}  // namespace tessera::fit
