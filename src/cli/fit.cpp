// tessera fit
#include <utility>

#include "base/error.hpp"
#include "base/json.hpp"
#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/input.hpp"
#include "cli/locale.hpp"
#include "cli/pictures.hpp"
#include "draw/stated.hpp"
#include "fit/placements.hpp"
#include "messages/cli.hpp"

namespace tessera::cli {
namespace {

// Prints in pieces, so that neither many placements nor one huge one are ever held as text.
void print_json(const FitCase& one, const FitOptions& options, const fit::Census& census) {
  const FitTotals totals = census.totals();
  JsonWriter json(print);
  json.object([&] {
    json.member("filled", totals.filled);
    json.key("placements").array([&] {
      fit::for_each_placement(census, one.table, options, [&](const Placement& placement) {
        json.object([&] {
          json.member("piece", placement.piece);
          json.member("hole", placement.hole);
          json.member("turns", placement.turns);
          json.member("flipped", placement.flipped);
        });
      });
    });
    json.member("empty_holes", totals.empty_holes);
    json.member("spare_pieces", totals.spare_pieces);
  });
  print(json.take() + '\n');
}

FitCase case_from_two_files(read::Grids& board, const FitFlags& flags) {
  BitGrid holes = read::take_bit_grid(board);
  read::Grids table = Input(flags.table_file, msg::paste_table())
                          .read(read::read_one_bit_grid, flags.options.threads);
  return {std::move(holes), read::take_bit_grid(table)};
}

}  // namespace

int run_fit(const FitFlags& flags) {
  if (flags.file == "-" && flags.table_file == "-") throw Error(msg::one_standard_input());
  Input input(flags.file,
              flags.table_file.empty() ? msg::paste_both_grids() : msg::paste_fit_board());
  const bool in_pairs = flags.table_file.empty();
  read::Grids grids =
      input.read(in_pairs ? read::read_fit_grids : read::read_one_bit_grid, flags.options.threads);
  const std::size_t cases = (grids.grids.size() + 1) / 2;
  check_picture_flags(flags.pictures, cases, {flags.file, flags.table_file});
  const fit::Listing listing = flags.json || wants_picture(flags.pictures)
                                   ? fit::Listing::kEveryShape
                                   : fit::Listing::kCountsOnly;
  for (std::size_t index = 0; index < cases; ++index) {
    const FitCase one = in_pairs ? read::take_fit_case(grids) : case_from_two_files(grids, flags);
    const fit::Census census = fit::take_census(one.board, one.table, flags.options, listing);
    const FitTotals totals = census.totals();
    if (flags.pictures.show && index > 0) print("\n");
    if (flags.json) {
      print_json(one, flags.options, census);
    } else {
      print(concat(totals.filled, '\n'));
    }
    if (one.stated_answer) {
      const auto remark = draw::remark_on_stated(*one.stated_answer, one.board, one.table,
                                                 flags.options, totals.filled);
      if (remark) input.remark(one.line, *remark);
    }
    if (wants_picture(flags.pictures))
      put_picture(flags.pictures,
                  draw::picture_of_fit(one.board, one.table, flags.options, locale(), &census));
  }
  return kExitOk;
}

}  // namespace tessera::cli
