// tessera move
#include <algorithm>
#include <cctype>

#include "base/json.hpp"
#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/input.hpp"
#include "cli/locale.hpp"
#include "draw/rows.hpp"
#include "messages/cli.hpp"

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

std::string json_of(const Board& board) {
  JsonWriter json;
  json.object([&] {
    draw::write_rows(json.key("board"), board);
    json.member("largest", board.largest());
  });
  return json.take() + '\n';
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
  read::Grids boards = input.read(read::read_board_grids);
  while (!boards.grids.empty()) {
    const Board board = read::take_board_case(boards).board;
    if (flags.json || !flags.show)
      print((flags.json ? json_of : rows_of)(apply_moves(board, moves)));
    if (flags.show)
      print(draw::to_terminal(draw::picture_of_moves(board, moves, locale()), output_terminal()));
    if (!boards.grids.empty() && !flags.json) print("\n");
  }
  return kExitOk;
}

}  // namespace tessera::cli
