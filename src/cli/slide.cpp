// tessera 2048
#include <algorithm>

#include "base/json.hpp"
#include "base/stopwatch.hpp"
#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/input.hpp"
#include "cli/locale.hpp"
#include "cli/pictures.hpp"
#include "draw/stated.hpp"
#include "messages/cli.hpp"
#include "messages/draw.hpp"

namespace tessera::cli {
namespace {

SlideSolution solve_with_progress(const Board& board, SlideOptions options) {
  ProgressLine line;
  const Stopwatch clock;
  options.on_progress = [&](const SlideSolution& so_far) {
    const double seconds = clock.seconds();
    if (seconds < 1) return;
    const auto tenths =
        static_cast<std::uint64_t>(static_cast<double>(so_far.nodes) / seconds / 1e5);
    // English counts in millions, and Korean in tens of thousands.
    const std::string rate =
        locale() == Locale::kKorean ? concat(tenths * 10) : concat(tenths / 10, '.', tenths % 10);
    line.show(say(msg::search_progress(so_far.largest, so_far.moves.size(), so_far.upper_bound,
                                       rate, static_cast<int>(seconds))));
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

// The searches that check a stated answer share what is left of the case's time.
SlideOptions with_time_left(SlideOptions options, const Stopwatch& clock) {
  constexpr double kLeastSeconds = 0.05;
  if (std::optional<double>& seconds = options.time_limit_seconds)
    seconds = std::max(*seconds - clock.seconds(), kLeastSeconds);
  return options;
}

}  // namespace

int run_2048(const SlideFlags& flags) {
  Input input(flags.file, msg::paste_board());
  read::Grids boards = input.read(read::read_board_grids);
  const std::size_t cases = boards.grids.size();
  check_picture_flags(flags.pictures, cases, {flags.file});

  SlideOptions options = flags.options;
  options.cancel = &catch_interrupts();
  int code = kExitOk;
  for (std::size_t index = 0; index < cases; ++index) {
    const BoardCase one = read::take_board_case(boards);
    const Stopwatch clock;
    const SlideSolution solution = solve_with_progress(one.board, options);
    if (flags.pictures.show && index > 0) print("\n");
    print(concat(flags.json ? to_json(solution) : std::to_string(solution.largest), '\n'));
    // A slow case shows at once; quick ones share a write.
    if (solution.nodes > 100'000 || solution.end != SlideEnd::kFinished) flush_output();
    if (solution.end != SlideEnd::kFinished) {
      cases > 1 ? input.remark(one.line, why_unfinished(solution)) : note(why_unfinished(solution));
      code = kExitStoppedAtLimit;
    }
    if (one.stated_answer && !*options.cancel) {
      if (cases == 1) flush_output();
      const auto remark = draw::remark_on_stated(*one.stated_answer, one.board,
                                                 with_time_left(options, clock), solution);
      if (remark) input.remark(one.line, *remark);
    }
    if (*options.cancel) return kExitInterrupted;
    if (!wants_picture(flags.pictures)) continue;
    draw::Picture picture = draw::picture_of_moves(one.board, solution.moves, locale());
    if (!solution.exact())
      picture.heading = say(msg::heading_not_proven(picture.heading, solution.upper_bound));
    put_picture(flags.pictures, picture);
  }
  return code;
}

}  // namespace tessera::cli
