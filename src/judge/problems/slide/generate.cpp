#include "judge/problems/slide/generate.hpp"

#include <algorithm>
#include <bit>

#include "judge/problems/slide/board.hpp"
#include "judge/problems/slide/coverage.hpp"
#include "judge/problems/slide/model.hpp"

namespace tessera::judge::slide {
namespace {

std::uint64_t tile(int exponent) { return std::uint64_t{1} << exponent; }

template <typename Make>
Matrix filled(int side, Make make) {
  Matrix board(side, side);
  for (std::uint64_t& cell : board.cells()) cell = make();
  return board;
}

Matrix scattered(int side, int percent, int low, int high, Random& random) {
  Matrix board =
      filled(side, [&] { return random.percent(percent) ? tile(random.between(low, high)) : 0; });
  board(random.between(0, side - 1), side - 1) = tile(random.between(low, high));
  return board;
}

// One tile split into many. Every part is needed to make it again, so any slip changes the answer.
Matrix split_tile(int side, Random& random) {
  const int cells = side * side;
  const auto parts =
      static_cast<std::size_t>(random.between(std::min(3, cells), std::min(cells, 5 * side)));
  std::vector<std::uint64_t> tiles = {tile(kTopExponent)};
  for (int attempt = 0; attempt < 1000 && tiles.size() < parts; ++attempt) {
    std::uint64_t& part = tiles[random.next() % tiles.size()];
    if (part > 2) tiles.push_back(part /= 2);
  }
  const std::uint64_t scale = *std::min_element(tiles.begin(), tiles.end()) / 2;
  tiles.resize(static_cast<std::size_t>(cells));
  random.shuffle(tiles);
  return filled(side, [&, next = tiles.begin()]() mutable { return *next++ / scale; });
}

// Short runs of equal tiles, where the order of merging matters.
Matrix runs(int side, Random& random) {
  const int high = random.between(2, 5);
  std::uint64_t last = 2;
  const Matrix board = filled(side, [&] {
    if (random.percent(55)) last = tile(random.between(1, high));
    return random.percent(85) ? last : 0;
  });
  const bool empty = board.largest() == 0;
  return empty ? split_tile(side, random)
               : board.image(static_cast<unsigned>(random.between(0, 7)));
}

}  // namespace

Matrix random_board(int side, Random& random) {
  const int style = random.between(0, 9);
  if (style < 5) return split_tile(side, random);
  if (style < 7) return runs(side, random);
  const int low = style < 9 ? 1 : random.between(1, 8);
  const int high = std::min(kTopExponent, low + random.between(1, 5));
  return scattered(side, random.between(35, 100), low, high, random);
}

Matrix variation_of(const Matrix& sharp, int side, Random& random) {
  Matrix board = sharp.image(static_cast<unsigned>(random.between(0, 7)));
  if (random.percent(35)) {
    std::vector<std::uint64_t>& cells = board.cells();
    std::uint64_t& first = cells[random.next() % cells.size()];
    std::swap(first, cells[random.next() % cells.size()]);
  }
  const int shift = random.between(0, kTopExponent - std::countr_zero(board.largest()));
  for (std::uint64_t& cell : board.cells()) cell <<= shift;
  return stretched(board, side, {random.between(0, board.rows()), random.between(0, board.rows())});
}

Matrix stuck_board(int side, Cell best, Random& random) {
  const int top = random.between(4, kTopExponent);
  Matrix board(side, side);
  for (const auto [row, column] : board.positions()) {
    std::uint64_t& cell = board(row, column);
    while (cell == 0 || (row > 0 && cell == board(row - 1, column)) ||
           (column > 0 && cell == board(row, column - 1)))
      cell = tile(random.between(1, top - 1));
  }
  board[best] = tile(top);
  return board;
}

std::vector<Test> edge_tests() {
  const auto of = [](int side, std::vector<std::uint64_t> cells) {
    return text_of(filled(side, [next = cells.begin()]() mutable { return *next++; }));
  };
  std::vector<Test> tests = {{"one-cell", of(1, {2})},
                             {"one-cell-1024", of(1, {1024})},
                             {"one-tile", of(2, {0, 0, 0, 4})},
                             {"no-move", of(2, {2, 4, 4, 2})},
                             {"largest-never-merges", of(2, {2, 2, 0, 16})},
                             {"stuck-after-one-move", of(2, {4, 4, 2, 0})},
                             {"above-2048", of(2, {1024, 1024, 1024, 1024})},
                             {"far-above-2048", text_of(Matrix(4, 4, tile(kTopExponent)))},
                             {"values-32-to-256", of(3, {32, 32, 64, 0, 0, 128, 0, 0, 256})},
                             {"values-256-to-1024", of(2, {256, 256, 1024, 512})}};
  // In one of these the best tile is not in the row that compares greatest.
  for (unsigned turn = 0; turn < Matrix::kTurns; ++turn)
    tests.push_back({"stuck", text_of(parse(of(2, {2, 8, 4, 2})).image(turn))});
  Random random(0);
  for (const Cell best : Matrix(3, 3).positions())
    tests.push_back({"stuck", text_of(stuck_board(3, best, random))});
  return tests;
}

std::vector<Test> large_tests(int moves, Random& random) {
  const int side = kLargestSide;
  std::vector<Test> tests;
  const auto add = [&](std::string_view name, const Matrix& board) {
    tests.push_back({concat("large-", name), text_of(board)});
  };
  add("all-1024", Matrix(side, side, tile(kTopExponent)));
  add("stuck", stuck_board(side, {side - 1, side - 1}, random));
  add("dense", scattered(side, 100, 1, kTopExponent, random));
  if (moves == kEasyMoves) return tests;
  // Where the search must be cut, how full the board is decides the time.
  add("sparse", scattered(side, 12, 1, kTopExponent, random));
  add("half", scattered(side, 50, 1, kTopExponent, random));
  add("few", scattered(side, 100, 1, 3, random));
  return tests;
}

}  // namespace tessera::judge::slide
