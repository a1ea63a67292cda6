#include "judge/problems/kit/number_answer.hpp"

#include <algorithm>

#include "messages/problems.hpp"

namespace tessera::judge {
namespace {

constexpr std::string_view kBeforeANumber = " \t\n:=";
constexpr std::size_t kRunsToCallConstant = 5;

// Judges compare text, so 016 is not 16.
std::optional<std::int64_t> number_in(std::string_view word) {
  const std::optional<std::int64_t> number = integer_in(word);
  return number && std::to_string(*number) == word ? number : std::nullopt;
}

// The last line that is a lone number, as when a timing follows the answer.
std::optional<std::int64_t> last_lone_number(std::string_view output) {
  for (int lines = 0; lines < 100 && !output.empty(); ++lines) {
    const std::size_t start = output.rfind('\n') + 1;
    if (const auto number = number_in(trimmed(output.substr(start), kWhiteSpace))) return number;
    output = output.substr(0, start == 0 ? 0 : start - 1);
  }
  return std::nullopt;
}

}  // namespace

// If 16 is right, then "n=3\n16", "answer: 16" and "16\n0.02" all give 16, and are noisy.
void grade_number(std::string_view output, std::int64_t echo, Run& run) {
  output = trimmed(output, kWhiteSpace);
  const std::optional<std::int64_t> expected = integer_in(run.expected);
  std::optional<std::int64_t> number = number_in(output);
  run.noisy = !number && output.find_first_of(kBeforeANumber) != std::string_view::npos;
  if (run.noisy) {
    const auto last_word = number_in(output.substr(output.find_last_of(kBeforeANumber) + 1));
    const auto last_line = last_lone_number(output);
    const auto first_line = number_in(trimmed(output.substr(0, output.find('\n')), kWhiteSpace));
    number = last_line ? last_line : last_word;
    const bool echoes =
        first_line == echo && last_line && last_line != first_line && last_line == last_word;
    if ((first_line == expected && !echoes) || last_word == expected) number = expected;
  }
  if (number) run.answer = std::to_string(*number);
  run.too_low = number && number < expected;
  run.verdict = number == expected ? Verdict::kAccepted : Verdict::kWrongAnswer;
}

Message why_no_number(const Run& failure) {
  if (integer_in(trimmed(failure.got, "+")) == integer_in(failure.expected))
    return msg::not_written_plainly(failure.expected);
  return failure.got.empty() ? msg::no_answer() : msg::not_one_number();
}

std::optional<Message> constant_answer(const Inquiry& inquiry) {
  const Run& failure = inquiry.failure;
  const std::vector<Run>& runs = inquiry.runner.history();
  const auto same = [&](const Run& run) { return run.answer == failure.answer; };
  if (runs.size() < kRunsToCallConstant || !std::all_of(runs.begin(), runs.end(), same))
    return std::nullopt;
  return msg::constant_answer(failure.answer.value_or(""));
}

}  // namespace tessera::judge
