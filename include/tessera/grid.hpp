#pragma once

#include <cstdint>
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

  [[nodiscard]] int rows() const noexcept { return rows_; }
  [[nodiscard]] int columns() const noexcept { return columns_; }
  [[nodiscard]] std::uint64_t at(int row, int column) const;
  [[nodiscard]] std::uint64_t largest() const noexcept;
  void set(int row, int column, std::uint64_t tile);

  friend bool operator==(const Board&, const Board&) = default;

 private:
  friend detail::GridAccess;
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
