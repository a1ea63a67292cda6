#include "judge/problems/slide/mistakes.hpp"

#include <bit>

#include "draw/picture.hpp"
#include "judge/problems/slide/board.hpp"
#include "judge/problems/slide/generate.hpp"
#include "messages/mistakes.hpp"

namespace tessera::judge::slide {
namespace {

using Bends = std::vector<Bend<Rules>>;
using Flaws = std::vector<Directions Rules::*>;
using Flags = std::vector<bool Rules::*>;
using R = Rules;

// Each form of the flaw, in every set of directions up to `most`.
Bends in_directions(const std::vector<Flaws>& forms, Directions most = kAllDirections) {
  Bends bends;
  for (const Flaws& flaws : forms) {
    for (Directions set = most; set > 0; --set) {
      const auto bend = [flaws, set](Rules& rules) {
        for (const auto flaw : flaws) rules.*flaw |= set;
      };
      Variant variant = {.is_typical = &flaws == forms.data() && std::has_single_bit(set)};
      if (set != kAllDirections) variant.detail = msg::only_in_directions(names_of(set));
      bends.push_back({bend, variant});
    }
  }
  return bends;
}

Bends with_flags(const std::vector<Flags>& forms) {
  Bends bends;
  for (const Flags& flags : forms) {
    bends.push_back({[flags](Rules& rules) {
      for (const auto flag : flags) rules.*flag = true;
    }});
  }
  return bends;
}

Bends with_moves(int moves, const std::vector<int>& depths) {
  Bends bends;
  for (const int depth : depths) {
    bends.push_back({[extra = depth - moves](Rules& rules) { rules.extra_moves = extra; },
                     {msg::makes_moves(depth)}});
  }
  return bends;
}

Bends shared_boards() {
  Bends bends;
  for (const Order order : every_order()) {
    bends.push_back({[order](Rules& rules) {
      rules.shares_board = true;
      rules.order = order;
    }});
  }
  return bends;
}

Bends seen_boards() {
  Bends bends;
  for (const R::Seen seen : {R::Seen::kAllBoards, R::Seen::kInnerBoards}) {
    for (const bool marks_first : {true, false}) {
      for (const Order order : every_order()) {
        bends.push_back({[=](Rules& rules) {
          rules.seen = seen;
          rules.marks_first_board = marks_first;
          rules.order = order;
        }});
      }
    }
  }
  return bends;
}

std::vector<BentMistake<Rules>> known_mistakes(int moves) {
  const bool easy = moves == kEasyMoves;
  return {
      {"no-merge", msg::no_merge(), msg::no_merge_advice(), in_directions({{&R::no_merge}})},
      {"board-not-restored", msg::board_not_restored(), msg::board_not_restored_advice(),
       shared_boards()},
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
       with_flags({{&R::scores_only_merges}})},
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
       with_flags({{&R::never_repeats}, {&R::never_repeats, &R::skips_unchanged}})},
      {"prunes-quiet-moves", msg::prunes_quiet_moves(), msg::prunes_quiet_moves_advice(),
       with_flags({{&R::skips_quiet},
                   {&R::skips_quiet, &R::scores_only_last},
                   {&R::skips_quiet, &R::scores_only_last, &R::starts_from_largest}})},
      {"only-full-depth", msg::only_full_depth(), msg::only_full_depth_advice(),
       with_flags({{&R::skips_unchanged, &R::scores_only_last}})},
      {"visited-ignores-depth", msg::visited_ignores_depth(), msg::visited_ignores_depth_advice(),
       seen_boards()},
  };
}

class SlideModels : public BentModels<Rules> {
 public:
  explicit SlideModels(int moves) : BentModels(known_mistakes(moves)), moves_(moves) {}

  std::optional<std::string> predict(const Model& model, const Input& input,
                                     Budget& budget) const override {
    if (budget <= 0) return std::nullopt;
    const auto tile = slide::predict(parse(input), moves_, rules_of(model), budget);
    return tile ? std::optional(std::to_string(*tile)) : std::nullopt;
  }

  [[nodiscard]] bool affords_every_input() const override { return moves_ == kEasyMoves; }

  [[nodiscard]] bool is_cheap(const Input& input) const override {
    return parse(input).rows() <= 6;
  }

  Input cheap_input(Random& random) const override {
    return text_of(random_board(random.between(3, moves_ == kEasyMoves ? 5 : 4), random));
  }

  std::vector<Input> larger_inputs(Random& random) const override {
    std::vector<Input> inputs;
    for (const int side : {5, 5, 6, 6, 7, 8, 11})
      inputs.push_back(text_of(random_board(side, random)));
    return inputs;
  }

 private:
  int moves_;
};

}  // namespace

std::unique_ptr<Models> make_models(int moves) { return std::make_unique<SlideModels>(moves); }

Message names_of(Directions directions) {
  Messages names;
  for (unsigned direction = 0; direction < 4; ++direction) {
    if ((directions >> direction & 1U) != 0)
      names.push_back(draw::direction_name(kLetters[direction]));
  }
  return Message::joined(names, ", ");
}

}  // namespace tessera::judge::slide
