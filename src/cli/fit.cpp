// tessera fit
#include <array>
#include <charconv>
#include <utility>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/input.hpp"
#include "cli/pictures.hpp"
#include "tessera/error.hpp"
#include "tessera/read.hpp"

namespace tessera::cli {
namespace {

// Prints in pieces, so that neither many placements nor one huge one are ever held as text.
class JsonWriter {
 public:
  void add(std::string_view text) {
    buffer_ += text;
    if (buffer_.size() >= kFlushAt) flush();
  }

  void add(const std::vector<Cell>& cells) {
    for (const Cell& cell : cells) {
      add(&cell == cells.data() ? "[[" : "],[");
      add(cell.row);
      buffer_ += ',';
      add(cell.column);
    }
    add("]]");
  }

  void add(int number) {
    std::array<char, 16> digits{};
    const char* end = std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr;
    buffer_.append(digits.data(), static_cast<std::size_t>(end - digits.data()));
  }

  void flush() {
    print(buffer_);
    buffer_.clear();
  }

 private:
  static constexpr std::size_t kFlushAt = std::size_t{1} << 16U;
  std::string buffer_;
};

void print_json(const FitCase& one, const FitOptions& options, const FitTotals& totals) {
  JsonWriter json;
  json.add(concat(R"({"filled":)", totals.filled, R"(,"placements":[)"));
  bool first = true;
  stream_fit(one.board, one.table, options, [&](const Placement& placement) {
    json.add(std::exchange(first, false) ? R"({"piece":)" : R"(,{"piece":)");
    json.add(placement.piece);
    json.add(R"(,"hole":)");
    json.add(placement.hole);
    json.add(R"(,"turns":)");
    json.add(placement.turns);
    json.add(placement.flipped ? R"(,"flipped":true})" : R"(,"flipped":false})");
  });
  json.add(concat(R"(],"empty_holes":)", totals.empty_holes, R"(,"spare_pieces":)",
                  totals.spare_pieces, "}\n"));
  json.flush();
}

std::vector<FitCase> read_cases(Input& input, const FitFlags& flags) {
  if (flags.table_file.empty()) return read_fit_cases(input.stream(), input.name());
  BitGrid board = read_bit_grid(input.stream(), input.name());
  Input table(flags.table_file, "the table");
  std::vector<FitCase> cases;
  cases.push_back({std::move(board), read_bit_grid(table.stream(), table.name())});
  return cases;
}

}  // namespace

int run_fit(const FitFlags& flags) {
  if (flags.file == "-" && flags.table_file == "-")
    throw InputError("only one of the two files can be standard input");
  Input input(flags.file,
              flags.table_file.empty() ? "the board, an empty line and the table" : "the board");
  const std::vector<FitCase> cases = read_cases(input, flags);
  check_picture_flags(flags.pictures, cases.size(), {flags.file, flags.table_file});
  for (const FitCase& one : cases) {
    const FitTotals totals = count_fit(one.board, one.table, flags.options);
    if (flags.pictures.show && &one != cases.data()) print("\n");
    if (flags.json) {
      print_json(one, flags.options, totals);
    } else {
      print(concat(totals.filled, '\n'));
    }
    if (one.stated_answer) {
      const bool judges_rules = flags.options.rotate && !flags.options.flip;
      const std::uint64_t actual =
          judges_rules ? totals.filled
                       : count_fit(one.board, one.table, {.threads = flags.options.threads}).filled;
      if (actual != *one.stated_answer) {
        note_wrong_answer(input.name(), one.line, *one.stated_answer, actual,
                          judges_rules ? "" : " by the judge's rules");
      }
    }
    if (wants_picture(flags.pictures))
      put_picture(flags.pictures, draw::picture_of_fit(one.board, one.table, flags.options));
  }
  return kExitOk;
}

}  // namespace tessera::cli
