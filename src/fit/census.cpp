#include "fit/census.hpp"

#include <atomic>
#include <memory>
#include <utility>

#include "base/threads.hpp"
#include "fit/flood.hpp"
#include "fit/scanner.hpp"
#include "grid/cell_count.hpp"

namespace tessera::fit {
namespace {

// A part's rows of column bytes and windows stay in the first-level cache.
constexpr int kPartWidth = 4096;
constexpr int kPartCells = 1 << 19;
// Below this, starting a thread takes longer than the work.
constexpr std::uint64_t kCellsWorthThreads = std::uint64_t{1} << 20U;

void add_parts(const Region& region, Side side, std::vector<Part>& parts) {
  const int height = kPartCells / std::min(region.columns(), kPartWidth);
  for (int top = 0; top < region.rows(); top += height) {
    for (int left = 0; left < region.columns(); left += kPartWidth) {
      parts.push_back({side, top, std::min(top + height, region.rows()), left,
                       std::min(left + kPartWidth, region.columns())});
    }
  }
}

Cell first_cell(std::span<const Patch> patches) {
  Cell first = {INT32_MAX, 0};
  for (const Patch& patch : patches) {
    const int bit = std::countr_zero(patch.cells);
    const Cell cell = {patch.row + bit / kPatchSide, patch.column + bit % kPatchSide};
    if (reads_before(cell, first)) first = cell;
  }
  return first;
}

// In a grid of one row or column every shape is a bar, whose only seed is its first cell. Measuring
// it takes no memory, where a flood's squares would be seven eighths empty.
CanonicalShape bar_from(const Region& region, Cell seed, Canonicaliser& canonical) {
  int width = 0;
  for (int run = 64; run == 64; width += run)
    run = std::countr_one(region.bits(seed.row, region.span(seed.column + width, 64)));
  int height = 1;
  while (region.bits(seed.row + height, region.span(seed.column, 1)) != 0) ++height;
  return canonical.rectangle(height, width);
}

// Finds the shapes that fit no window, and gathers one side's list.
void finish_side(const Region& region, Side side, std::vector<Part>& parts, Catalogue& catalogue,
                 const FitOptions& options, std::vector<Shape>* shapes) {
  std::unique_ptr<Flood> flood;
  Canonicaliser canonical(options);
  for (Part& part : parts) {
    if (part.side != side) continue;
    if (shapes != nullptr) shapes->insert(shapes->end(), part.shapes.begin(), part.shapes.end());
    part.shapes = std::vector<Shape>();
    for (const Cell seed : part.large_seeds) {
      if (region.rows() == 1 || region.columns() == 1) {
        const Kind kind = catalogue.add(bar_from(region, seed, canonical), side);
        if (shapes != nullptr) shapes->push_back({seed, kind});
        continue;
      }
      if (!flood) flood = std::make_unique<Flood>(region);
      const std::span<const Patch> patches = flood->take(seed);
      if (patches.empty()) continue;
      // It may be too large for a window around a later cell, and yet be counted from its first.
      const Cell first = first_cell(patches);
      if (MediumWindow().flood(region, first) == MediumWindow::Found::kShape) continue;
      const Kind kind = catalogue.add(canonical(patches), side);
      if (shapes != nullptr) shapes->push_back({first, kind});
    }
  }
}

}  // namespace

FitTotals Census::totals() const {
  // Shapes of different classes never compete, and within a class any piece fills any hole.
  FitTotals totals;
  for (const auto& [cells, count] : classes) {
    const std::uint64_t pairs = std::min(count.of(Side::kBoard), count.of(Side::kTable));
    totals.filled += pairs * cells;
    totals.empty_holes += count.of(Side::kBoard) - pairs;
    totals.spare_pieces += count.of(Side::kTable) - pairs;
  }
  return totals;
}

Census take_census(const BitGrid& board, const BitGrid& table, const FitOptions& options,
                   Listing listing, InstructionSet instructions) {
  validate_threads(options.threads);
  const bool large = cell_count(board) + cell_count(table) >= kCellsWorthThreads;
  const int threads = large ? resolve_threads(options.threads) : 1;
  const BySide<Region> regions = {{Region(board, Side::kBoard), Region(table, Side::kTable)}};
  std::vector<Part> parts;
  for (const Side side : {Side::kBoard, Side::kTable}) add_parts(regions.of(side), side, parts);
  Catalogue catalogue;

  std::vector<BySide<std::unique_ptr<Scanner>>> scanners(static_cast<std::size_t>(threads));
  // Half the threads start on each grid, so that fewer of them learn the same shapes.
  std::atomic<std::size_t> from_front = 0;
  std::atomic<std::size_t> from_back = parts.size();
  run_jobs(parts.size(), threads, [&](std::size_t /*job*/, std::size_t worker) {
    const std::size_t job = worker % 2 == 0 ? from_front++ : --from_back;
    const Side side = parts[job].side;
    std::unique_ptr<Scanner>& scanner = scanners[worker].of(side);
    if (!scanner) {
      scanner = std::make_unique<Scanner>(regions.of(side), side, catalogue, options, listing,
                                          small_kernel_for(instructions));
    }
    scanner->scan(parts[job]);
  });
  for (auto& of_worker : scanners) {
    for (std::unique_ptr<Scanner>& scanner : of_worker) {
      if (scanner) std::exchange(scanner, nullptr)->flush();
    }
  }

  Census census;
  run_jobs(2, threads, [&](std::size_t job, std::size_t /*worker*/) {
    const auto side = static_cast<Side>(job);
    finish_side(regions.of(side), side, parts, catalogue, options,
                listing == Listing::kEveryShape ? &census.shapes.of(side) : nullptr);
  });
  census.classes = std::move(catalogue.classes);
  return census;
}

}  // namespace tessera::fit
