// tessera 2048
#include <chrono>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/input.hpp"
#include "cli/pictures.hpp"
#include "tessera/read.hpp"

namespace tessera::cli {
namespace {

SlideSolution solve_with_progress(const Board& board, SlideOptions options) {
  ProgressLine line;
  const auto start = std::chrono::steady_clock::now();
  options.on_progress = [&](const SlideSolution& so_far) {
    const double seconds =
        std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    if (seconds < 1) return;
    const auto tenths =
        static_cast<std::uint64_t>(static_cast<double>(so_far.nodes) / seconds / 1e5);
    line.show(concat("best ", so_far.largest, " in ", counted(so_far.moves.size(), "move"),
                     ", bound ", so_far.upper_bound, ", ", tenths / 10, '.', tenths % 10,
                     "M positions/s, ", static_cast<int>(seconds), " s"));
  };
  return solve_2048(board, options);
}

std::string to_json(const SlideSolution& solution) {
  const auto flag = [](bool value) { return value ? "true" : "false"; };
  return concat(R"({"largest":)", solution.largest, R"(,"moves":")", solution.moves,
                R"(","exact":)", flag(solution.exact()), R"(,"upper_bound":)", solution.upper_bound,
                R"(,"shortest":)", flag(solution.shortest), R"(,"nodes":)", solution.nodes, '}');
}

std::string why_unfinished(const SlideSolution& solution) {
  const std::string_view reason = solution.end == SlideEnd::kCancelled ? "interrupted"
                                  : solution.end == SlideEnd::kTimeLimit
                                      ? "stopped at the time limit"
                                      : "stopped at the memory limit";
  const std::string moves = solution.moves.empty() ? "no move" : "the moves " + solution.moves;
  if (solution.exact()) {
    return concat(reason, ": ", solution.largest, " is proven, but ", moves,
                  " are not proven shortest");
  }
  return concat(reason, ": the answer is from ", solution.largest, " to ", solution.upper_bound,
                ", and ", solution.largest, " is made by ", moves);
}

// Stated answers are for one of the judges, at 5 or 10 moves, whatever --moves asks for.
void check_stated_answer(const BoardCase& one, const SlideSolution& solution,
                         const SlideOptions& options, const std::string& name) {
  if (!one.stated_answer) return;
  const int moves = options.moves == 10 ? 10 : 5;
  const auto answer_at = [&](int count) {
    if (options.moves == count && solution.exact()) return solution.largest;
    return solve_2048(one.board, {.moves = count, .threads = options.threads}).largest;
  };
  const std::uint64_t actual = answer_at(moves);
  if (actual == one.stated_answer) return;
  const int other = moves == 5 ? 10 : 5;
  const bool right_for_other = answer_at(other) == one.stated_answer;
  if (right_for_other && options.moves != 5) return;
  note_wrong_answer(name, one.line, *one.stated_answer, actual,
                    concat(" at ", moves, " moves", right_for_other ? " (it is right at 10)" : ""));
}

// Blank lines separate boards that have no size, which may not be what the writer meant.
void note_if_one_split_board(const std::vector<BoardCase>& cases, const std::string& name) {
  const int columns = cases[0].board.columns();
  int rows = 0;
  for (const BoardCase& one : cases) {
    rows += one.board.rows();
    if (one.board.columns() != columns || rows > columns) return;
  }
  if (cases.size() == 1 || rows != columns) return;
  note(concat(name, ": read as ", cases.size(),
              " boards, which together make a square; if they are one board, put its size on a "
              "line above"));
}

}  // namespace

int run_2048(const SlideFlags& flags) {
  Input input(flags.file, "a board, one row a line");
  const std::vector<BoardCase> cases = read_boards(input.stream(), input.name());
  check_picture_flags(flags.pictures, cases.size(), {flags.file});
  note_if_one_split_board(cases, input.name());

  SlideOptions options = flags.options;
  options.cancel = &catch_interrupts();
  int code = kExitOk;
  for (const BoardCase& one : cases) {
    const SlideSolution solution = solve_with_progress(one.board, options);
    if (flags.pictures.show && &one != cases.data()) print("\n");
    print(concat(flags.json ? to_json(solution) : std::to_string(solution.largest), '\n'));
    // A slow case shows at once; quick ones share a write.
    if (solution.nodes > 100'000 || solution.end != SlideEnd::kFinished) flush_output();
    if (solution.end != SlideEnd::kFinished) {
      note(concat(cases.size() > 1 ? concat(input.name(), ": line ", one.line, ": ") : "",
                  why_unfinished(solution)));
      code = kExitStoppedAtLimit;
    }
    if (*options.cancel) return kExitInterrupted;
    check_stated_answer(one, solution, options, input.name());
    if (!wants_picture(flags.pictures)) continue;
    draw::Picture picture = draw::picture_of_moves(one.board, solution.moves);
    if (!solution.exact())
      picture.heading += concat(" (not proven; at most ", solution.upper_bound, ')');
    put_picture(flags.pictures, picture);
  }
  return code;
}

}  // namespace tessera::cli
