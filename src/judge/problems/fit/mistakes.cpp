#include "judge/problems/fit/mistakes.hpp"

#include "judge/problems/fit/generate.hpp"
#include "judge/problems/fit/model.hpp"
#include "messages/mistakes.hpp"

namespace tessera::judge::fit {
namespace {

using R = Rules;

// Every combination of the choices made so far.
class Choices {
 public:
  template <typename Value>
  Choices& of(Value R::* rule, const std::vector<Value>& values) {
    std::vector<Bend<Rules>> combined;
    for (const Bend<Rules>& earlier : bends_) {
      for (const Value value : values) {
        combined.push_back({[bend = earlier.apply, rule, value](Rules& rules) {
          bend(rules);
          rules.*rule = value;
        }});
      }
    }
    bends_ = std::move(combined);
    return *this;
  }

  Choices& any_order() { return of(&R::order, every_order()); }

  Choices& either_loop() { return of(&R::from_pieces, {false, true}); }
  Choices& any_sides(R::Sides R::* rule) { return of(rule, {3U, 2U, 1U}); }

  Choices& or_else(const Choices& others) {
    bends_.insert(bends_.end(), others.bends_.begin(), others.bends_.end());
    return *this;
  }

  std::vector<Bend<Rules>> all() { return std::move(bends_); }

 private:
  std::vector<Bend<Rules>> bends_ = {{[](Rules& /*rules*/) {}}};
};

Choices late_marks() {
  const auto late = [] { return Choices().any_sides(&R::marks_late); };
  const auto counted = [](R::Sides side, R::Score score) {
    return Choices()
        .of(&R::marks_late, {side})
        .of(&R::compare, {R::Compare::kSets})
        .of(&R::score, {score})
        .either_loop();
  };
  return late()
      .or_else(counted(1, R::Score::kHoleCells))
      .or_else(counted(2, R::Score::kPieceCells))
      .or_else(Choices().of(&R::marks_late, {3U}).of(&R::walk, {R::Walk::kStack}).any_order())
      .or_else(counted(1, R::Score::kHoleCells).of(&R::walk, {R::Walk::kStack}).any_order());
}

std::vector<BentMistake<Rules>> known_mistakes() {
  std::vector<unsigned> some_turns;
  for (unsigned turns = 1; turns < 0xF; ++turns) some_turns.push_back(turns);
  return {
      {"box-includes-neighbour", msg::box_includes_neighbour(),
       msg::box_includes_neighbour_advice(),
       Choices()
           .any_sides(&R::cuts_boxes)
           .of(&R::picked_up, {R::Neighbours::kAll, R::Neighbours::kEarlier, R::Neighbours::kLater})
           .of(&R::score, {R::Score::kHoleCells, R::Score::kPieceCells, R::Score::kWholeBox})
           .either_loop()
           .all()},
      {"visited-late", msg::visited_late(), msg::visited_late_advice(), late_marks().all()},
      {"order-sensitive", msg::order_sensitive(), msg::order_sensitive_advice(),
       Choices()
           .of(&R::compare, {R::Compare::kLists})
           .of(&R::walk, {R::Walk::kQueue, R::Walk::kRecursion, R::Walk::kStack})
           .any_order()
           .all()},
      {"removes-while-iterating", msg::removes_while_iterating(),
       msg::removes_while_iterating_advice(),
       Choices()
           .of(&R::skips_outer, {true})
           .either_loop()
           .or_else(Choices().of(&R::skips_inner, {true}).either_loop())
           .all()},
      {"allows-flip", msg::allows_flip(), msg::allows_flip_advice(),
       Choices().of(&R::flips, {true}).all()},
      {"missing-rotation", msg::missing_rotation(), msg::missing_rotation_advice(),
       Choices().of(&R::turns, some_turns).either_loop().all()},
      {"not-renormalised", msg::not_renormalised(), msg::not_renormalised_advice(),
       Choices()
           .of(&R::turn, {R::Turn::kAboutOrigin, R::Turn::kAboutOriginBackwards,
                          R::Turn::kAboutGrid, R::Turn::kAboutFirstCell})
           .either_loop()
           .of(&R::turns, {0xFU, 0xEU})
           .all()},
      {"piece-reused", msg::piece_reused(), msg::piece_reused_advice(),
       Choices().of(&R::reuses_pieces, {true}).all()},
      {"hole-reused", msg::hole_reused(), msg::hole_reused_advice(),
       Choices().of(&R::reuses_holes, {true}).of(&R::reuses_pieces, {false, true}).all()},
      {"size-only", msg::size_only(), msg::size_only_advice(),
       Choices().of(&R::compare, {R::Compare::kSize}).all()},
      {"box-only", msg::box_only(), msg::box_only_advice(),
       Choices().of(&R::compare, {R::Compare::kBox, R::Compare::kUnturnedBox}).all()},
      {"diagonal-neighbours", msg::diagonal_neighbours(), msg::diagonal_neighbours_advice(),
       Choices().any_sides(&R::diagonal).all()},
      {"counts-pieces", msg::counts_pieces(), msg::counts_pieces_advice(),
       Choices().of(&R::score, {R::Score::kOne}).all()},
  };
}

class FitModels : public BentModels<Rules> {
 public:
  FitModels() : BentModels(known_mistakes()) {}

  std::optional<std::string> predict(const Model& model, const Input& input,
                                     Budget& budget) const override {
    if (budget <= 0) return std::nullopt;
    return std::to_string(fit::predict(parse(input), rules_of(model), budget));
  }

  [[nodiscard]] bool affords_every_input() const override { return true; }

  [[nodiscard]] bool is_cheap(const Input& input) const override { return side_of(input) <= 6; }

  Input cheap_input(Random& random) const override {
    return text_of(random_puzzle(random.between(4, 6), random));
  }

  std::vector<Input> larger_inputs(Random& random) const override {
    std::vector<Input> inputs;
    for (const int side : {7, 8, 9, 10, 12, 14, 20})
      inputs.push_back(text_of(random_puzzle(side, random)));
    return inputs;
  }
};

}  // namespace

std::unique_ptr<Models> make_models() { return std::make_unique<FitModels>(); }

}  // namespace tessera::judge::fit
