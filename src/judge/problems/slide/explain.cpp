// Explains a wrong answer to 2048: by its trace, and failing that by experiments on the input.
#include <bit>
#include <map>

#include "judge/problems/kit/findings.hpp"
#include "judge/problems/slide/board.hpp"
#include "judge/problems/slide/follow.hpp"
#include "judge/problems/slide/generate.hpp"
#include "judge/problems/slide/model.hpp"
#include "judge/problems/slide/problem.hpp"

namespace tessera::judge::slide {
namespace {

Message why_too_high(const Matrix& board, int moves, std::uint64_t got) {
  if (!std::has_single_bit(got)) return msg::high_no_tile(got);
  if (got > board.sum()) return msg::high_above_sum(board.sum());
  return msg::high_unreachable(got, moves);
}

// The directions that every way to the answer needs.
Directions needed_directions(const Matrix& board, int moves) {
  Directions needed = 0;
  const std::uint64_t answer = best_tile(board, moves);
  for (unsigned direction = 0; direction < 4; ++direction) {
    Budget budget = 1'000'000;
    if (predict(board, moves, {.missing = 1U << direction}, budget).value_or(answer) != answer)
      needed |= 1U << direction;
  }
  return needed;
}

// Takes boards whose answer needs one direction, and runs each in its four turns. A program that
// cannot move up is then too low on just the turn that needs up.
std::optional<Message> broken_directions(int moves, Runner& runner) {
  constexpr int kBoards = 3;
  std::array<int, 4> asked{};
  std::array<int, 4> missed{};
  Random random(0);
  for (int boards = 0, attempt = 0; boards < kBoards && attempt < 2000; ++attempt) {
    const Matrix board = random_board(3 + boards / 2, random);
    if (!std::has_single_bit(needed_directions(board, moves))) continue;
    ++boards;
    std::vector<Input> turns;
    turns.reserve(Matrix::kTurns);
    for (unsigned turn = 0; turn < Matrix::kTurns; ++turn)
      turns.push_back(text_of(board.image(turn)));
    if (runner.run_until(turns, &Run::timed_out)) return std::nullopt;
    for (const Input& turned : turns) {
      const auto direction =
          static_cast<std::size_t>(std::countr_zero(needed_directions(parse(turned), moves)));
      ++asked.at(direction);
      missed.at(direction) += runner.run(turned).too_low ? 1 : 0;
    }
  }
  Directions broken = 0;
  for (unsigned direction = 0; direction < 4; ++direction) {
    if (2 * missed[direction] > asked[direction]) {
      broken |= 1U << direction;
    } else if (missed[direction] > 0) {
      return std::nullopt;  // No clear pattern.
    }
  }
  if (broken == 0 || broken == kAllDirections) return std::nullopt;
  return msg::broken_directions(names_of(broken));
}

// The first symmetry that changes the program's answer, the easiest to picture first.
std::optional<Message> uneven_symmetry(Runner& runner, const Run& failure) {
  const std::array<std::pair<unsigned, Message>, 7> symmetries = {{{4, msg::mirrored_across()},
                                                                   {6, msg::mirrored_down()},
                                                                   {7, msg::transposed()},
                                                                   {1, msg::turned_right()},
                                                                   {2, msg::turned_half()},
                                                                   {3, msg::turned_left()},
                                                                   {5, msg::mirrored_rising()}}};
  for (const auto& [symmetry, how] : symmetries) {
    const Run run = runner.run(text_of(parse(failure.input).image(symmetry)));
    if (run.timed_out()) break;
    if (run.answer && run.answer != failure.answer) return msg::uneven_symmetry(how, *run.answer);
  }
  return std::nullopt;
}

// A trace with findings refutes a mistake unless one of them is of a kind that the mistake causes.
bool refutes(const std::vector<Finding>& findings, std::string_view mistake) {
  static const std::map<std::string_view, FindingKinds> kCausedByTheSearch = {
      {"board-not-restored", {FindingKind::kStaleBoard}},
      {"too-few-moves", {FindingKind::kWrongDepth}},
      {"too-many-moves", {FindingKind::kWrongDepth}},
      {"max-only-on-merge", {FindingKind::kBestNotScored}},
      {"only-full-depth", {FindingKind::kBestNotScored}},
      {"missing-direction", {FindingKind::kMoveNotTried}},
      {"never-repeats-direction", {FindingKind::kMoveNotTried}},
      {"visited-ignores-depth", {FindingKind::kMoveNotTried}},
      {"prunes-quiet-moves", {FindingKind::kMoveNotTried, FindingKind::kBestNotScored}}};
  const auto row = kCausedByTheSearch.find(mistake);
  return !findings.empty() &&
         !has_kind(findings, row == kCausedByTheSearch.end() ? FindingKinds{FindingKind::kWrongMove}
                                                             : row->second);
}

}  // namespace

Explanation explain(int moves, const Inquiry& inquiry) {
  const auto& [failure, diagnosis, runner, tracer, prober, seed] = inquiry;
  const Problem& problem = runner.problem();
  std::vector<Input> aimed = problem.explainer.models.aimed;
  std::erase_if(aimed, [&](const Input& input) { return !problem.is_small(input); });
  const TracedMoves seen = follow(inquiry, aimed, moves);

  Explanation result = {.findings = seen.findings,
                        .refutes_diagnosis = diagnosis && refutes(seen.findings, *diagnosis)};
  const auto add = [&](const std::optional<Message>& sentence) {
    if (sentence) result.evidence.push_back(*sentence);
    return sentence.has_value();
  };
  const std::optional<std::int64_t> got = integer_in(failure.answer.value_or(""));
  if (!got) {
    add(why_no_number(failure));
    return result;
  }
  if (!diagnosis && seen.findings.empty() && !add(constant_answer(inquiry))) {
    if (seen.legal_steps > 0) add(msg::steps_all_legal(seen.legal_steps));
    if (seen.traced && !seen.found_board) add(msg::board_not_found());
    add(uneven_symmetry(runner, failure));
    add(broken_directions(moves, runner));
  }
  // An answer that is too low needs no words beside the drawing of the right one.
  if (!failure.too_low)
    add(why_too_high(parse(failure.input), moves, static_cast<std::uint64_t>(*got)));
  return result;
}

}  // namespace tessera::judge::slide
