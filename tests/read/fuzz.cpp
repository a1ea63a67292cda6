// Any bytes must give either grids that can be solved, or an InputError that is safe to print.
#include <cstdint>
#include <cstdlib>
#include <string>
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
  // The last byte may push the text along, so that the end of the reader's first chunk falls in it.
  constexpr std::size_t kChunk = 8192;
  const std::size_t shift =
      size > 0 && data[size - 1] >= 128 ? kChunk + 128 - data[size - 1] - 1 : 0;
  const std::string text = std::string(shift, ' ') + (shift > 0 ? "\n" : "") +
                           std::string(reinterpret_cast<const char*>(data), size);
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
