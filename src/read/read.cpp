#include "tessera/read.hpp"

#include <algorithm>
#include <istream>

#include "grid/access.hpp"
#include "messages/library.hpp"
#include "read/assemble.hpp"

namespace tessera {
namespace {

using read::Assembly;
using read::Block;
using read::ByteSource;
using read::Document;
using read::Grid;
using read::Puzzle;
using read::Role;

ByteSource bytes_of(std::istream& stream, std::string_view name) {
  return [&stream, name](char* buffer, std::size_t size) {
    const bool was_unusable = stream.fail() && !stream.eof();
    stream.read(buffer, static_cast<std::streamsize>(size));
    if (was_unusable || stream.bad()) read::fail(name, {}, msg::text_unreadable());
    return static_cast<std::size_t>(stream.gcount());
  };
}

ByteSource bytes_of(std::string_view text) {
  return [text](char* buffer, std::size_t size) mutable {
    const std::size_t count = text.copy(buffer, size);
    text.remove_prefix(count);
    return count;
  };
}

struct Parsed {
  Parsed(ByteSource source, std::string_view name, Puzzle puzzle)
      : document([&] {
          read::Cursor cursor(std::move(source), name);
          return read::scan(cursor, puzzle);
        }()),
        assembly(read::assemble(document)) {}

  Document document;
  Assembly assembly;
};

BitString cells_of(const Document& document, const Grid& grid) {
  const std::uint64_t bits = document.cell_bits();
  BitString cells;
  cells.reserve(grid.rows * grid.width * bits);
  for (const Block& block : grid.blocks) {
    const std::uint64_t rows_at_once = block.width == grid.width ? block.rows : 1;
    for (std::uint64_t row = 0; row < block.rows; row += rows_at_once) {
      cells.append_zeros(block.lead * bits);
      cells.append_from(document.cells, (block.first + row * block.width) * bits,
                        rows_at_once * block.width * bits);
      cells.append_zeros(block.trail * bits);
    }
  }
  return cells;
}

Board to_board(const Document& document, const Grid& grid) {
  Board board(static_cast<int>(grid.rows), static_cast<int>(grid.width));
  const BitString cells = cells_of(document, grid);
  std::uint64_t bit = 0;
  for (std::uint8_t& level : GridAccess::levels(board)) {
    level = static_cast<std::uint8_t>(bits_at(cells.words(), bit));
    bit += document.cell_bits();
  }
  return board;
}

BitGrid to_bit_grid(const Document& document, const Grid& grid) {
  return GridAccess::adopt(static_cast<int>(grid.rows), static_cast<int>(grid.width),
                           cells_of(document, grid).release());
}

template <typename Case>
void attach_answers(const Assembly& assembly, std::vector<Case>& cases) {
  if (assembly.answers.empty()) return;
  const std::size_t grids_a_case = assembly.grids.size() / cases.size();
  // As in {"answer": 16, "board": ...}.
  const bool answers_lead = assembly.answers.front().grids_before == 0 &&
                            assembly.answers.back().grids_before < assembly.grids.size();
  for (const auto& [grids_before, value] : assembly.answers) {
    if (!answers_lead && grids_before == 0) continue;
    auto& stated = cases[(grids_before - (answers_lead ? 0 : 1)) / grids_a_case].stated_answer;
    if (!stated) stated = value;
  }
}

std::vector<BoardCase> boards_from(ByteSource source, std::string_view name) {
  const Parsed parsed(std::move(source), name, Puzzle::kSlide);
  std::vector<BoardCase> cases;
  cases.reserve(parsed.assembly.grids.size());
  for (const Grid& grid : parsed.assembly.grids) {
    cases.push_back({to_board(parsed.document, grid), grid.place.line, std::nullopt});
  }
  attach_answers(parsed.assembly, cases);
  return cases;
}

void reject_double_spacing(const Parsed& parsed) {
  const std::vector<Grid>& grids = parsed.assembly.grids;
  const auto is_row_like_first = [&](const Grid& grid) {
    return grid.rows == 1 && grid.width == grids[0].width;
  };
  if (grids.size() > 2 && grids.size() == 2 * grids[0].width &&
      std::all_of(grids.begin(), grids.end(), is_row_like_first)) {
    parsed.document.fail(grids[1].place, msg::double_spaced());
  }
}

std::vector<FitCase> fit_cases_from(ByteSource source, std::string_view name) {
  const Parsed parsed(std::move(source), name, Puzzle::kFit);
  reject_double_spacing(parsed);
  const std::vector<Grid>& grids = parsed.assembly.grids;
  std::vector<FitCase> cases;
  for (std::size_t i = 0; i < grids.size(); i += 2) {
    const Grid& first = grids[i];
    const Grid& second = grids[std::min(i + 1, grids.size() - 1)];
    const bool both_named = first.role && second.role && first.role != second.role;
    const auto role_of = [&](const Grid& grid) {
      return both_named || !grid.named_in_passing ? grid.role : std::nullopt;
    };
    if (&first == &second || (role_of(first) && role_of(first) == role_of(second))) {
      const Message missing =
          role_of(first) == Role::kTable ? msg::board_missing() : msg::table_missing();
      parsed.document.fail(
          first.place, first.rows == 2 * first.width ? msg::separate_the_grids(missing) : missing);
    }
    const bool table_first = role_of(first) == Role::kTable || role_of(second) == Role::kBoard;
    cases.push_back({to_bit_grid(parsed.document, table_first ? second : first),
                     to_bit_grid(parsed.document, table_first ? first : second), first.place.line,
                     std::nullopt});
  }
  attach_answers(parsed.assembly, cases);
  return cases;
}

BitGrid bit_grid_from(ByteSource source, std::string_view name) {
  const Parsed parsed(std::move(source), name, Puzzle::kFit);
  const std::vector<Grid>& grids = parsed.assembly.grids;
  if (grids.size() > 1) parsed.document.fail(grids[1].place, msg::second_grid());
  return to_bit_grid(parsed.document, grids[0]);
}

}  // namespace

std::vector<BoardCase> read_boards(std::istream& text, std::string_view name) {
  return boards_from(bytes_of(text, name), name);
}

std::vector<BoardCase> read_boards(std::string_view text, std::string_view name) {
  return boards_from(bytes_of(text), name);
}

std::vector<FitCase> read_fit_cases(std::istream& text, std::string_view name) {
  return fit_cases_from(bytes_of(text, name), name);
}

std::vector<FitCase> read_fit_cases(std::string_view text, std::string_view name) {
  return fit_cases_from(bytes_of(text), name);
}

BitGrid read_bit_grid(std::istream& text, std::string_view name) {
  return bit_grid_from(bytes_of(text, name), name);
}

BitGrid read_bit_grid(std::string_view text, std::string_view name) {
  return bit_grid_from(bytes_of(text), name);
}

}  // namespace tessera
