// Baekjoon 14502: three new walls that keep the most cells from a virus.
#include "messages/ready/laboratory.hpp"

#include <bit>

#include "judge/problems/ready/all.hpp"

namespace tessera::judge::ready {
namespace laboratory {
namespace {

using namespace msg::laboratory;

enum Content : std::uint8_t { kEmpty, kWall, kVirus };

// A set of cells, with eight bits for each row. There are up to 37,820 ways to build the walls.
using Bits = std::uint64_t;

Bits bits_of(const Cells& cells) {
  Bits bits = 0;
  for (const Cell cell : cells) bits |= Bits{1} << (8 * cell.row + cell.column);
  return bits;
}

Bits beside(Bits bits) {
  constexpr Bits kFirstColumn = 0x0101010101010101;
  return bits << 8U | bits >> 8U | (bits << 1U & ~kFirstColumn) | (bits & ~kFirstColumn) >> 1U;
}

// The empty cells that the virus does not reach.
Bits safe_among(Bits empty, Bits infected) {
  while ((beside(infected) & empty) != 0) {
    infected |= beside(infected) & empty;
    empty &= ~infected;
  }
  return empty;
}

void tell_walls(const Table& lab, const Cells& walls, Bits safe, Story& story) {
  Sheet sheet(lab, ".#V");
  story.tell(tell_start(), sheet);
  story.tell(tell_built(cell_name(walls[0], 1), cell_name(walls[1], 1), cell_name(walls[2], 1)),
             sheet.mark(walls, "W", Sheet::kYellow));
  for (const Cell cell : lab.where(kEmpty)) {
    if ((bits_of({cell}) & (safe | bits_of(walls))) == 0) sheet.mark(cell, "v", Sheet::kRed);
  }
  story.tell(tell_spread(std::popcount(safe)), sheet);
}

std::string solve(const Case& given, Story& story) {
  const Table& lab = given["map"];
  const Cells spots = lab.where(kEmpty);
  const Bits empty = bits_of(spots);
  const Bits viruses = bits_of(story.misreads(as_one_virus_spreads) ? Cells{lab.where(kVirus)[0]}
                                                                    : lab.where(kVirus));
  const Bits allowed = story.misreads(as_builds_only_beside_viruses) ? beside(viruses) : empty;
  List<Bits> single;
  for (const Cell spot : spots) single.push_back(bits_of({spot}));

  int best = -1;
  Cells walls;
  Bits in_every_best = 0;
  bool may_hug_viruses = false;
  for (int a = 0; a < spots.count(); ++a) {
    for (int b = a + 1; b < spots.count(); ++b) {
      for (int c = story.misreads(as_may_build_fewer) ? b : b + 1; c < spots.count(); ++c) {
        const Bits built = single[a] | single[b] | single[c];
        const int safe =
            (built & ~allowed) != 0 ? 0 : std::popcount(safe_among(empty & ~built, viruses));
        story.work += lab.values().count();
        if (safe > best)
          walls = {spots[a], spots[b], spots[c]}, in_every_best = built, may_hug_viruses = false;
        if (safe >= best)
          in_every_best &= built,
              may_hug_viruses = may_hug_viruses || (built & ~beside(viruses)) == 0;
        best = std::max(best, safe);
      }
    }
  }
  story.note(when_not_square, lab.rows() != lab.columns());
  story.note(when_wide, lab.rows() < lab.columns());
  story.note(when_nothing_is_safe, best == 0);
  story.note(when_three_empty_cells, spots.count() == 3);
  story.note(when_first_cell_is_needed, (in_every_best & 1U) != 0);
  story.note(when_last_empty_cell_is_needed, (in_every_best & single.back()) != 0);
  story.note(when_one_way_is_best, std::popcount(in_every_best) == 3);
  story.note(when_wall_is_far_from_viruses, !may_hug_viruses);
  story.note(when_walls_only_cost, best < std::popcount(safe_among(empty, viruses)));
  story.note(when_walls_share_a_row,
             std::popcount(in_every_best) == 3 &&
                 (walls[0].row == walls[1].row || walls[1].row == walls[2].row));
  story.note(when_later_wall_is_further_left,
             std::popcount(in_every_best) == 3 &&
                 (walls[1].column < walls[0].column || walls[2].column < walls[1].column));
  if (story.is_told()) tell_walls(lab, walls, safe_among(empty & ~bits_of(walls), viruses), story);
  return concat(best + (story.misreads(as_new_walls_are_safe) ? 3 : 0));
}

const Fact* broken_promise(const Case& given) {
  const Table& lab = given["map"];
  return lab.count(kVirus) < 2 || lab.count(kVirus) > 10 || lab.count(kEmpty) < 3 ? &promise_counts
                                                                                  : nullptr;
}

Case generate(Dice& dice) {
  const int rows = dice.size(3, 8);
  Table lab = dice.sprinkled(rows, dice.size(3, 8),
                             dice.is_largest() ? 10 * dice.family : dice.one_of({15, 30, 45, 60}));
  lab.set(dice.some(lab.cells(),
                    dice.is_largest() ? (dice.family == 3 ? 10 : 2) : dice.one_of({2, 2, 2, 3, 4})),
          kVirus);
  return {{"map", lab}};
}

}  // namespace
}  // namespace laboratory

Rules laboratory_rules() {
  using namespace laboratory;
  return {.messages = kAll,
          .form = {{{size("N", 3, 8), size("M", 3, 8)}, {grid("map", "N", "M", 0, 2)}}},
          .example = "4 4\n2 0 0 0\n0 0 1 0\n0 1 0 0\n2 0 0 0\n",
          .broken_promise = broken_promise,
          .solve = solve,
          .generate = generate,
          .scale = 2,
          .hard_work = 2'000'000};
}

}  // namespace tessera::judge::ready
