// Any bytes must give either grids that can be solved, or an InputError that is safe to print.
#include <cstdint>
#include <cstdlib>
#include <string_view>

#include "base/text.hpp"
#include "tessera/tessera.hpp"

namespace {

template <typename Read>
void attempt(Read read) {
  try {
    read();
  } catch (const tessera::InputError& error) {
    const std::string_view message = error.what();
    if (!message.starts_with("input: ") || tessera::printable(message) != message) std::abort();
  }
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view text(reinterpret_cast<const char*>(data), size);
  attempt([&] {
    for (const tessera::BoardCase& one : tessera::read_boards(text)) {
      if (one.board.largest() > tessera::Board::kMaxTile) std::abort();
      tessera::solve_2048(one.board, {.moves = 1});
    }
  });
  attempt([&] {
    for (const tessera::FitCase& one : tessera::read_fit_cases(text))
      tessera::count_fit(one.board, one.table);
  });
  return 0;
}
