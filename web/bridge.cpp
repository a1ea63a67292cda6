// The library as the page sees it: text in, JSON out. Each result lasts until the next call.
#include <emscripten.h>

#include <array>
#include <string>

#include "base/error.hpp"
#include "base/json.hpp"
#include "draw/matching.hpp"
#include "draw/picture.hpp"
#include "draw/rows.hpp"
#include "draw/stated.hpp"
#include "draw/travel.hpp"
#include "grid/access.hpp"
#include "messages/draw.hpp"
#include "read/cases.hpp"
#include "tessera/tessera.hpp"
#include "wording.hpp"

namespace {

using namespace tessera;

// A grid of 128x128; the page has an element for each cell.
constexpr int kMaxPaintedSide = 128;
constexpr std::uint64_t kMemoryMib = 256;

void write_solution(JsonWriter& json, const SlideSolution& solution,
                    const std::optional<Message>& remark = {}) {
  json.object([&] {
    if (remark) write_wording(json.key("remark"), *remark);
    json.member("largest", solution.largest);
    json.member("moves", solution.moves);
    json.member("bound", solution.upper_bound);
    json.member("shortest", solution.shortest);
    json.member("nodes", solution.nodes);
  });
}

void write_shape(JsonWriter& json, const draw::MatchedShape& shape, const FitSolution& solution) {
  constexpr std::array<std::string_view, 6> kStatuses = {
      "placed", "taken", "needs_turn", "needs_flip", "needs_both", "no_such_shape"};
  json.object([&] {
    json.member("cells", shape.cells);
    json.member("status", kStatuses[static_cast<std::size_t>(shape.status)]);
    json.member("other", shape.other);
    if (shape.pair < 0) return;
    const Placement& placement = solution.placements[static_cast<std::size_t>(shape.pair)];
    json.member("label", draw::pair_label(shape.pair));
    json.member("colour", draw::colour_of({draw::Mark::Kind::kPlaced, shape.pair}).hex());
    json.member("turns", placement.turns);
    json.member("flipped", placement.flipped);
  });
}

std::string error_reply(const Message& cause, std::size_t line, std::size_t column) {
  JsonWriter json;
  json.object([&] {
    json.key("error").object([&] {
      write_wording(json.key("wording"), cause);
      json.member("line", line);
      json.member("column", column);
    });
  });
  return json.take();
}

// `write_grids` takes one case, and returns the answer that it states.
template <typename WriteGrids>
void write_reading(JsonWriter& json, read::Grids grids, WriteGrids write_grids) {
  json.object([&] {
    json.key("remarks").array(grids.remarks, [&](const read::Remark& remark) {
      json.object([&] {
        write_wording(json.key("wording"), remark.message);
        json.member("line", remark.line);
      });
    });
    json.key("cases").array([&] {
      while (!grids.grids.empty()) {
        json.object([&] {
          std::optional<std::uint64_t> stated;
          json.key("grids").array([&] { stated = write_grids(grids); });
          json.member("stated", stated);
        });
      }
    });
  });
}

template <typename Write>
const char* reply(Write write) {
  static std::string text;
  try {
    JsonWriter json;
    write(json);
    text = json.take();
  } catch (const Error& error) {
    text = error_reply(error.cause(), error.line(), error.column());
  } catch (const std::bad_alloc& error) {
    text = error_reply(message_of(error), 0, 0);
  }
  return text.c_str();
}

std::uint64_t as_count(double number) { return static_cast<std::uint64_t>(std::min(number, 1e19)); }

Board board_after(const char* text, std::string_view moves) {
  return apply_moves(read_boards(text)[0].board, moves);
}

}  // namespace

// NOLINTNEXTLINE
EM_JS(void, report_progress, (const char* json), { Module.onProgress(UTF8ToString(json)); });

