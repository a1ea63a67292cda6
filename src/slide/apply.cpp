#include "slide/apply.hpp"

#include "base/error.hpp"
#include "grid/access.hpp"
#include "messages/library.hpp"
#include "tessera/slide.hpp"

namespace tessera {

static_assert(Board::kMaxSide <= slide::kLanes);

Board slide::apply_move(const Board& board, char move, const Kernel& kernel) {
  const bool vertical = move == 'U' || move == 'D';
  const bool backwards = move == 'D' || move == 'R';
  const int length = vertical ? board.rows() : board.columns();
  const int lines = vertical ? board.columns() : board.rows();
  // The cell that is `step` from the wall that the tiles move to.
  const auto index = [&](int step, int line) {
    const int along = backwards ? length - 1 - step : step;
    return static_cast<std::size_t>(vertical ? along * lines + line : line * length + along);
  };

  Board result = board;
  const auto levels = GridAccess::levels(result);
  // Each line takes a lane, as a board of its own.
  Boards before;
  before.reshape(Outline(1, length), lines);
  for (int step = 0; step < length; ++step) {
    for (int line = 0; line < lines; ++line)
      before.line(0)[step][static_cast<std::size_t>(line)] = levels[index(step, line)];
  }
  Moved moved;
  kernel.for_count(lines).move(before, moved);
  for (int step = 0; step < length; ++step) {
    for (int line = 0; line < lines; ++line)
      levels[index(step, line)] = moved.side(0).line(0)[step][static_cast<std::size_t>(line)];
  }
  return result;
}

Board apply_moves(const Board& board, std::string_view moves) {
  if (const std::size_t bad = moves.find_first_not_of("LRUD"); bad != std::string_view::npos) {
    throw Error(msg::not_a_move(bad + 1, printable(moves, 40)));
  }
  const slide::Kernel& kernel = slide::kernel_for(best_instruction_set());
  Board result = board;
  for (const char move : moves) result = slide::apply_move(result, move, kernel);
  return result;
}

}  // namespace tessera
