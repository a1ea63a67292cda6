// The cells that shapes are made of: a table's 1s, or a board's 0s.
#pragma once

#include <algorithm>
#include <cstdint>

#include "base/bits.hpp"
#include "grid/access.hpp"
#include "tessera/fit.hpp"

namespace tessera::fit {

enum class Side : std::uint8_t { kBoard, kTable };

constexpr bool reads_before(Cell a, Cell b) {
  return a.row != b.row ? a.row < b.row : a.column < b.column;
}

class Region {
 public:
  // A range of up to 64 columns, which may stick out of the grid.
  struct Span {
    std::uint64_t first = 0;  // Of the part inside the grid.
    std::uint64_t mask = 0;
    unsigned shift = 0;
  };

  Region(const BitGrid& grid, Side side)
      : words_(GridAccess::words(grid)),
        inverted_(side == Side::kBoard ? ~std::uint64_t{0} : 0),
        rows_(grid.rows()),
        columns_(grid.columns()) {}

  [[nodiscard]] int rows() const { return rows_; }
  [[nodiscard]] int columns() const { return columns_; }

  [[nodiscard]] Span span(int column, int width) const {
    const int first = std::max(column, 0);
    const int inside = std::min(column + width, columns_) - first;
    if (inside <= 0) return {};
    return {static_cast<std::uint64_t>(first), low_bits(inside),
            static_cast<unsigned>(first - column)};
  }

  // Bit i is the span's column i. Everything outside the grid is 0.
  [[nodiscard]] std::uint64_t bits(int row, const Span& span) const {
    if (row < 0 || row >= rows_) return 0;
    const std::uint64_t start =
        static_cast<std::uint64_t>(row) * static_cast<std::uint64_t>(columns_);
    return ((bits_at(words_, start + span.first) ^ inverted_) & span.mask) << span.shift;
  }

  // The same for `count` words of a row, from `column` on, which is -64 or more.
  void copy_row(int row, int column, std::size_t count, std::uint64_t* words) const {
    const auto slowly = [&](std::size_t i) {
      words[i] = bits(row, span(column + 64 * static_cast<int>(i), 64));
    };
    std::size_t i = 0;
    if (row >= 0 && row < rows_ && count > 0) {
      slowly(i++);
      // The words that lie wholly inside the grid.
      const auto inside =
          std::min(count, static_cast<std::size_t>(std::max(columns_ - column, 0) / 64));
      const auto second = static_cast<std::uint64_t>(std::int64_t{row} * columns_ + column + 64);
      const std::uint64_t inverted = inverted_;
      for (const std::uint64_t* from = words_ + second / 64; i < inside; ++i)
        words[i] = bits_at(from++, second % 64) ^ inverted;
    }
    while (i < count) slowly(i++);
  }

 private:
  const std::uint64_t* words_;
  std::uint64_t inverted_;
  int rows_;
  int columns_;
};

}  // namespace tessera::fit
