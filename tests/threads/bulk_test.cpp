// Rows that threads read in bulk must give what the same text gives when read in order.
#include <gtest/gtest.h>

#include <atomic>

#include "base/random.hpp"
#include "read/cases.hpp"
#include "read/pack_kernel.hpp"
#include "tessera/error.hpp"

namespace tessera::read {
namespace {

struct Form {
  int width;
  int rows;
  std::string cells;
  std::string separator;
  std::string line_end;
};

std::string rows_of(const Form& form, Random& random) {
  std::string text;
  for (int row = 0; row < form.rows; ++row) {
    for (int column = 0; column < form.width; ++column) {
      text += form.cells[random.percent(50) ? 1 : 0];
      text += column + 1 < form.width ? form.separator : form.line_end;
    }
  }
  return text;
}

// The grids or the error, and how many bytes were asked for out of order.
std::pair<std::string, std::uint64_t> outcome(const std::string& text, bool shared) {
  std::atomic<std::uint64_t> next = 0;
  std::atomic<std::uint64_t> out_of_order = 0;
  const auto read = [&](std::uint64_t offset, char* buffer, std::size_t size) {
    const std::size_t count = text.copy(buffer, size, static_cast<std::size_t>(offset));
    if (next.exchange(offset + count) != offset) out_of_order += count;
    return count;
  };
  std::string result;
  try {
    Grids grids = read_fit_grids({read, shared ? text.size() : 0, 3}, "input");
    const FitCase one = take_fit_case(grids);
    for (const BitGrid* grid : {&one.board, &one.table}) {
      for (int row = 0; row < grid->rows(); ++row, result += '\n') {
        for (int column = 0; column < grid->columns(); ++column)
          result += grid->at(row, column) ? '1' : '0';
      }
    }
  } catch (const InputError& error) {
    result = error.what();
  }
  return {result, out_of_order};
}

TEST(Bulk, ReadsEveryFormOfRowAsInOrder) {
  Random random(1);
  for (const Form& form : {Form{640, 700, "01", "", "\n"},
                           {333, 1300, ".#", "", "  \n"},
                           {70'001, 7, "01", "", "\n"},
                           {7, 30'000, "01", " ", "\n"},
                           {500, 500, "01", " ", " \n"},
                           {301, 500, "01", ", ", "\n"}}) {
    const std::string text = rows_of(form, random) + "\n" + rows_of(form, random);
    const auto [grids, out_of_order] = outcome(text, true);
    EXPECT_GT(out_of_order, 0U) << form.width;
    EXPECT_EQ(std::ssize(grids), 2 * form.rows * (form.width + 1)) << grids.substr(0, 200);
    EXPECT_TRUE(grids == outcome(text, false).first) << form.width;
  }
}

TEST(Bulk, BlamesTheSamePlaceAndSkipsNothing) {
  Random random(2);
  for (const Form& form : {Form{300, 900, "01", "", "\n"}, {200, 700, "01", " ", "\n"}}) {
    const std::string whole = rows_of(form, random) + "\n" + rows_of(form, random);
    for (const char* fault :
         {"2", "", "00", "\n", "\r\n", "\n\n", " ", "#", "\n// a note\n", "é"}) {
      std::string text = whole;
      auto at = static_cast<std::size_t>(random.between(70'000, static_cast<int>(text.size()) - 2));
      if (fault[0] == '\r' || random.percent(30)) at = text.find('\n', at);
      text.replace(at, 1, fault);
      const std::string shared = outcome(text, true).first;
      EXPECT_TRUE(shared == outcome(text, false).first) << at << ": " << shared.substr(0, 200);
    }
  }
}

TEST(PackKernel, TakesWholeWordsUpToTheFirstOtherCharacter) {
  Random random(3);
  const std::string row = rows_of({200, 1, ".#", "", ""}, random);
  for (const InstructionSet set : runnable_instruction_sets()) {
    for (std::size_t other = 0; other <= row.size(); ++other) {
      BitString bits;
      bits.append(1, 3);
      const std::size_t taken =
          pack_kernel_for(set)(std::string(row).replace(other, 1, "0"), '.', '#', bits);
      ASSERT_EQ(taken, other / 64 * 64);
      ASSERT_EQ(bits.size(), 3 + taken);
      for (std::size_t i = 0; i < taken; ++i)
        ASSERT_EQ(bits_at(bits.words(), 3 + i) & 1U, row[i] == '#' ? 1U : 0U);
    }
  }
}

}  // namespace
}  // namespace tessera::read
