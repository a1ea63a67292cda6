#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <vector>

namespace tessera {

namespace detail {
struct GridAccess;
}

/// A 2048 board. A cell is 0 or a power of two. Rows and columns count from 0.
class Board {
 public:
  static constexpr int kMaxSide = 64;
  /// The largest tile that can be put on a board. Moves may make larger ones.
  static constexpr std::uint64_t kMaxTile = std::uint64_t{1} << 40;

  /// An empty board. Each side is from 1 to kMaxSide.
  Board(int rows, int columns);
  /// A board from rows of equal length.
  static Board from_rows(const std::vector<std::vector<std::uint64_t>>& rows);
  /// The same for rows of any other integer type, such as int.
  template <typename Integer>
    requires std::is_integral_v<Integer>
  static Board from_rows(const std::vector<std::vector<Integer>>& rows) {
    std::vector<std::vector<std::uint64_t>> tiles;
    for (const std::vector<Integer>& row : rows) {
      tiles.emplace_back();
      for (const Integer tile : row) {
        if constexpr (std::is_signed_v<Integer>) {
          if (tile < 0) refuse_negative(tiles.size() - 1, tiles.back().size(), tile);
        }
        tiles.back().push_back(static_cast<std::uint64_t>(tile));
      }
    }
    return from_rows(tiles);
  }

  [[nodiscard]] int rows() const noexcept { return rows_; }
  [[nodiscard]] int columns() const noexcept { return columns_; }
  [[nodiscard]] std::uint64_t at(int row, int column) const;
  [[nodiscard]] std::uint64_t largest() const noexcept;
  void set(int row, int column, std::uint64_t tile);

  friend bool operator==(const Board&, const Board&) = default;

 private:
  friend detail::GridAccess;
  [[noreturn]] static void refuse_negative(std::size_t row, std::size_t column, std::int64_t tile);
  int rows_;
  int columns_;
  std::vector<std::uint8_t> levels_;
};

/// A grid of 0s and 1s for the fit puzzle, one bit a cell. Rows and columns count from 0.
class BitGrid {
 public:
  static constexpr std::uint64_t kMaxCells = std::uint64_t{1} << 28;

  /// A grid of 0s. Each side is at least 1, and there are at most kMaxCells cells.
  BitGrid(int rows, int columns);
  /// A grid from rows of equal length that hold 0 and 1.
  static BitGrid from_rows(const std::vector<std::vector<int>>& rows);

  [[nodiscard]] int rows() const noexcept { return rows_; }
  [[nodiscard]] int columns() const noexcept { return columns_; }
  [[nodiscard]] bool at(int row, int column) const;
  void set(int row, int column, bool value);

  friend bool operator==(const BitGrid&, const BitGrid&) = default;

 private:
  friend detail::GridAccess;
  BitGrid(int rows, int columns, std::vector<std::uint64_t> words);
  int rows_;
  int columns_;
  std::vector<std::uint64_t> words_;
};

}  // namespace tessera
