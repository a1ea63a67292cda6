// Baekjoon 15683: turning cameras so that the fewest cells go unwatched.
#include "messages/ready/cameras.hpp"

#include <bit>

#include "judge/problems/ready/all.hpp"

namespace tessera::judge::ready {
namespace cameras {
namespace {

using namespace msg::cameras;

constexpr int kWall = 6;
constexpr int kMostCameras = 8;

// A set of cells, with eight bits for each row. There are up to 65,536 ways to turn the cameras.
using Bits = std::uint64_t;

Bits bit_of(Cell cell) { return Bits{1} << (8 * cell.row + cell.column); }

// The empty cells that a camera sees, for each way that it can be turned.
List<Bits> views_of(const Table& office, Cell camera, Story& story) {
  const List<List<int>> looks = {{0}, {0, 2}, {0, 1}, {0, 1, 2}, {0, 1, 2, 3}};
  const int type = office[camera];
  List<Bits> views = List<Bits>::of(type == 5                        ? 1
                                    : type == 2                      ? 2
                                    : story.misreads(as_three_turns) ? 3
                                                                     : 4);
  for (int turn = 0; turn < views.count(); ++turn) {
    for (const int direction : looks[type - 1]) {
      const Cell step = side(direction + turn);
      bool is_past_camera = false;
      for (Cell cell = camera + step; office.contains(cell); cell = cell + step) {
        story.note(when_wall_blocks_a_view, office[cell] == kWall && office.is(cell + step, 0));
        if (office[cell] == kWall ? !story.misreads(as_sees_through_walls)
                                  : office[cell] > 0 && story.misreads(as_cameras_block_the_view))
          break;
        is_past_camera = is_past_camera || office[cell] > 0;
        story.note(when_view_passes_a_camera, is_past_camera && office[cell] == 0);
        if (office[cell] == 0) views[turn] |= bit_of(cell);
      }
    }
  }
  return views;
}

// The view of each camera from `first` on, such that they see most together with `seen`.
Bits best_views(const List<List<Bits>>& views, int first, Bits seen, List<Bits>* chosen) {
  if (first == views.count()) return seen;
  Bits best = 0;
  Bits best_view = views[first][0];
  for (const Bits view : views[first]) {
    const Bits all = best_views(views, first + 1, seen | view, nullptr);
    if (std::popcount(all) > std::popcount(best)) best = all, best_view = view;
  }
  if (chosen == nullptr) return best;
  chosen->push_back(best_view);
  return best_views(views, first + 1, seen | best_view, chosen);
}

Bits greedy_views(const List<List<Bits>>& views) {
  Bits seen = 0;
  for (const List<Bits>& own : views) seen = best_views({own}, 0, seen, nullptr);
  return seen;
}

std::string solve(const Case& given, Story& story) {
  const Table& office = given["office"];
  Cells cameras = office.where_not(0);
  std::erase_if(cameras, [&](Cell cell) { return office[cell] == kWall; });
  List<List<Bits>> views;
  std::int64_t ways = 1;
  for (const Cell camera : cameras)
    ways *= views.emplace_back(views_of(office, camera, story)).count();
  story.work += ways * office.values().count();
  List<Bits> chosen;
  const Bits best = best_views(views, 0, 0, &chosen);
  const Bits greedy = greedy_views(views);

  Bits seen = 0;
  Sheet sheet(office, ".12345#");
  if (story.is_told()) story.tell(tell_start(), sheet);
  for (int i = 0; i < cameras.count(); ++i) {
    story.note(when_views_overlap, (seen & chosen[i]) != 0);
    story.note(*List<const Fact*>{&when_type_1, &when_type_2, &when_type_3, &when_type_4,
                                  &when_type_5}[office[cameras[i]] - 1]);
    const int gained = std::popcount(chosen[i] & ~seen);
    seen |= chosen[i];
    for (const Cell cell : story.is_told() ? office.cells() : Cells()) {
      if ((chosen[i] & bit_of(cell)) != 0) sheet.mark(cell, "*", Sheet::kYellow);
    }
    if (story.tells_step()) story.tell(tell_camera(cell_name(cameras[i], 1), gained), sheet);
  }
  const int blind = office.count(0) - std::popcount(story.misreads(as_greedy) ? greedy : best);
  story.note(when_no_cameras, cameras.empty());
  story.note(when_several_cameras, cameras.count() > 1);
  story.note(when_not_square, office.rows() != office.columns());
  story.note(when_greedy_fails, std::popcount(greedy) < std::popcount(best));
  story.note(when_no_blind_spot, blind == 0);
  if (story.is_told()) story.tell(tell_end(blind), sheet);
  return concat(blind + (story.misreads(as_walls_are_blind_spots) ? office.count(kWall) : 0));
}

const Fact* broken_promise(const Case& given) {
  const Table& office = given["office"];
  return office.where_not(0).count() - office.count(kWall) > kMostCameras ? &promise_few_cameras
                                                                          : nullptr;
}

Case generate(Dice& dice) {
  const int rows = dice.size(1, 8);
  Table office(rows, dice.size(1, 8));
  office.set(dice.some(office.cells(), dice.is_largest()
                                           ? 2 * dice.family
                                           : dice.between(0, office.values().count() / 4 + 1)),
             kWall);
  const int count = dice.percent(4) && !dice.is_largest() ? 0 : dice.size(1, kMostCameras);
  for (const Cell cell : dice.some(office.cells(), count))
    office[cell] =
        dice.is_largest() && dice.family < 2 ? dice.one_of({1, 3, 4}) : dice.between(1, 5);
  return {{"office", office}};
}

}  // namespace
}  // namespace cameras

Rules cameras_rules() {
  using namespace cameras;
  return {.messages = kAll,
          .seconds = 1,
          .form = {{{size("N", 1, 8), size("M", 1, 8)}, {grid("office", "N", "M", 0, 6)}}},
          .example = "3 5\n0 0 6 0 0\n2 0 0 3 0\n0 0 0 0 6\n",
          .broken_promise = broken_promise,
          .solve = solve,
          .generate = generate,
          .hard_work = 6'000'000};
}

}  // namespace tessera::judge::ready
