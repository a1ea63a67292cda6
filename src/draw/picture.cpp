#include "draw/picture.hpp"

#include <array>

#include "draw/matching.hpp"
#include "draw/travel.hpp"
#include "grid/access.hpp"
#include "grid/cell_count.hpp"
#include "tessera/error.hpp"
#include "tessera/slide.hpp"

namespace tessera::draw {
namespace {

using Kind = Mark::Kind;

void check_size(std::uint64_t cells) {
  if (cells <= kMaxPictureCells) return;
  throw InputError(concat("the result is too large to draw: ", cells, " cells, and the limit is ",
                          kMaxPictureCells));
}

Panel tile_panel(const Board& board, std::string title) {
  Panel panel = {std::move(title), board.rows(), board.columns(), {}};
  for (const std::uint8_t level : GridAccess::levels(board)) {
    panel.marks.push_back({level == 0 ? Kind::kNothing : Kind::kTile, level});
  }
  return panel;
}

Panel shape_panel(const BitGrid& grid, const std::vector<MatchedShape>& shapes, Kind background,
                  Kind unplaced, std::string title) {
  Panel panel = {std::move(title), grid.rows(), grid.columns(),
                 std::vector<Mark>(static_cast<std::size_t>(cell_count(grid)), {background})};
  for (const MatchedShape& shape : shapes) {
    for (const Cell cell : shape.cells) {
      panel.marks[panel.index(cell.row, cell.column)] = {shape.pair < 0 ? unplaced : Kind::kPlaced,
                                                         shape.pair};
    }
  }
  return panel;
}

std::string describe(const Placement& placement, int pair, Language language) {
  std::string text =
      say(language, {"{0}: {1} cell{1s}", "{0}: {1}칸"}, pair_label(pair), placement.piece.size());
  if (placement.flipped) text += say(language, {", mirrored", ", 좌우 반전"});
  if (placement.turns != 0) {
    text += say(language, {", turned {0}° clockwise", ", 시계 방향으로 {0}° 회전"},
                90 * placement.turns);
  }
  return text;
}

}  // namespace

Picture picture_of_moves(const Board& board, std::string_view moves, Language language) {
  check_size(cell_count(board) * (moves.size() + 1));
  Picture picture = {language, true};
  picture.panels.push_back(tile_panel(board, say(language, {"start", "시작"})));
  Board now = board;
  for (const char move : moves) {
    const Board next = apply_moves(now, {&move, 1});
    Panel panel =
        tile_panel(next, concat(picture.panels.size(), ". ", direction_name(move, language)));
    for (const Travel& travel : travels(now, move, next)) {
      if (travel.merges)
        panel.marks[panel.index(travel.to.row, travel.to.column)].kind = Kind::kMergedTile;
    }
    picture.panels.push_back(std::move(panel));
    now = next;
  }
  picture.heading =
      say(language, {"{0} after {1} move{1s}", "{1}번 움직여 {0}"}, now.largest(), moves.size());
  return picture;
}

Picture picture_of_fit(const BitGrid& board, const BitGrid& table, const FitOptions& options,
                       Language language) {
  check_size(cell_count(board) + cell_count(table));
  const Matching matching = match(board, table, options);
  const FitSolution& solution = matching.solution;
  Picture picture = {language, false};
  picture.heading = say(language,
                        {"{0} cell{0s} filled, {1} empty hole{1s}, {2} spare piece{2s}",
                         "{0}칸 채움, 남은 빈칸 {1}곳, 남은 조각 {2}개"},
                        solution.filled, solution.empty_holes, solution.spare_pieces);
  picture.panels = {shape_panel(board, matching.holes, Kind::kWall, Kind::kEmptyHole,
                                say(language, {"board", "게임 보드"})),
                    shape_panel(table, matching.pieces, Kind::kNothing, Kind::kSparePiece,
                                say(language, {"table", "테이블"}))};
  for (const Placement& placement : solution.placements) {
    picture.placements.push_back(
        describe(placement, static_cast<int>(picture.placements.size()), language));
  }
  return picture;
}

std::string Colour::hex() const {
  std::string text = "#";
  for (const unsigned byte : {red, green, blue}) {
    for (const unsigned digit : {byte / 16, byte % 16})
      text += std::string_view("0123456789abcdef")[digit];
  }
  return text;
}

Colour colour_of(const Mark& mark) {
  constexpr auto kTiles = std::to_array<std::uint32_t>(
      {0xFBF7EC, 0xF6EBCF, 0xF7DCA0, 0xF7C276, 0xF5A160, 0xF08060, 0xC4404F, 0xA93A72, 0x853F91,
       0x5F49A6, 0x3C5CB0, 0x1F6F9F, 0x0F7A80, 0x1B7A54, 0x4A7226, 0x24303F});
  constexpr auto kPairs =
      std::to_array<std::uint32_t>({0xF59E8B, 0x7CC4F2, 0xF7CF5C, 0x8ED6A0, 0xC7A6F2, 0xF7B26B,
                                    0x6FD6D0, 0xF5A3CB, 0xC3DB6B, 0xA5B4FC});
  const auto number = static_cast<std::size_t>(mark.number);
  std::uint32_t rgb = 0;
  switch (mark.kind) {
    case Kind::kNothing: rgb = 0xE9ECF0; break;
    case Kind::kWall: rgb = 0x465062; break;
    case Kind::kEmptyHole: rgb = 0xFFFFFF; break;
    case Kind::kSparePiece: rgb = 0xAEB5C0; break;
    case Kind::kPlaced: rgb = kPairs[number % kPairs.size()]; break;
    case Kind::kTile:
    case Kind::kMergedTile:
      // Past the last colour, the dark ones come round again.
      rgb = kTiles[number <= kTiles.size() ? number - 1 : 6 + (number - 7) % (kTiles.size() - 6)];
  }
  return {static_cast<std::uint8_t>(rgb >> 16U), static_cast<std::uint8_t>(rgb >> 8U),
          static_cast<std::uint8_t>(rgb)};
}

std::string tile_text(int level, std::size_t max_digits) {
  const std::string digits = std::to_string(tile_of(level));
  return digits.size() <= max_digits ? digits : concat("2^", level - 1);
}

}  // namespace tessera::draw
