#include "judge/models/mistakes.hpp"

namespace tessera::judge {
namespace {

using R = FitRules;

// Every combination of the choices made so far.
class Choices {
 public:
  template <typename Value>
  Choices& of(Value R::* rule, const std::vector<Value>& values) {
    std::vector<Variant> combined;
    for (const Variant& earlier : variants_) {
      for (const Value value : values) {
        combined.push_back({[bend = earlier.bend, rule, value](Rules& rules) {
          bend(rules);
          rules.fit.*rule = value;
        }});
      }
    }
    variants_ = std::move(combined);
    return *this;
  }

  Choices& any_order() {
    std::vector<Order> orders;
    for_each_order([&](Order order) { orders.push_back(order); });
    return of(&R::order, orders);
  }

  Choices& either_loop() { return of(&R::from_pieces, {false, true}); }
  Choices& any_sides(R::Sides R::* rule) { return of(rule, {3U, 2U, 1U}); }

  Choices& or_else(const Choices& others) {
    variants_.insert(variants_.end(), others.variants_.begin(), others.variants_.end());
    return *this;
  }

  std::vector<Variant> all() { return std::move(variants_); }

 private:
  std::vector<Variant> variants_ = {{[](Rules& /*rules*/) {}}};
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
      .or_else(counted(1, R::Score::kHole))
      .or_else(counted(2, R::Score::kPiece))
      .or_else(Choices().of(&R::marks_late, {3U}).of(&R::walk, {R::Walk::kStack}).any_order())
      .or_else(counted(1, R::Score::kHole).of(&R::walk, {R::Walk::kStack}).any_order());
}

}  // namespace

std::vector<Mistake> fit_mistakes() {
  std::vector<unsigned> some_turns;
  for (unsigned turns = 1; turns < 0xF; ++turns) some_turns.push_back(turns);
  return {
      {"box-includes-neighbour",
       {"cuts out a bounding box with another shape's cells in it.",
        "도형을 사각형으로 잘라 낼 때 옆 도형의 칸까지 함께 담습니다."},
       {"Draw only the shape's own cells into an empty box.",
        "빈 사각형에 그 도형의 칸만 옮겨 그리세요."},
       Choices()
           .any_sides(&R::cuts_boxes)
           .of(&R::strangers, {R::Strangers::kAll, R::Strangers::kEarlier, R::Strangers::kLater})
           .of(&R::score, {R::Score::kHole, R::Score::kPiece, R::Score::kWholeBox})
           .either_loop()
           .all()},
      {"visited-late",
       {"marks a cell only when it leaves the queue, so a 2x2 block counts a cell twice.",
        "큐에서 꺼낼 때에야 방문 표시를 해서 2x2 덩어리의 한 칸을 두 번 셉니다."},
       {"Mark a cell when you add it to the queue.", "큐에 넣을 때 방문 표시를 하세요."},
       late_marks().all()},
      {"order-sensitive",
       {"compares cell lists in the order in which it found them.",
        "칸 목록을 찾은 순서 그대로 비교합니다."},
       {"Sort the cells after every turn.", "회전할 때마다 좌표를 정렬하세요."},
       Choices()
           .of(&R::compare, {R::Compare::kLists})
           .of(&R::walk, {R::Walk::kQueue, R::Walk::kRecursion, R::Walk::kStack})
           .any_order()
           .all()},
      {"removes-while-iterating",
       {"skips the entry after each match.", "짝을 찾을 때마다 목록의 다음 항목을 건너뜁니다."},
       {"Do not remove from a list while you loop over it; mark entries as used.",
        "순회 중인 목록에서 지우지 말고 사용했다는 표시만 하세요."},
       Choices()
           .of(&R::skips_outer, {true})
           .either_loop()
           .or_else(Choices().of(&R::skips_inner, {true}).either_loop())
           .all()},
      {"allows-flip",
       {"accepts mirror images.", "조각을 뒤집은 모양도 맞는 것으로 칩니다."},
       {"Pieces may only turn. Swapping rows and columns is a mirror, not a turn.",
        "조각은 회전만 할 수 있습니다. 행과 열을 맞바꾸는 것은 회전이 아니라 뒤집기입니다."},
       Choices().of(&R::flips, {true}).all()},
      {"missing-rotation",
       {"tries fewer than four turns.", "네 가지 회전을 모두 시도하지 않습니다."},
       {"Try 0, 90, 180 and 270 degrees, and turn the result of the last turn.",
        "0, 90, 180, 270도를 모두 시도하고, 직전에 돌린 결과를 다시 돌리세요."},
       Choices().of(&R::turns, some_turns).either_loop().all()},
      {"not-renormalised",
       {"does not move a turned piece back to the origin.",
        "회전한 조각을 원점으로 다시 옮기지 않습니다."},
       {"After every turn, subtract the least row and the least column.",
        "회전할 때마다 가장 작은 행 번호와 열 번호를 빼세요."},
       Choices()
           .of(&R::turn, {R::Turn::kAboutOrigin, R::Turn::kAboutOriginBackwards,
                          R::Turn::kAboutGrid, R::Turn::kAboutFirstCell})
           .either_loop()
           .of(&R::turns, {0xFU, 0xEU})
           .all()},
      {"piece-reused",
       {"uses a piece more than once.", "조각 하나를 여러 번 씁니다."},
       {"Mark a piece as used, and stop looking once it is placed.",
        "놓은 조각은 사용했다고 표시하고 더 찾지 마세요."},
       Choices().of(&R::reuses_pieces, {true}).all()},
      {"hole-reused",
       {"fills a hole more than once.", "빈칸 하나를 여러 번 채웁니다."},
       {"Mark a hole as filled, and stop looking once it is.",
        "채운 빈칸은 표시해 두고 더 찾지 마세요."},
       Choices().of(&R::reuses_holes, {true}).of(&R::reuses_pieces, {false, true}).all()},
      {"size-only",
       {"compares only the number of cells.", "칸 수만 비교합니다."},
       {"Compare the cells themselves.", "칸의 좌표를 직접 비교하세요."},
       Choices().of(&R::compare, {R::Compare::kSize}).all()},
      {"box-only",
       {"compares only the number of cells and the bounding box.",
        "칸 수와 도형을 감싸는 사각형의 크기만 비교합니다."},
       {"Compare the cells themselves.", "칸의 좌표를 직접 비교하세요."},
       Choices().of(&R::compare, {R::Compare::kBox, R::Compare::kUnturnedBox}).all()},
      {"diagonal-neighbours",
       {"joins cells that touch only at a corner.", "꼭짓점만 닿은 칸도 한 도형으로 묶습니다."},
       {"Only the four side neighbours connect.", "상하좌우로 붙은 칸만 이어진 것입니다."},
       Choices().any_sides(&R::diagonal).all()},
      {"counts-pieces",
       {"returns the number of pieces placed.", "놓은 조각의 개수를 반환합니다."},
       {"The answer is the number of cells filled.", "답은 채운 칸의 수입니다."},
       Choices().of(&R::score, {R::Score::kOne}).all()},
  };
}

}  // namespace tessera::judge
