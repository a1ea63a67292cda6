// tessera 2048
#include <chrono>

#include "base/json.hpp"
#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/input.hpp"
#include "cli/locale.hpp"
#include "cli/pictures.hpp"
#include "messages/cli.hpp"
#include "messages/draw.hpp"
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
    line.show(say(msg::search_progress(so_far.largest, so_far.moves.size(), so_far.upper_bound,
                                       concat(tenths / 10, '.', tenths % 10),
                                       static_cast<int>(seconds))));
  };
  return solve_2048(board, options);
}

std::string to_json(const SlideSolution& solution) {
  JsonWriter json;
  json.object([&] {
    json.member("largest", solution.largest);
    json.member("moves", solution.moves);
    json.member("exact", solution.exact());
    json.member("upper_bound", solution.upper_bound);
    json.member("shortest", solution.shortest);
    json.member("nodes", solution.nodes);
  });
  return json.take();
}

Message why_unfinished(const SlideSolution& solution) {
  const Message reason = solution.end == SlideEnd::kCancelled   ? msg::interrupted()
                         : solution.end == SlideEnd::kTimeLimit ? msg::stopped_at_time_limit()
                                                                : msg::stopped_at_memory_limit();
  const Message moves = solution.moves.empty() ? msg::no_move() : msg::the_moves(solution.moves);
  return solution.exact()
             ? msg::shortest_unproven(reason, solution.largest, moves)
             : msg::answer_in_range(reason, solution.largest, solution.upper_bound, moves);
}

// Stated answers are for one of the judges, at 5 or 10 moves, whatever --moves asks for.
void check_stated_answer(const BoardCase& one, const SlideSolution& solution,
                         const SlideOptions& options, const Input& input) {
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
  input.remark(one.line, right_for_other
                             ? msg::stated_right_at_ten(*one.stated_answer, actual)
                             : msg::stated_wrong_at_moves(*one.stated_answer, actual, moves));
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
  note(msg::one_split_board(name, cases.size()));
}

}  // namespace

int run_2048(const SlideFlags& flags) {
  Input input(flags.file, msg::paste_board());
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
      cases.size() > 1 ? input.remark(one.line, why_unfinished(solution))
                       : note(why_unfinished(solution));
      code = kExitStoppedAtLimit;
    }
    if (*options.cancel) return kExitInterrupted;
    check_stated_answer(one, solution, options, input);
    if (!wants_picture(flags.pictures)) continue;
    draw::Picture picture = draw::picture_of_moves(one.board, solution.moves, locale());
    if (!solution.exact())
      picture.heading = say(msg::heading_not_proven(picture.heading, solution.upper_bound));
    put_picture(flags.pictures, picture);
  }
  return code;
}

}  // namespace tessera::cli
