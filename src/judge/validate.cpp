#include "judge/validate.hpp"

#include <algorithm>
#include <bit>

#include "fit/census.hpp"

namespace tessera::judge {
namespace {

std::optional<std::string> check_2048(const Matrix& board, Language language) {
  for (const std::uint64_t tile : board.cells()) {
    if (tile == 0 || (tile >= 2 && tile <= 1024 && std::has_single_bit(tile))) continue;
    return say(language,
               {"the tile {0} is not a power of two from 2 to 1024",
                "블록 값({0})이 2부터 1024까지의 2의 거듭제곱이 아닙니다"},
               tile);
  }
  if (*std::max_element(board.cells().begin(), board.cells().end()) > 0) return std::nullopt;
  return say(language, {"there is no tile", "블록이 하나도 없습니다"});
}

std::optional<std::string> check_fit(const Case& one, Language language) {
  if (one.table.rows() != one.side() || one.table.columns() != one.side()) {
    return say(language,
               {"the board and the table differ in size", "게임 보드와 테이블의 크기가 다릅니다"});
  }
  const fit::Census census = fit::take_census(to_bit_grid(one.board), to_bit_grid(one.table), {},
                                              fit::Listing::kCountsOnly);
  fit::BySide<std::uint32_t> shapes{};
  for (const auto& [cells, count] : census.classes) {
    if (cells > 6)
      return say(language,
                 {"a hole or piece has {0} cells, and the most is 6",
                  "{0}칸짜리 빈칸 또는 조각이 있습니다(최대 6칸)"},
                 cells);
    for (const fit::Side side : {fit::Side::kBoard, fit::Side::kTable})
      shapes.of(side) += count.of(side);
  }
  if (shapes.of(fit::Side::kBoard) == 0)
    return say(language, {"there is no hole", "빈칸이 하나도 없습니다"});
  if (shapes.of(fit::Side::kTable) == 0)
    return say(language, {"there is no piece", "조각이 하나도 없습니다"});
  return std::nullopt;
}

}  // namespace

std::optional<std::string> why_illegal(const Problem& problem, const Case& one, Language language) {
  const int least = problem.is_fit() ? 3 : 1;
  const int most = problem.is_fit() ? 50 : 20;
  if (one.side() < least || one.side() > most || one.board.columns() != one.side()) {
    return say(language,
               {"the board is {0}x{1}, and must be square, from {2}x{2} to {3}x{3}",
                "보드 크기가 {0}x{1}입니다({2}x{2}부터 {3}x{3}까지의 정사각형이어야 합니다)"},
               one.side(), one.board.columns(), least, most);
  }
  return problem.is_fit() ? check_fit(one, language) : check_2048(one.board, language);
}

}  // namespace tessera::judge
