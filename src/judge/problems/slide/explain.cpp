#include "judge/problems/slide/explain.hpp"

#include <array>
#include <bit>
#include <numeric>

#include "judge/problems/grid/number_answer.hpp"
#include "judge/problems/slide/board.hpp"
#include "judge/problems/slide/generate.hpp"
#include "judge/problems/slide/mistakes.hpp"
#include "messages/problems.hpp"
#include "tessera/slide.hpp"

namespace tessera::judge::slide {
namespace {

Message why_too_high(const Matrix& board, int moves, std::uint64_t got) {
  if (!std::has_single_bit(got)) return msg::high_no_tile(got);
  const std::uint64_t sum =
      std::accumulate(board.cells().begin(), board.cells().end(), std::uint64_t{0});
  if (got > sum) return msg::high_above_sum(sum);
  // Larger boards could take long, and the plain reason below holds for them too.
  if (board.rows() <= 4) {
    const SlideSolution longer =
        solve_2048(to_board(board), {.moves = moves + 6, .shortest = true, .threads = 1});
    if (longer.largest == got) return msg::high_takes_more_moves(got, longer.moves.size(), moves);
  }
  return msg::high_unreachable(got, moves);
}

Message why_too_low(const Matrix& board, int moves, const Run& failure) {
  const std::string best = best_moves(board, moves);
  return best.empty() ? msg::low_tile_at_start(failure.expected)
                      : msg::low_misses_moves(best, failure.expected);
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

// Asks boards that need one direction, at each turn.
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

}  // namespace

void explain(int moves, Runner& runner, Report& report) {
  const Run failure = report.failure.value_or(Run{});
  const auto add = [&](const std::optional<Message>& sentence) {
    if (sentence) report.evidence.push_back(*sentence);
    return sentence.has_value();
  };
  const std::optional<std::int64_t> got = integer_in(failure.answer.value_or(""));
  if (!got) return report.evidence.push_back(why_no_number(failure));
  const Matrix board = parse(failure.input);
  if (!report.diagnosis && !add(constant_answer(runner, failure))) {
    add(uneven_symmetry(runner, failure, [&](unsigned symmetry) {
      return Image{text_of(board.image(symmetry)), msg::the_input()};
    }));
    add(broken_directions(moves, runner));
  }
  add(failure.too_low ? why_too_low(board, moves, failure)
                      : why_too_high(board, moves, static_cast<std::uint64_t>(*got)));
}

}  // namespace tessera::judge::slide
