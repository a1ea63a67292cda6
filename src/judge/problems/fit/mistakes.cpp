// The known mistakes of fit programs.
#include <vector>

#include "judge/problems/fit/generate.hpp"
#include "judge/problems/fit/model.hpp"
#include "judge/problems/fit/problem.hpp"
#include "messages/mistakes.hpp"

namespace tessera::judge::fit {
namespace {

using R = Rules;
using M = Mutations<Rules>;

// Both, the table alone, or the board alone.
std::vector<R::Sides> any_sides() { return {3, 2, 1}; }

M late_marks() {
  const auto counted = [](R::Sides side, R::Score score) {
    return M()
        .of(&R::marks_late, {side})
        .of(&R::compare, {R::Compare::kSets})
        .of(&R::score, {score})
        .either(&R::from_pieces);
  };
  return M()
      .of(&R::marks_late, any_sides())
      .or_else(counted(1, R::Score::kHoleCells))
      .or_else(counted(2, R::Score::kPieceCells))
      .or_else(M().of(&R::marks_late, {3U}).of(&R::walk, {R::Walk::kStack}).in_any_order())
      .or_else(counted(1, R::Score::kHoleCells).of(&R::walk, {R::Walk::kStack}).in_any_order());
}

std::vector<KnownMistake<Rules>> known_mistakes() {
  std::vector<unsigned> some_turns;
  for (unsigned turns = 1; turns < 0xF; ++turns) some_turns.push_back(turns);
  return {
      {"box-includes-neighbour", msg::box_includes_neighbour(),
       msg::box_includes_neighbour_advice(),
       M().of(&R::cuts_boxes, any_sides())
           .of(&R::picked_up, {R::Neighbours::kAll, R::Neighbours::kEarlier, R::Neighbours::kLater})
           .of(&R::score, {R::Score::kHoleCells, R::Score::kPieceCells, R::Score::kWholeBox})
           .either(&R::from_pieces)},
      {"visited-late", msg::visited_late(), msg::visited_late_advice(), late_marks()},
      {"order-sensitive", msg::order_sensitive(), msg::order_sensitive_advice(),
       M().of(&R::compare, {R::Compare::kLists})
           .of(&R::walk, {R::Walk::kQueue, R::Walk::kRecursion, R::Walk::kStack})
           .in_any_order()},
      {"removes-while-iterating", msg::removes_while_iterating(),
       msg::removes_while_iterating_advice(),
       M().with(&R::skips_outer)
           .either(&R::from_pieces)
           .or_else(M().with(&R::skips_inner).either(&R::from_pieces))},
      {"allows-flip", msg::allows_flip(), msg::allows_flip_advice(), M().with(&R::flips)},
      {"missing-rotation", msg::missing_rotation(), msg::missing_rotation_advice(),
       M().of(&R::turns, some_turns).either(&R::from_pieces)},
      {"not-renormalised", msg::not_renormalised(), msg::not_renormalised_advice(),
       M().of(&R::turn, {R::Turn::kAboutOrigin, R::Turn::kAboutOriginBackwards, R::Turn::kAboutGrid,
                         R::Turn::kAboutFirstCell})
           .either(&R::from_pieces)
           .of(&R::turns, {0xFU, 0xEU})},
      {"piece-reused", msg::piece_reused(), msg::piece_reused_advice(),
       M().with(&R::reuses_pieces)},
      {"hole-reused", msg::hole_reused(), msg::hole_reused_advice(),
       M().with(&R::reuses_holes).either(&R::reuses_pieces)},
      {"size-only", msg::size_only(), msg::size_only_advice(),
       M().of(&R::compare, {R::Compare::kSize})},
      {"box-only", msg::box_only(), msg::box_only_advice(),
       M().of(&R::compare, {R::Compare::kBox, R::Compare::kUnturnedBox})},
      {"diagonal-neighbours", msg::diagonal_neighbours(), msg::diagonal_neighbours_advice(),
       M().of(&R::diagonal, any_sides())},
      {"counts-pieces", msg::counts_pieces(), msg::counts_pieces_advice(),
       M().of(&R::score, {R::Score::kOne})},
  };
}

}  // namespace

Models make_models() {
  Models models =
      models_of(known_mistakes(), [](const Input& input, const Rules& rules, Budget& budget) {
        return std::optional(predict(parse(input), rules, budget));
      });
  models.random_input = [](int side, Random& random) {
    return text_of(random_puzzle(side, random));
  };
  models.cheap_sizes = {4, 6};
  models.larger_sizes = {7, 8, 9, 10, 12, 14, 20};
  return models;
}

}  // namespace tessera::judge::fit
