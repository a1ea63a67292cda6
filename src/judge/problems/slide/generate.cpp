#include "judge/problems/slide/generate.hpp"

#include <algorithm>

#include "judge/problems/slide/board.hpp"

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

std::vector<Test> edge_tests() {
  const auto of = [](int side, std::vector<std::uint64_t> cells) {
    return text_of(filled(side, [next = cells.begin()]() mutable { return *next++; }));
  };
  return {{"one-cell", of(1, {2})},
          {"one-cell-1024", of(1, {1024})},
          {"one-tile", of(2, {0, 0, 0, 4})},
          {"no-move", of(2, {2, 4, 4, 2})},
          {"largest-never-merges", of(2, {2, 2, 0, 16})},
          {"stuck-after-one-move", of(2, {4, 4, 2, 0})},
          {"above-2048", of(2, {1024, 1024, 1024, 1024})},
          {"far-above-2048", text_of(filled(4, [] { return tile(kTopExponent); }))}};
}

std::vector<Test> large_tests(Random& random) {
  const int side = kLargestSide;
  std::vector<Test> tests;
  const auto add = [&](std::string_view name, const Matrix& board) {
    tests.push_back({concat("large-", name), text_of(board)});
  };
  add("all-1024", Matrix(side, side, tile(kTopExponent)));
  add("all-2", Matrix(side, side, tile(1)));
  Matrix corner(side, side);
  corner(side - 1, side - 1) = corner(side - 1, side - 2) = 512;
  corner(side - 2, side - 1) = 1024;
  add("last-corner", corner);
  add("sparse", scattered(side, 12, 1, kTopExponent, random));
  add("half", scattered(side, 50, 1, kTopExponent, random));
  add("few", scattered(side, 100, 1, 3, random));
  add("dense", scattered(side, 100, 1, kTopExponent, random));
  // One huge tile defeats the usual cuts.
  Matrix giant = scattered(side, 100, 1, 3, random);
  giant(side / 2, random.between(0, side - 1)) = tile(kTopExponent);
  add("giant", giant);
  return tests;
}

}  // namespace tessera::judge::slide
