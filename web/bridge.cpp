// The library as the page sees it: text in, JSON out. Each result lasts until the next call.
#include <emscripten.h>

#include <array>
#include <string>

#include "draw/matching.hpp"
#include "draw/picture.hpp"
#include "draw/travel.hpp"
#include "tessera/tessera.hpp"

namespace {

using namespace tessera;

// A grid of 128x128; the page has an element for each cell.
constexpr int kMaxPaintedSide = 128;
constexpr std::uint64_t kMemoryMib = 256;

// `text` has no control characters.
std::string json_string(std::string_view text) {
  std::string json = "\"";
  for (const char c : text) json += c == '"' || c == '\\' ? std::string{'\\', c} : std::string{c};
  return json + '"';
}

template <typename Element>
std::string json_array(std::size_t size, Element element) {
  std::string json = "[";
  for (std::size_t i = 0; i < size; ++i) json += concat(i > 0 ? "," : "", element(i));
  return json + ']';
}

template <typename Grid>
std::string rows_of(const Grid& grid) {
  return json_array(static_cast<std::size_t>(grid.rows()), [&](std::size_t row) {
    return json_array(static_cast<std::size_t>(grid.columns()), [&](std::size_t column) {
      return static_cast<std::uint64_t>(grid.at(static_cast<int>(row), static_cast<int>(column)));
    });
  });
}

std::string json_of(Cell cell) { return concat('[', cell.row, ',', cell.column, ']'); }

std::string json_of(const SlideSolution& solution) {
  return concat(R"({"largest":)", solution.largest, R"(,"moves":")", solution.moves,
                R"(","bound":)", solution.upper_bound, R"(,"shortest":)",
                solution.shortest ? "true" : "false", R"(,"nodes":)", solution.nodes, '}');
}

std::string json_of(const std::vector<draw::MatchedShape>& shapes, const FitSolution& solution) {
  return json_array(shapes.size(), [&](std::size_t i) {
    constexpr std::array<std::string_view, 6> kFates = {"placed",    "taken",     "needsTurn",
                                                        "needsFlip", "needsBoth", "noSuchShape"};
    const draw::MatchedShape& shape = shapes[i];
    std::string json = concat(
        R"({"cells":)",
        json_array(shape.cells.size(), [&](std::size_t j) { return json_of(shape.cells[j]); }),
        R"(,"fate":")", kFates[static_cast<std::size_t>(shape.fate)], R"(","other":)", shape.other);
    if (shape.pair < 0) return json + '}';
    const Placement& placement = solution.placements[static_cast<std::size_t>(shape.pair)];
    return concat(json, R"(,"label":")", draw::pair_label(shape.pair), R"(","colour":")",
                  draw::colour_of({draw::Mark::Kind::kPlaced, shape.pair}).hex(), R"(","turns":)",
                  placement.turns, R"(,"flipped":)", placement.flipped ? "true}" : "false}");
  });
}

template <typename Make>
const char* reply(Make make) {
  static std::string json;
  try {
    json = make();
  } catch (const InputError& error) {
    json = concat(R"({"error":)", json_string(error.what()), R"(,"line":)", error.line(),
                  R"(,"column":)", error.column(), '}');
  } catch (const std::bad_alloc&) {
    json = R"({"error":"out of memory","line":0,"column":0})";
  }
  return json.c_str();
}

Board board_after(const char* text, std::string_view moves) {
  return apply_moves(read_boards(text)[0].board, moves);
}

}  // namespace

// NOLINTNEXTLINE
EM_JS(void, report_progress, (const char* json), { Module.onProgress(UTF8ToString(json)); });

extern "C" {

EMSCRIPTEN_KEEPALIVE const char* read_2048(const char* text) {
  return reply([&] {
    const std::vector<BoardCase> cases = read_boards(text);
    return json_array(cases.size(), [&](std::size_t i) { return rows_of(cases[i].board); });
  });
}

EMSCRIPTEN_KEEPALIVE const char* read_fit(const char* text) {
  return reply([&] {
    const std::vector<FitCase> cases = read_fit_cases(text);
    return json_array(cases.size(), [&](std::size_t i) {
      const auto& [board, table, line, stated_answer] = cases[i];
      if (std::max({board.rows(), board.columns(), table.rows(), table.columns()}) >
          kMaxPaintedSide) {
        throw InputError(concat("the answer is ", count_fit(board, table).filled,
                                ", but the page draws only up to ", kMaxPaintedSide, 'x',
                                kMaxPaintedSide));
      }
      return concat('[', rows_of(board), ',', rows_of(table), ']');
    });
  });
}

// The board after the moves, and how its tiles travelled in the last of them.
EMSCRIPTEN_KEEPALIVE const char* play(const char* text, const char* letters) {
  return reply([&] {
    const std::string_view moves = letters;
    const std::size_t earlier = moves.empty() ? 0 : moves.size() - 1;
    const Board before = board_after(text, moves.substr(0, earlier));
    const Board after = apply_moves(before, moves.substr(earlier));
    const auto travels =
        moves.empty() ? std::vector<draw::Travel>() : draw::travels(before, moves.back(), after);
    return concat(R"({"board":)", rows_of(after), R"(,"largest":)", after.largest(),
                  R"(,"changed":)", before == after ? "false" : "true", R"(,"travels":)",
                  json_array(travels.size(),
                             [&](std::size_t i) {
                               const auto& [from, to, merges] = travels[i];
                               return concat(R"({"from":)", json_of(from), R"(,"to":)", json_of(to),
                                             R"(,"tile":)", before.at(from.row, from.column),
                                             R"(,"merges":)", merges ? "true}" : "false}");
                             }),
                  '}');
  });
}

// From the position after `played`. Negative moves mean unlimited, and 0 seconds no time limit.
EMSCRIPTEN_KEEPALIVE const char* solve(const char* text, const char* played, int moves,
                                       int shortest, double seconds) {
  return reply([&] {
    SlideOptions options = {.moves = SlideOptions::kUnlimited,
                            .shortest = shortest != 0,
                            .threads = 1,
                            .memory_mib = kMemoryMib};
    if (moves >= 0) options.moves = moves;
    if (seconds > 0) options.time_limit_seconds = seconds;
    options.on_progress = [](const SlideSolution& so_far) {
      report_progress(json_of(so_far).c_str());
    };
    return json_of(solve_2048(board_after(text, played), options));
  });
}

EMSCRIPTEN_KEEPALIVE const char* match(const char* text, int rotate, int flip) {
  return reply([&] {
    const FitCase puzzle = read_fit_cases(text)[0];
    const draw::Matching matching =
        draw::match(puzzle.board, puzzle.table, {rotate != 0, flip != 0, 1});
    const FitSolution& solution = matching.solution;
    return concat(R"({"filled":)", solution.filled, R"(,"emptyHoles":)", solution.empty_holes,
                  R"(,"sparePieces":)", solution.spare_pieces, R"(,"sides":[)",
                  json_of(matching.holes, solution), ',', json_of(matching.pieces, solution), "]}");
  });
}

// Element n is for the tile 2^n.
EMSCRIPTEN_KEEPALIVE const char* tile_colours() {
  return reply([] {
    return json_array(64, [](std::size_t exponent) {
      const draw::Colour colour =
          draw::colour_of({draw::Mark::Kind::kTile, static_cast<int>(exponent) + 1});
      return concat(R"({"fill":")", colour.hex(), R"(","dark":)",
                    colour.is_dark() ? "true}" : "false}");
    });
  });
}
}
