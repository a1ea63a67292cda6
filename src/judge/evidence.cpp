#include "judge/evidence.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <numeric>
#include <utility>

#include "judge/suite/suite.hpp"
#include "tessera/slide.hpp"

namespace tessera::judge {
namespace {

constexpr unsigned kSymmetries = 8;

std::string names_of(Directions directions, Language language) {
  std::string names;
  for (unsigned direction = 0; direction < 4; ++direction) {
    if ((directions >> direction & 1U) == 0) continue;
    names += (names.empty() ? "" : ", ") +
             draw::direction_name(std::string_view("LRUD")[direction], language);
  }
  return names;
}

std::string explain_high_2048(const Problem& problem, const Matrix& board, std::uint64_t got,
                              Language language) {
  if (!std::has_single_bit(got)) {
    return say(
        language,
        {"Too high: {0} is not a power of two, so it is no tile.",
         "답이 너무 큽니다. 출력한 값({0})은 2의 거듭제곱이 아니어서 블록이 될 수 없습니다."},
        got);
  }
  const std::uint64_t sum =
      std::accumulate(board.cells().begin(), board.cells().end(), std::uint64_t{0});
  if (got > sum) {
    return say(
        language,
        {"Too high: all tiles add up to only {0}, so the program makes tiles out of nothing.",
         "답이 너무 큽니다. 블록을 모두 더해도 {0}뿐이므로 없던 블록이 생기고 있습니다."},
        sum);
  }
  // Larger boards could take long, and the plain reason below holds for them too.
  if (board.rows() <= 4) {
    const SlideSolution longer =
        solve_2048(to_board(board), {.moves = problem.moves + 6, .shortest = true, .threads = 1});
    if (longer.largest == got) {
      return say(language,
                 {"Too high: {0} takes {1} moves, and only {2} are allowed.",
                  "답이 너무 큽니다. {0} 블록을 만들려면 {1}번 움직여야 하는데 {2}번까지만 움직일 "
                  "수 있습니다."},
                 got, longer.moves.size(), problem.moves);
    }
  }
  return say(language,
             {"Too high: a full search shows that no {1} moves make {0}, so the program breaks a "
              "rule of moving, or moves too often.",
              "답이 너무 큽니다. {1}번 이동하는 모든 경우를 따져도 {0} 블록은 나오지 않으므로 이동 "
              "규칙을 어겼거나 너무 많이 움직이고 있습니다."},
             got, problem.moves);
}

std::string explain_high_fit(const Case& one, std::uint64_t got, Language language) {
  if (count_fit(to_bit_grid(one.board), to_bit_grid(one.table), {.flip = true}).filled == got) {
    return say(
        language,
        {"Too high: {0} would need a piece to be flipped, and pieces may only turn.",
         "답이 너무 큽니다. {0}칸을 채우려면 조각을 뒤집어야 하는데 조각은 회전만 할 수 있습니다."},
        got);
  }
  const auto cells = [](const Matrix& grid, std::uint64_t value) {
    return static_cast<std::uint64_t>(std::count(grid.cells().begin(), grid.cells().end(), value));
  };
  if (got > std::min(cells(one.board, 0), cells(one.table, 1))) {
    return say(language,
               {"Too high: the holes have {0} cell{0s} in all and the pieces {1}, so something is "
                "counted twice.",
                "답이 너무 큽니다. 빈칸은 모두 {0}칸, 조각은 모두 {1}칸이므로 무언가를 두 번 세고 "
                "있습니다."},
               cells(one.board, 0), cells(one.table, 1));
  }
  return say(language,
             {"Too high: no spare piece has the shape of an empty hole, however it is turned.",
              "답이 너무 큽니다. 남은 조각은 어떻게 돌려도 남은 빈칸과 모양이 다릅니다."});
}

void probe_symmetries(const Problem& problem, const Run& failure, Runner& runner, Language language,
                      Sentences& sentences) {
  constexpr std::array<Phrase, kSymmetries> kNames = {
      {{"", ""},
       {"turned 90° clockwise", "시계 방향으로 90° 돌리면"},
       {"turned 180°", "180° 돌리면"},
       {"turned 90° anticlockwise", "반시계 방향으로 90° 돌리면"},
       {"mirrored left to right", "좌우로 뒤집으면"},
       {"mirrored in its rising diagonal", "부대각선을 기준으로 뒤집으면"},
       {"mirrored top to bottom", "위아래로 뒤집으면"},
       {"transposed", "전치하면"}}};
  for (const unsigned symmetry : {4U, 6U, 7U, 1U, 2U, 3U, 5U}) {
    // A table may turn alone, but a mirror must take the board with it.
    const bool table_alone = problem.is_fit() && symmetry < 4;
    const Run run =
        runner.run(table_alone ? Case{failure.input.board, failure.input.table.image(symmetry)}
                               : failure.input.image(symmetry));
    if (run.verdict == Verdict::kTimeLimit) return;
    if (!run.number || run.number == failure.number) continue;
    sentences.push_back(
        say(language,
            {"With the {0} {1}, the true answer stays the same but the program's becomes {2}: it "
             "treats directions or positions unevenly.",
             "{0} {1} 정답은 그대로인데 프로그램의 답은 달라집니다({2}). 방향이나 위치에 따라 "
             "다르게 동작하고 있습니다."},
            say(language, table_alone ? Phrase{"table", "테이블을"} : Phrase{"input", "입력을"}),
            say(language, kNames[symmetry]), *run.number));
    return;
  }
}

// The directions that every way to the answer needs.
Directions needed_directions(const Problem& problem, const Case& one) {
  Directions needed = 0;
  const std::uint64_t answer = problem.answer(one);
  for (unsigned direction = 0; direction < 4; ++direction) {
    Budget budget = 1'000'000;
    const auto without =
        predict_2048(one.board, problem.moves, {.missing = 1U << direction}, budget);
    if (without.value_or(answer) != answer) needed |= 1U << direction;
  }
  return needed;
}

void probe_directions(const Problem& problem, Runner& runner, Language language,
                      Sentences& sentences) {
  constexpr int kBoards = 3;
  std::array<int, 4> asked{};
  std::array<int, 4> missed{};
  Random random(0);
  for (int boards = 0, attempt = 0; boards < kBoards && attempt < 2000; ++attempt) {
    const Case board = random_2048(3 + boards / 2, random);
    if (!std::has_single_bit(needed_directions(problem, board))) continue;
    ++boards;
    const std::vector<Case> turns = {board, board.image(1), board.image(2), board.image(3)};
    if (runner.run_until(turns, [](const Run& run) { return run.verdict == Verdict::kTimeLimit; }))
      return;
    for (const Case& turned : turns) {
      const auto direction =
          static_cast<std::size_t>(std::countr_zero(needed_directions(problem, turned)));
      ++asked.at(direction);
      missed.at(direction) += runner.run(turned).too_low() ? 1 : 0;
    }
  }
  Directions broken = 0;
  for (unsigned direction = 0; direction < 4; ++direction) {
    if (2 * missed[direction] > asked[direction]) {
      broken |= 1U << direction;
    } else if (missed[direction] > 0) {
      return;  // No clear pattern.
    }
  }
  if (broken == 0 || broken == kAllDirections) return;
  sentences.push_back(say(language,
                          {"It fails on boards whose answer needs a move {0}, and is not too low "
                           "on the same boards turned: look at that move.",
                           "{0} 이동이 꼭 필요한 보드에서는 답이 모자라고, 같은 보드를 돌려 놓으면 "
                           "그렇지 않습니다. 그 방향의 이동을 살펴보세요."},
                          names_of(broken, language)));
}

}  // namespace

std::string shortest_moves(const Problem& problem, const Case& one) {
  return solve_2048(to_board(one.board), {.moves = problem.moves, .shortest = true, .threads = 1})
      .moves;
}

Sentences describe_diagnosis(const std::vector<Suspect>& suspects, std::size_t runs,
                             Language language) {
  const Mistake& named = *suspects[0].mistake;
  const Variant& variant = *suspects[0].variant;
  Sentences sentences = {
      say(language, {"The program {0}", "이 프로그램은 {0}"}, say(language, named.description)),
      say(language, named.advice)};
  const bool details_agree =
      std::all_of(suspects.begin(), suspects.end(), [&](const Suspect& other) {
        return other.mistake != &named || (other.variant->directions == variant.directions &&
                                           other.variant->moves == variant.moves);
      });
  if (details_agree && variant.directions != 0) {
    sentences[0] += say(language, {" This affects only: {0}.", " 해당하는 방향: {0}."},
                        names_of(variant.directions, language));
  }
  if (details_agree && variant.moves != 0)
    sentences[0] += say(language, {" It makes {0}.", " {0}번 움직이고 있습니다."}, variant.moves);
  sentences.push_back(
      say(language,
          {"A model with this one mistake gave the program's answer on all {0} runs.",
           "이 실수 하나만 넣은 모델이 {0}번의 실행에서 모두 프로그램과 같은 답을 냈습니다."},
          runs));
  const Mistake* last = &named;
  for (const Suspect& other : suspects) {
    if (std::exchange(last, other.mistake) == other.mistake) continue;
    sentences.push_back(say(language,
                            {"{0} cannot be told apart from {1}, where the program {2}",
                             "{0}, {1} 두 실수는 답만으로는 구별할 수 없습니다. 뒤의 것은 {2}"},
                            named.id, other.mistake->id,
                            say(language, other.mistake->description)));
  }
  return sentences;
}

std::string explain_gap(const Problem& problem, const Run& failure, Language language) {
  if (!failure.number) {
    if (!failure.got.empty())
      return say(language, {"The answer must be one whole number.", "답은 정수 하나여야 합니다."});
    return say(language, {"The program gave no answer.", "프로그램이 답을 내지 않았습니다."});
  }
  if (!failure.too_low()) {
    const auto got = static_cast<std::uint64_t>(*failure.number);
    return problem.is_fit() ? explain_high_fit(failure.input, got, language)
                            : explain_high_2048(problem, failure.input.board, got, language);
  }
  if (problem.is_fit()) {
    return say(language,
               {"Too low: it misses a placement that fills {0} cell{0s}.",
                "답이 너무 작습니다. {0}칸을 채우는 배치를 놓쳤습니다."},
               failure.expected);
  }
  const std::string moves = shortest_moves(problem, failure.input);
  if (moves.empty()) {
    return say(language,
               {"Too low: {0} is on the board before any move.",
                "답이 너무 작습니다. {0} 블록은 처음부터 보드에 있습니다."},
               failure.expected);
  }
  return say(language,
             {"Too low: it misses the moves {0}, which make {1}.",
              "답이 너무 작습니다. {0} 순서로 움직이면 {1} 블록이 만들어집니다."},
             moves, failure.expected);
}

Sentences probe_without_model(const Problem& problem, const Run& failure, Runner& runner,
                              Language language) {
  Sentences sentences;
  if (!failure.number) return sentences;
  const std::vector<Run>& runs = runner.history();
  if (runs.size() >= 5 && std::all_of(runs.begin(), runs.end(), [&](const Run& run) {
        return run.number == failure.number;
      })) {
    return {say(language,
                {"It answered {0} on every input so far.",
                 "지금까지 모든 입력에서 같은 답({0})을 냈습니다."},
                *failure.number)};
  }
  probe_symmetries(problem, failure, runner, language, sentences);
  if (!problem.is_fit()) probe_directions(problem, runner, language, sentences);
  return sentences;
}

}  // namespace tessera::judge
