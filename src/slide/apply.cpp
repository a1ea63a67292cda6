#include "slide/apply.hpp"

#include "base/error.hpp"
#include "messages/library.hpp"
#include "slide/root.hpp"
#include "tessera/slide.hpp"

namespace tessera {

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
  std::vector<std::uint8_t> oriented;
  oriented.reserve(levels.size());
  for (int step = 0; step < length; ++step) {
    for (int line = 0; line < lines; ++line) oriented.push_back(levels[index(step, line)]);
  }
  Layout layout;
  const std::vector<Row> before = to_rows(oriented.data(), length, lines, layout);
  std::vector<Row> after(before.size());
  Moved moved;
  kernel.move({{before.data(), layout}, 0}, after.data(), moved);
  for (int step = 0; step < length; ++step) {
    for (int line = 0; line < lines; ++line) {
      const Row& row = after[static_cast<std::size_t>(layout.start(line / kStripWidth) + step)];
      levels[index(step, line)] = row.cells[static_cast<std::size_t>(line % kStripWidth)];
    }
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
