#include "judge/models/mistakes.hpp"

namespace tessera::judge {
namespace {

using Variants = std::vector<Variant>;
using Flaws = std::vector<Directions SlideRules::*>;
using Flags = std::vector<bool SlideRules::*>;
using R = SlideRules;

// Each form of the flaw, in every set of directions up to `most`.
Variants in_directions(const std::vector<Flaws>& forms, Directions most = kAllDirections) {
  Variants variants;
  for (const Flaws& flaws : forms) {
    for (Directions set = most; set > 0; --set) {
      const auto bend = [flaws, set](Rules& rules) {
        for (const auto flaw : flaws) rules.slide.*flaw |= set;
      };
      variants.push_back({bend, set == kAllDirections ? 0 : set});
    }
  }
  return variants;
}

Variants with_flags(const std::vector<Flags>& forms) {
  Variants variants;
  for (const Flags& flags : forms) {
    variants.push_back({[flags](Rules& rules) {
      for (const auto flag : flags) rules.slide.*flag = true;
    }});
  }
  return variants;
}

Variants with_moves(int moves, const std::vector<int>& depths) {
  Variants variants;
  for (const int depth : depths) {
    variants.push_back(
        {[extra = depth - moves](Rules& rules) { rules.slide.extra_moves = extra; }, 0, depth});
  }
  return variants;
}

Variants shared_boards() {
  Variants variants;
  for_each_order([&](Order order) {
    variants.push_back({[order](Rules& rules) {
      rules.slide.shares_board = true;
      rules.slide.order = order;
    }});
  });
  return variants;
}

Variants seen_boards() {
  Variants variants;
  for (const R::Seen seen : {R::Seen::kAllBoards, R::Seen::kInnerBoards}) {
    for (const bool marks_first : {true, false}) {
      for_each_order([&](Order order) {
        variants.push_back({[=](Rules& rules) {
          rules.slide.seen = seen;
          rules.slide.marks_first_board = marks_first;
          rules.slide.order = order;
        }});
      });
    }
  }
  return variants;
}

}  // namespace

std::vector<Mistake> slide_mistakes(int moves) {
  const bool easy = moves == 5;
  return {
      {"no-merge",
       {"never merges.", "블록을 합치지 않습니다."},
       {"2 2 moved left must give 4 0.", "2 2를 왼쪽으로 밀면 4 0이 되어야 합니다."},
       in_directions({{&R::no_merge}})},
      {"board-not-restored",
       {"moves one shared board and never undoes a move.",
        "보드 하나를 계속 움직이기만 하고 되돌리지 않습니다."},
       {"Give each direction its own copy of the board, rows included.",
        "방향마다 보드를 행까지 깊게 복사해서 움직이세요."},
       shared_boards()},
      {"no-slide-before",
       {"merges only tiles that already touch, and then slides.",
        "이미 붙어 있는 블록만 합친 다음에 밉니다."},
       {"2 0 2 moved left must give 4 0 0.", "2 0 2를 왼쪽으로 밀면 4 0 0이 되어야 합니다."},
       in_directions({{&R::no_slide_before}})},
      {"no-slide-after",
       {"slides, merges, and leaves the gaps.", "밀고 합친 뒤에 생긴 빈칸을 그대로 둡니다."},
       {"2 2 8 moved left must give 4 8 0.", "2 2 8을 왼쪽으로 밀면 4 8 0이 되어야 합니다."},
       in_directions({{&R::no_slide_after}})},
      {"stale-tile",
       {"writes the new line and does not clear the rest.",
        "새 줄을 쓴 뒤 나머지 칸을 지우지 않습니다."},
       {"0 2 moved left must give 2 0, not 2 2.",
        "0 2를 왼쪽으로 밀면 2 2가 아니라 2 0이 되어야 합니다."},
       in_directions({{&R::stale_tiles}})},
      {"pending-forgotten",
       {"does not let the second of two unequal tiles merge with the third.",
        "서로 다른 두 블록을 만나면 두 번째 블록을 세 번째와 비교하지 않습니다."},
       {"4 2 2 moved left must give 4 4 0.", "4 2 2를 왼쪽으로 밀면 4 4 0이 되어야 합니다."},
       in_directions({{&R::pairs_only}})},
      {"fixed-pairs",
       {"pairs cells 0-1, 2-3 and so on.", "0-1번, 2-3번처럼 정해진 칸끼리만 비교합니다."},
       {"4 2 2 moved left must give 4 4 0.", "4 2 2를 왼쪽으로 밀면 4 4 0이 되어야 합니다."},
       in_directions({{&R::pairs_only}, {&R::pairs_only, &R::no_slide_before}})},
      {"too-few-moves",
       {"searches too few moves.", "이동 횟수를 모자라게 탐색합니다."},
       {"Check where the depth starts and stops, and that the last board is scored.",
        "깊이의 시작 값과 종료 조건, 그리고 마지막 보드도 답에 반영하는지 확인하세요."},
       with_moves(moves, easy ? std::vector{4, 3, 2, 1} : std::vector{9, 8, 5, 4, 1})},
      {"too-many-moves",
       {"searches too many moves.", "이동 횟수를 넘겨서 탐색합니다."},
       {"Check where the depth starts and stops.", "깊이의 시작 값과 종료 조건을 확인하세요."},
       with_moves(moves, easy ? std::vector{6, 7, 10} : std::vector{11, 12})},
      {"max-only-on-merge",
       {"ignores tiles that never merged.", "한 번도 합쳐지지 않은 블록은 답에 반영하지 않습니다."},
       {"Start the answer at the largest tile of the input.",
        "답의 초깃값을 입력에서 가장 큰 블록으로 두세요."},
       with_flags({{&R::scores_only_merges}})},
      {"wrong-end",
       {"merges from the far end.", "미는 방향의 반대쪽 끝에서부터 합칩니다."},
       {"2 2 2 moved right must give 0 2 4.", "2 2 2를 오른쪽으로 밀면 0 2 4가 되어야 합니다."},
       in_directions({{&R::wrong_end}})},
      {"one-merge-per-line",
       {"stops after a line's first merge.", "한 줄에서 한 번만 합치고 멈춥니다."},
       {"2 2 2 2 moved left must give 4 4 0 0.",
        "2 2 2 2를 왼쪽으로 밀면 4 4 0 0이 되어야 합니다."},
       in_directions({{&R::one_merge}})},
      {"merges-twice",
       {"lets a new tile merge again in the same move.",
        "방금 합쳐진 블록을 같은 이동에서 또 합칩니다."},
       {"2 2 4 and 4 2 2 moved left must both give 4 4 0.",
        "2 2 4와 4 2 2는 왼쪽으로 밀면 둘 다 4 4 0이 되어야 합니다."},
       in_directions({{&R::merges_forwards},
                      {&R::merges_forwards, &R::merges_backwards},
                      {&R::merges_backwards},
                      {&R::merges_until_stable}})},
      {"merge-through-tile",
       {"merges equal tiles that have another between them.",
        "사이에 다른 블록이 있어도 같은 블록끼리 합칩니다."},
       {"2 4 2 must stay as it is.", "2 4 2는 밀어도 그대로여야 합니다."},
       in_directions({{&R::merges_through}})},
      {"missing-direction",
       {"does not try every direction.", "네 방향을 모두 시도하지 않습니다."},
       {"Check the loop over directions, and that no two branches do the same.",
        "방향 반복문의 범위와, 두 방향이 같은 동작을 하고 있지 않은지 확인하세요."},
       in_directions({{&R::missing}}, kAllDirections - 1)},
      {"never-repeats-direction",
       {"does not try the same direction twice running.",
        "같은 방향으로 두 번 연속 움직여 보지 않습니다."},
       {"2 2 4 needs left twice to make 8.", "2 2 4는 왼쪽으로 두 번 밀면 8이 됩니다."},
       with_flags({{&R::never_repeats}, {&R::never_repeats, &R::skips_unchanged}})},
      {"prunes-quiet-moves",
       {"drops a move that merged nothing.", "아무것도 합치지 못한 이동을 버립니다."},
       {"Such a move can line tiles up. Drop only moves that change nothing.",
        "그런 이동도 블록의 줄을 맞춰 줍니다. 보드가 전혀 바뀌지 않은 이동만 버리세요."},
       with_flags({{&R::skips_quiet},
                   {&R::skips_quiet, &R::scores_only_last},
                   {&R::skips_quiet, &R::scores_only_last, &R::starts_from_largest}})},
      {"only-full-depth",
       {"skips moves that change nothing, yet scores only after the last move.",
        "보드가 바뀌지 않는 이동은 건너뛰면서, 답은 마지막 이동 뒤에만 갱신합니다."},
       {"Score every board, the first one too.",
        "처음 보드를 포함해 모든 보드에서 답을 갱신하세요."},
       with_flags({{&R::skips_unchanged, &R::scores_only_last}})},
      {"visited-ignores-depth",
       {"skips a board that it has seen, although more moves are now left.",
        "남은 이동이 더 많은데도 전에 본 보드라는 이유로 건너뜁니다."},
       {"Store the moves left with each board, or search breadth first.",
        "보드와 함께 남은 이동 횟수를 저장하거나 너비 우선으로 탐색하세요."},
       seen_boards()},
  };
}

}  // namespace tessera::judge
