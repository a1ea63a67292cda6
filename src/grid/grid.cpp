#include "tessera/grid.hpp"

#include <algorithm>
#include <climits>

#include "base/bits.hpp"
#include "base/error.hpp"
#include "grid/access.hpp"
#include "messages/library.hpp"

namespace tessera {
namespace {

template <typename Grid>
std::size_t index_of(const Grid& grid, int row, int column) {
  if (row < 0 || row >= grid.rows() || column < 0 || column >= grid.columns()) {
    throw Error(msg::cell_outside_grid(row, column, grid.rows(), grid.columns()));
  }
  return static_cast<std::size_t>(row) * static_cast<std::size_t>(grid.columns()) +
         static_cast<std::size_t>(column);
}

int as_side(std::size_t size) { return static_cast<int>(std::min<std::size_t>(size, INT_MAX)); }

template <typename Grid, typename Value, typename Set>
Grid grid_from(const std::vector<std::vector<Value>>& rows, Set set) {
  Grid grid(as_side(rows.size()), rows.empty() ? 0 : as_side(rows[0].size()));
  int row = 0;
  for (const auto& cells : rows) {
    if (cells.size() != rows[0].size()) {
      throw Error(msg::uneven_row(row, cells.size(), rows[0].size()));
    }
    int column = 0;
    for (const Value value : cells) set(grid, row, column++, value);
    ++row;
  }
  return grid;
}

}  // namespace

Board::Board(int rows, int columns) : rows_(rows), columns_(columns) {
  if (rows < 1 || columns < 1 || rows > kMaxSide || columns > kMaxSide) {
    throw Error(msg::board_size_outside_limit(rows, columns, kMaxSide));
  }
  levels_.resize(static_cast<std::size_t>(rows) * static_cast<std::size_t>(columns));
}

Board Board::from_rows(const std::vector<std::vector<std::uint64_t>>& rows) {
  return grid_from<Board>(rows, [](Board& board, int row, int column, std::uint64_t tile) {
    board.set(row, column, tile);
  });
}

void Board::refuse_negative(std::size_t row, std::size_t column, std::int64_t tile) {
  throw Error(msg::in_cell(row, column, msg::negative_tile(tile)));
}

std::uint64_t Board::at(int row, int column) const {
  return tile_of(levels_[index_of(*this, row, column)]);
}

std::uint64_t Board::largest() const noexcept {
  std::uint8_t top = 0;
  for (const std::uint8_t level : levels_) top = std::max(top, level);
  return tile_of(top);
}

void Board::set(int row, int column, std::uint64_t tile) {
  const int level = level_of(tile);
  if (tile > kMaxTile || tile != tile_of(level)) {
    throw Error(msg::in_cell(
        row, column,
        tile > kMaxTile ? msg::above_tile_limit(tile) : msg::not_a_power_of_two(tile)));
  }
  levels_[index_of(*this, row, column)] = static_cast<std::uint8_t>(level);
}

BitGrid::BitGrid(int rows, int columns) : BitGrid(rows, columns, {}) {}

BitGrid::BitGrid(int rows, int columns, std::vector<std::uint64_t> words)
    : rows_(rows), columns_(columns), words_(std::move(words)) {
  const std::uint64_t cells =
      static_cast<std::uint64_t>(rows) * static_cast<std::uint64_t>(columns);
  if (rows < 1 || columns < 1 || cells > kMaxCells) {
    throw Error(msg::grid_size_outside_limit(rows, columns));
  }
  words_.resize(words_for(cells));
}

BitGrid BitGrid::from_rows(const std::vector<std::vector<int>>& rows) {
  return grid_from<BitGrid>(rows, [](BitGrid& grid, int row, int column, int value) {
    if (value != 0 && value != 1) {
      throw Error(msg::in_cell(row, column, msg::not_a_bit(value)));
    }
    grid.set(row, column, value == 1);
  });
}

bool BitGrid::at(int row, int column) const {
  const std::size_t bit = index_of(*this, row, column);
  return (words_[bit / 64] >> (bit % 64) & 1U) != 0;
}

void BitGrid::set(int row, int column, bool value) {
  const std::size_t bit = index_of(*this, row, column);
  const std::uint64_t mask = std::uint64_t{1} << (bit % 64);
  words_[bit / 64] = value ? words_[bit / 64] | mask : words_[bit / 64] & ~mask;
}

}  // namespace tessera