extern "C" {

EMSCRIPTEN_KEEPALIVE const char* read_2048(const char* text) {
  return reply([&](JsonWriter& json) {
    write_reading(json, read::read_board_grids(read::bytes_of(text), ""), [&](read::Grids& grids) {
      const BoardCase one = read::take_board_case(grids);
      draw::write_rows(json, one.board);
      return one.stated_answer;
    });
  });
}

EMSCRIPTEN_KEEPALIVE const char* read_fit(const char* text) {
  return reply([&](JsonWriter& json) {
    write_reading(json, read::read_fit_grids(read::bytes_of(text), ""), [&](read::Grids& grids) {
      const FitCase one = read::take_fit_case(grids);
      if (std::max({one.board.rows(), one.board.columns(), one.table.rows(), one.table.columns()}) >
          kMaxPaintedSide)
        throw Error(
            msg::too_large_for_page(count_fit(one.board, one.table).filled, kMaxPaintedSide));
      draw::write_rows(json, one.board);
      draw::write_rows(json, one.table);
      return one.stated_answer;
    });
  });
}

// What is typed for one cell.
EMSCRIPTEN_KEEPALIVE const char* read_tile(const char* text) {
  return reply([&](JsonWriter& json) {
    const std::string_view typed = trimmed(text).empty() ? "0" : trimmed(text);
    const std::optional<std::uint8_t> level = read::kTiles.cell(typed);
    if (!level) throw Error(read::kTiles.why_no_cell(typed));
    json.value(tile_of(*level));
  });
}

// The board after the moves, and how its tiles travelled in the last of them.
EMSCRIPTEN_KEEPALIVE const char* play(const char* text, const char* letters) {
  return reply([&](JsonWriter& json) {
    const std::string_view moves = letters;
    const std::size_t earlier = moves.empty() ? 0 : moves.size() - 1;
    const Board before = board_after(text, moves.substr(0, earlier));
    const Board after = apply_moves(before, moves.substr(earlier));
    const auto travels =
        moves.empty() ? std::vector<draw::Travel>() : draw::travels(before, moves.back(), after);
    json.object([&] {
      draw::write_rows(json.key("board"), after);
      json.member("largest", after.largest());
      json.member("changed", before != after);
      json.key("travels").array(travels, [&](const draw::Travel& travel) {
        json.object([&] {
          json.member("from", travel.from);
          json.member("to", travel.to);
          json.member("tile", before.at(travel.from.row, travel.from.column));
          json.member("merges", travel.merges);
        });
      });
    });
  });
}

// From the position after `played`. Negative moves mean unlimited, 0 seconds no time limit, and a
// negative answer that none is stated.
EMSCRIPTEN_KEEPALIVE const char* solve(const char* text, const char* played, int moves,
                                       int shortest, double seconds, double stated) {
  return reply([&](JsonWriter& json) {
    SlideOptions options = {.moves = SlideOptions::kUnlimited,
                            .shortest = shortest != 0,
                            .threads = 1,
                            .memory_mib = kMemoryMib};
    if (moves >= 0) options.moves = moves;
    if (seconds > 0) options.time_limit_seconds = seconds;
    options.on_progress = [](const SlideSolution& so_far) {
      JsonWriter progress;
      write_solution(progress, so_far);
      report_progress(progress.take().c_str());
    };
    const Board board = board_after(text, played);
    const SlideSolution solution = solve_2048(board, options);
    write_solution(json, solution,
                   stated < 0 ? std::nullopt
                              : draw::remark_on_stated(as_count(stated), board, options, solution));
  });
}

EMSCRIPTEN_KEEPALIVE const char* match(const char* text, int rotate, int flip, double stated) {
  return reply([&](JsonWriter& json) {
    const FitCase puzzle = read_fit_cases(text)[0];
    const FitOptions options = {rotate != 0, flip != 0, 1};
    const draw::Matching matching = draw::match(puzzle.board, puzzle.table, options);
    const FitSolution& solution = matching.solution;
    const std::optional<Message> remark =
        stated < 0 ? std::nullopt
                   : draw::remark_on_stated(as_count(stated), puzzle.board, puzzle.table, options,
                                            solution.filled);
    json.object([&] {
      if (remark) write_wording(json.key("remark"), *remark);
      json.member("filled", solution.filled);
      json.member("emptyHoles", solution.empty_holes);
      json.member("sparePieces", solution.spare_pieces);
      json.key("sides").array([&] {
        for (const auto* side : {&matching.holes, &matching.pieces})
          json.array(*side, [&](const auto& shape) { write_shape(json, shape, solution); });
      });
    });
  });
}

// Element n is for the tile 2^n.
EMSCRIPTEN_KEEPALIVE const char* tile_colours() {
  return reply([](JsonWriter& json) {
    json.array([&] {
      for (int level = 1; level <= 64; ++level) {
        const draw::Colour colour = draw::colour_of({draw::Mark::Kind::kTile, level});
        json.object([&] {
          json.member("fill", colour.hex());
          json.member("dark", colour.is_dark());
        });
      }
    });
  });
}
}
