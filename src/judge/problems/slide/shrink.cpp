// A smaller board, then fewer tiles, then smaller ones.
#include <algorithm>
#include <utility>

#include "judge/problems/grid/crop.hpp"
#include "judge/problems/slide/problem.hpp"

namespace tessera::judge::slide {
namespace {

using Boards = std::vector<Matrix>;

// The same board with 2 as its least tile.
Boards scaled_down(const Matrix& given) {
  Matrix board = given;
  std::uint64_t least = UINT64_MAX;
  for (const std::uint64_t tile : board.cells()) least = tile == 0 ? least : std::min(least, tile);
  for (std::uint64_t& tile : board.cells()) tile /= least / 2;
  return {board};
}

Boards smaller_boards(const Matrix& board) {
  Boards boards;
  for (int side = 1; side < board.rows() && boards.empty(); ++side) {
    if (const std::optional<Matrix> smaller = squeezed(board, 0, side)) boards.push_back(*smaller);
  }
  for (Matrix& corner : corners_of(board)) boards.push_back(std::move(corner));
  for (Matrix& smaller : least_losses(board, 0, 9)) boards.push_back(std::move(smaller));
  return boards;
}

Boards fewer_tiles(const Matrix& board) {
  std::vector<Cells> tiles;
  for (const Cell cell : board.positions_other_than(0)) tiles.push_back({cell});
  Boards boards;
  for (const Boards& level : with_groups_cleared(board, 0, tiles))
    boards.insert(boards.end(), level.begin(), level.end());
  return boards;
}

Boards smaller_tiles(const Matrix& board) {
  Boards boards;
  const std::vector<std::uint64_t>& tiles = board.cells();
  // Halves every tile from some size up, which keeps equal tiles equal.
  for (std::uint64_t from = 4; from <= board.largest(); from *= 2) {
    for (std::uint64_t& tile : boards.emplace_back(board).cells()) tile /= tile >= from ? 2 : 1;
  }
  for (std::size_t i = 0; i < tiles.size(); ++i) {
    if (tiles[i] > 2) boards.emplace_back(board).cells()[i] /= 2;
  }
  // Makes one merge in advance.
  for (std::size_t i = 0; board.rows() <= 6 && i < tiles.size(); ++i) {
    for (const std::size_t j : {i + 1, i + static_cast<std::size_t>(board.rows())}) {
      if (j >= tiles.size() || tiles[i] == 0 || tiles[i] != tiles[j]) continue;
      std::vector<std::uint64_t>& merged = boards.emplace_back(board).cells();
      merged[i] += std::exchange(merged[j], 0);
    }
  }
  return boards;
}

}  // namespace

Shrinker make_shrinker(const Format<Matrix>& format) {
  return {.once = {format.step(scaled_down)},
          .repeated = {format.step(smaller_boards), format.step(fewer_tiles),
                       format.step(smaller_tiles)}};
}

}  // namespace tessera::judge::slide
