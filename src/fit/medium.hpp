// Shapes that outgrow the 16x16 window but fit one of 32x32, flooded a row at a time.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "fit/interner.hpp"
#include "fit/patch.hpp"
#include "fit/region.hpp"

namespace tessera::fit {

class MediumWindow {
 public:
  enum class Found : std::uint8_t { kShape, kStartsEarlier, kTooLarge };

  // `seed` has no cell of its shape right above or to the left of it.
  Found flood(const Region& region, Cell seed) {
    const Region::Span span = region.span(seed.column - kSeedColumn, kSide);
    std::array<std::uint32_t, kSide + 2> open;
    open[0] = static_cast<std::uint32_t>(region.bits(seed.row - 1, span));
    open[1] = static_cast<std::uint32_t>(region.bits(seed.row, span));
    filled_[0] = filled_[1] = filled_[2] = 0;
    height_ = 1;
    // Every row above `row` is as full as its neighbours make it.
    std::uint32_t entering = kSeed;
    for (std::size_t row = 1;;) {
      const std::uint32_t filled = filled_[row] |= along_runs(entering, open[row]);
      const bool rises = (filled & open[row - 1] & ~filled_[row - 1]) != 0;
      if (row == 1 && (rises || (filled & (kSeed - 1)) != 0)) return Found::kStartsEarlier;
      if ((filled & kEdges) != 0 || row == kSide) return Found::kTooLarge;
      row = rises ? row - 1 : row + 1;
      if (row > height_) {
        open[row] =
            static_cast<std::uint32_t>(region.bits(seed.row - 1 + static_cast<int>(row), span));
        if ((open[row] & filled) == 0) return Found::kShape;
        height_ = row;
        filled_[row + 1] = 0;
      }
      entering = (filled_[row - 1] | filled_[row + 1]) & open[row];
    }
  }

  // The same for two shapes exactly when one is a shifted copy of the other.
  Key key() {
    const std::size_t words = (height_ + 1) / 2;
    for (std::size_t i = 0; i < words; ++i) {
      key_[i] = filled_[2 * i + 1] | std::uint64_t{filled_[2 * i + 2]} << 32U;
    }
    return {key_.data(), words};
  }

  void to_patches(std::vector<Patch>& patches) const {
    patches.clear();
    for (std::size_t top = 0; top < height_; top += kPatchSide) {
      const std::size_t rows = std::min<std::size_t>(kPatchSide, height_ - top);
      std::uint64_t columns = 0;
      for (std::size_t row = 0; row < rows; ++row) columns |= filled_[1 + top + row];
      while (columns != 0) {
        const int left = std::countr_zero(columns);
        std::uint64_t cells = 0;
        for (std::size_t row = 0; row < rows; ++row) {
          cells |= std::uint64_t{filled_[1 + top + row] >> left & 0xFFU} << (kPatchSide * row);
        }
        patches.push_back({static_cast<int>(top), left, cells});
        columns &= ~low_bits(left + kPatchSide);
      }
    }
  }

 private:
  static constexpr int kSide = 32;
  static constexpr int kSeedColumn = 15;
  static constexpr std::uint32_t kSeed = 1U << kSeedColumn;
  static constexpr std::uint32_t kEdges = 0x80000001;

  // Extends the seeds to both ends of their runs: upwards by a carry, downwards by doubling.
  static std::uint32_t along_runs(std::uint32_t seeds, std::uint32_t open) {
    const std::uint32_t upwards = ((open + seeds) ^ open) & open;
    for (unsigned distance = 1; distance < kSide; distance *= 2) {
      seeds |= seeds >> distance & open;
      open &= open >> distance;
    }
    return seeds | upwards;
  }

  std::array<std::uint32_t, kSide + 2> filled_{};  // Row 0 is the one above the seed.
  std::array<std::uint64_t, kSide / 2> key_{};
  std::size_t height_ = 0;
};

}  // namespace tessera::fit
