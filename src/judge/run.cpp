#include "judge/run.hpp"

#include <charconv>

#include "read/number.hpp"

namespace tessera::judge {
namespace {

constexpr std::string_view kSpace = " \t\r\n";
constexpr std::size_t kKeptCharacters = 300;

std::optional<std::int64_t> integer_in(std::string_view word) {
  std::int64_t value = 0;
  const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), value);
  if (error != std::errc() || end != word.data() + word.size()) return std::nullopt;
  return value;
}

std::string abridged(std::string_view output) {
  if (output.size() <= kKeptCharacters) return printable_lines(output);
  return concat(printable_lines(output.substr(0, kKeptCharacters / 2)), "\n...\n",
                printable_lines(output.substr(output.size() - kKeptCharacters / 2)));
}

// The last line that is a lone number, as when a timing follows the answer.
std::optional<std::int64_t> last_lone_number(std::string_view output) {
  for (int lines = 0; lines < 100 && !output.empty(); ++lines) {
    const std::size_t start = output.rfind('\n') + 1;
    if (const auto number = integer_in(read::trimmed(output.substr(start), kSpace))) return number;
    output = output.substr(0, start == 0 ? 0 : start - 1);
  }
  return std::nullopt;
}

}  // namespace

void judge_output(std::string_view output, Run& run) {
  output = read::trimmed(output, kSpace);
  const auto expected = static_cast<std::int64_t>(run.expected);
  run.got = abridged(output);
  run.number = integer_in(output);
  run.noisy = !run.number && output.find_first_of(" \t\n:=") != std::string_view::npos;
  if (run.noisy) {
    const auto last_word = integer_in(output.substr(output.find_last_of(" \t\n:=") + 1));
    const auto last_line = last_lone_number(output);
    const auto first_line = integer_in(read::trimmed(output.substr(0, output.find('\n')), kSpace));
    run.number = last_line ? last_line : last_word;
    // A program that echoes its input starts with N, which may happen to be the answer.
    const bool echoes = first_line == run.input.side() && last_line && last_line != first_line &&
                        last_line == last_word;
    if ((first_line == expected && !echoes) || last_word == expected) run.number = expected;
  }
  run.verdict = run.number == expected ? Verdict::kAccepted : Verdict::kWrongAnswer;
}

}  // namespace tessera::judge
