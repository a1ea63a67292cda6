#include <algorithm>

#include "judge/suite/generate.hpp"

namespace tessera::judge {
namespace {

constexpr int kLargestSide = 20;
constexpr int kTopExponent = 10;

std::uint64_t tile(int exponent) { return std::uint64_t{1} << exponent; }

template <typename Make>
Case filled(int side, Make make) {
  Case one = {Matrix(side, side), {}};
  for (std::uint64_t& cell : one.board.cells()) cell = make();
  return one;
}

Case scattered(int side, int percent, int low, int high, Random& random) {
  Case one =
      filled(side, [&] { return random.percent(percent) ? tile(random.between(low, high)) : 0; });
  one.board(random.between(0, side - 1), side - 1) = tile(random.between(low, high));
  return one;
}

// One tile split into many. Every part is needed to make it again, so any slip changes the answer.
Case split_tile(int side, Random& random) {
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
Case runs(int side, Random& random) {
  const int high = random.between(2, 5);
  std::uint64_t last = 2;
  const Case one = filled(side, [&] {
    if (random.percent(55)) last = tile(random.between(1, high));
    return random.percent(85) ? last : 0;
  });
  const bool empty = *std::max_element(one.board.cells().begin(), one.board.cells().end()) == 0;
  return empty ? split_tile(side, random) : one.image(static_cast<unsigned>(random.between(0, 7)));
}

}  // namespace

Case random_2048(int side, Random& random) {
  const int style = random.between(0, 9);
  if (style < 5) return split_tile(side, random);
  if (style < 7) return runs(side, random);
  const int low = style < 9 ? 1 : random.between(1, 8);
  const int high = std::min(kTopExponent, low + random.between(1, 5));
  return scattered(side, random.between(35, 100), low, high, random);
}

std::vector<Test> edge_2048() {
  const auto of = [](int side, std::vector<std::uint64_t> cells) {
    return filled(side, [next = cells.begin()]() mutable { return *next++; });
  };
  return {{"one-cell", of(1, {2})},
          {"one-cell-1024", of(1, {1024})},
          {"one-tile", of(2, {0, 0, 0, 4})},
          {"no-move", of(2, {2, 4, 4, 2})},
          {"largest-never-merges", of(2, {2, 2, 0, 16})},
          {"stuck-after-one-move", of(2, {4, 4, 2, 0})},
          {"above-2048", of(2, {1024, 1024, 1024, 1024})},
          {"far-above-2048", filled(4, [] { return tile(kTopExponent); })}};
}

std::vector<Test> large_2048(Random& random) {
  const int side = kLargestSide;
  std::vector<Test> tests = {{"all-1024", filled(side, [] { return tile(kTopExponent); })},
                             {"all-2", filled(side, [] { return tile(1); })},
                             {"last-corner", {Matrix(side, side), {}}}};
  Matrix& corner = tests.back().input.board;
  corner(side - 1, side - 1) = corner(side - 1, side - 2) = 512;
  corner(side - 2, side - 1) = 1024;
  tests.push_back({"sparse", scattered(side, 12, 1, kTopExponent, random)});
  tests.push_back({"half", scattered(side, 50, 1, kTopExponent, random)});
  tests.push_back({"few", scattered(side, 100, 1, 3, random)});
  tests.push_back({"dense", scattered(side, 100, 1, kTopExponent, random)});
  // One huge tile defeats the usual cuts.
  tests.push_back({"giant", scattered(side, 100, 1, 3, random)});
  tests.back().input.board(side / 2, random.between(0, side - 1)) = tile(kTopExponent);
  return tests;
}

}  // namespace tessera::judge
