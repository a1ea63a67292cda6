#include "draw/stated.hpp"

#include <algorithm>

#include "messages/draw.hpp"

namespace tessera::draw {

// Stated answers are for one of the judges, at 5 or 10 moves, whatever the options ask for.
std::optional<Message> remark_on_stated(std::uint64_t stated, const Board& board,
                                        const SlideOptions& options,
                                        const SlideSolution& solution) {
  constexpr double kSecondsForAHint = 2;
  const auto solve_at = [&](int moves) {
    if (options.moves == moves) return solution;
    std::optional<double> seconds = options.time_limit_seconds;
    // At 5 moves, the answer at 10 only adds a hint.
    if (options.moves == 5)
      seconds = std::min(seconds.value_or(kSecondsForAHint), kSecondsForAHint);
    return solve_2048(board, {.moves = moves,
                              .threads = options.threads,
                              .time_limit_seconds = seconds,
                              .memory_mib = options.memory_mib,
                              .cancel = options.cancel});
  };
  const auto allows = [&](const SlideSolution& at) {
    return at.largest <= stated && stated <= at.upper_bound;
  };
  const int moves = options.moves == 10 ? 10 : 5;
  const SlideSolution own = solve_at(moves);
  if (!own.exact()) {
    const bool may_hold =
        allows(own) || (options.moves != 5 && (stated > own.upper_bound) == (moves == 5));
    return may_hold ? msg::stated_unchecked(stated)
                    : msg::stated_outside(stated, own.largest, own.upper_bound, moves);
  }
  if (own.largest == stated) return std::nullopt;
  // More moves never give less.
  if ((stated > own.largest) == (moves == 5)) {
    const SlideSolution other = solve_at(moves == 5 ? 10 : 5);
    if (allows(other) && options.moves != 5)
      return other.exact() ? std::nullopt : std::optional(msg::stated_unchecked(stated));
    if (allows(other) && other.exact()) return msg::stated_right_at_ten(stated, own.largest);
  }
  return msg::stated_wrong_at_moves(stated, own.largest, moves);
}

std::optional<Message> remark_on_stated(std::uint64_t stated, const BitGrid& board,
                                        const BitGrid& table, const FitOptions& options,
                                        std::uint64_t filled) {
  const bool judges_rules = options.rotate && !options.flip;
  if (!judges_rules) filled = count_fit(board, table, {.threads = options.threads}).filled;
  if (filled == stated) return std::nullopt;
  return (judges_rules ? msg::stated_wrong : msg::stated_wrong_by_rules)(stated, filled);
}

}  // namespace tessera::draw
