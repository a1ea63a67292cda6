// The known mistakes of 2048 programs.
#include <bit>

#include "draw/picture.hpp"
#include "judge/problems/slide/board.hpp"
#include "judge/problems/slide/generate.hpp"
#include "judge/problems/slide/model.hpp"
#include "judge/problems/slide/problem.hpp"
#include "messages/mistakes.hpp"

namespace tessera::judge::slide {
namespace {

using R = Rules;
using M = Mutations<Rules>;
using Flaws = std::vector<Directions Rules::*>;

// Each form of the flaw, in every set of directions up to `most`.
M in_directions(const std::vector<Flaws>& forms, Directions most = kAllDirections) {
  M mutations = M::none();
  for (const Flaws& flaws : forms) {
    for (Directions set = most; set > 0; --set) {
      const auto apply = [flaws, set](Rules& rules) {
        for (const auto flaw : flaws) rules.*flaw |= set;
      };
      Variant variant = {.is_typical = &flaws == forms.data() && std::has_single_bit(set)};
      if (set != kAllDirections) variant.detail = msg::only_in_directions(names_of(set));
      mutations.all.push_back({apply, variant});
    }
  }
  return mutations;
}

M with_moves(int moves, const std::vector<int>& depths) {
  M mutations = M::none();
  for (const int depth : depths) {
    mutations.all.push_back({[extra = depth - moves](Rules& rules) { rules.extra_moves = extra; },
                             {msg::makes_moves(depth)}});
  }
  return mutations;
}

std::vector<KnownMistake<Rules>> known_mistakes(int moves) {
  const bool easy = moves == kEasyMoves;
  const M quiet = M().with(&R::skips_quiet);
  return {
      {"no-merge", msg::no_merge(), msg::no_merge_advice(), in_directions({{&R::no_merge}})},
      {"board-not-restored", msg::board_not_restored(), msg::board_not_restored_advice(),
       M().with(&R::shares_board).in_any_order()},
      {"no-slide-before", msg::no_slide_before(), msg::no_slide_before_advice(),
       in_directions({{&R::no_slide_before}})},
      {"no-slide-after", msg::no_slide_after(), msg::no_slide_after_advice(),
       in_directions({{&R::no_slide_after}})},
      {"stale-tile", msg::stale_tile(), msg::stale_tile_advice(),
       in_directions({{&R::stale_tiles}})},
      {"pending-forgotten", msg::pending_forgotten(), msg::pending_forgotten_advice(),
       in_directions({{&R::pairs_only}})},
      {"fixed-pairs", msg::fixed_pairs(), msg::fixed_pairs_advice(),
       in_directions({{&R::pairs_only}, {&R::pairs_only, &R::no_slide_before}})},
      {"too-few-moves", msg::too_few_moves(), msg::too_few_moves_advice(),
       with_moves(moves, easy ? std::vector{4, 3, 2, 1} : std::vector{9, 8, 5, 4, 1})},
      {"too-many-moves", msg::too_many_moves(), msg::too_many_moves_advice(),
       with_moves(moves, easy ? std::vector{6, 7, 10} : std::vector{11, 12})},
      {"max-only-on-merge", msg::max_only_on_merge(), msg::max_only_on_merge_advice(),
       M().with(&R::scores_only_merges)},
      {"wrong-end", msg::wrong_end(), msg::wrong_end_advice(), in_directions({{&R::wrong_end}})},
      {"one-merge-per-line", msg::one_merge_per_line(), msg::one_merge_per_line_advice(),
       in_directions({{&R::one_merge}})},
      {"merges-twice", msg::merges_twice(), msg::merges_twice_advice(),
       in_directions({{&R::merges_forwards},
                      {&R::merges_forwards, &R::merges_backwards},
                      {&R::merges_backwards},
                      {&R::merges_until_stable}})},
      {"merge-through-tile", msg::merge_through_tile(), msg::merge_through_tile_advice(),
       in_directions({{&R::merges_through}})},
      {"missing-direction", msg::missing_direction(), msg::missing_direction_advice(),
       in_directions({{&R::missing}}, kAllDirections - 1)},
      {"never-repeats-direction", msg::never_repeats_direction(),
       msg::never_repeats_direction_advice(),
       M().with(&R::never_repeats).either(&R::skips_unchanged)},
      {"prunes-quiet-moves", msg::prunes_quiet_moves(), msg::prunes_quiet_moves_advice(),
       quiet.or_else(quiet.with(&R::scores_only_last).either(&R::starts_from_largest))},
      {"only-full-depth", msg::only_full_depth(), msg::only_full_depth_advice(),
       M().with(&R::skips_unchanged).with(&R::scores_only_last)},
      {"visited-ignores-depth", msg::visited_ignores_depth(), msg::visited_ignores_depth_advice(),
       M().of(&R::seen, {R::Seen::kAllBoards, R::Seen::kInnerBoards})
           .of(&R::marks_first_board, {true, false})
           .in_any_order()},
  };
}

}  // namespace

Models make_models(int moves) {
  Models models =
      models_of(known_mistakes(moves), [=](const Input& input, const Rules& rules, Budget& budget) {
        return predict(parse(input), moves, rules, budget);
      });
  models.affords_every_input = moves == kEasyMoves;
  models.random_input = [](int side, Random& random) {
    return text_of(random_board(side, random));
  };
  models.cheap_sizes = {3, moves == kEasyMoves ? 5 : 4};
  models.larger_sizes = {5, 5, 6, 6, 7, 8, 11};
  return models;
}

Message names_of(Directions directions) {
  Messages names;
  for (unsigned direction = 0; direction < 4; ++direction) {
    if ((directions >> direction & 1U) != 0)
      names.push_back(draw::direction_name(kLetters[direction]));
  }
  return Message::joined(names, ", ");
}

}  // namespace tessera::judge::slide
