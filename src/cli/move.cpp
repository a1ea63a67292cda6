// tessera move
#include <algorithm>
#include <cctype>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/input.hpp"
#include "cli/locale.hpp"
#include "messages/cli.hpp"
#include "tessera/read.hpp"

namespace tessera::cli {
namespace {

std::string rows_of(const Board& board) {
  std::string text;
  for (int row = 0; row < board.rows(); ++row) {
    for (int column = 0; column < board.columns(); ++column) {
      text += concat(board.at(row, column), column + 1 < board.columns() ? ' ' : '\n');
    }
  }
  return text;
}

}  // namespace

int run_move(const MoveFlags& flags) {
  std::string moves = flags.moves;
  for (char& move : moves) {
    if (std::string_view("lrud").find(move) != std::string_view::npos)
      move = static_cast<char>(std::toupper(move));
  }
  apply_moves(Board(1, 1), moves);  // Refuses bad moves before anyone pastes a board.
  Input input(flags.file, msg::paste_board());
  const std::vector<BoardCase> cases = read_boards(input.stream(), input.name());
  for (const BoardCase& one : cases) {
    if (&one != cases.data()) print("\n");
    print(flags.show ? draw::to_terminal(draw::picture_of_moves(one.board, moves, locale()),
                                         output_terminal())
                     : rows_of(apply_moves(one.board, moves)));
  }
  return kExitOk;
}

}  // namespace tessera::cli
