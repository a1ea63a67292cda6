#include "judge/problems/folder/compare.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <functional>

#include "draw/layout.hpp"
#include "messages/problems.hpp"

namespace tessera::judge::folder {
namespace {

constexpr std::size_t kBytesBeforeWord = 24;
constexpr std::size_t kShownCharacters = 40;

// Empty, and at the text's end, if there is none.
std::string_view take_word(std::string_view& text) {
  text.remove_prefix(std::min(text.find_first_not_of(kWhiteSpace), text.size()));
  const std::string_view word = text.substr(0, text.find_first_of(kWhiteSpace));
  text.remove_prefix(word.size());
  return word;
}

std::optional<double> decimal_in(std::string_view word) {
  if (word.empty() || word.find_first_not_of("0123456789+-.eE") != std::string_view::npos)
    return std::nullopt;
  const std::string text(word);
  char* end = nullptr;
  const double value = std::strtod(text.c_str(), &end);
  return *end == '\0' && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

// The word's line, and a mark under the word.
std::string marked(std::string_view text, std::string_view word) {
  const auto at = static_cast<std::size_t>(word.data() - text.data());
  const std::size_t line = at == 0 ? 0 : text.rfind('\n', at - 1) + 1;
  std::size_t start = std::max(line, at - std::min(at, kBytesBeforeWord));
  while (start > line && start < at && text[start - 1] != ' ') ++start;
  const std::string before =
      (start > line ? "... " : "") + printable(text.substr(start, at - start));
  const std::string_view rest = text.substr(at, text.find('\n', at) - at);
  const std::size_t width = draw::display_width(printable(word, kShownCharacters));
  return concat(before, printable(trimmed(rest, "\r"), kShownCharacters), '\n',
                std::string(draw::display_width(before), ' '),
                std::string(std::max<std::size_t>(width, 1), '^'));
}

}  // namespace

bool is_close(double got, double expected, double tolerance) {
  return std::abs(got - expected) <= tolerance * std::max(1.0, std::abs(expected)) * (1 + 1e-9);
}

std::optional<Message> first_difference(std::string_view output, std::string_view expected,
                                        std::optional<double> tolerance) {
  std::string_view yours = output;
  std::string_view right = expected;
  for (std::size_t number = 1;; ++number) {
    const std::string_view got = take_word(yours);
    const std::string_view wanted = take_word(right);
    if (got.empty() && wanted.empty()) return std::nullopt;
    if (got == wanted) continue;
    const std::optional<double> value = decimal_in(got);
    const std::optional<double> target = decimal_in(wanted);
    if (tolerance && value && target && is_close(*value, *target, *tolerance)) continue;
    const std::string shown = printable(wanted, kShownCharacters);
    if (got.empty()) return msg::output_ends_early(number, shown);
    const auto line =
        1 + std::count(output.begin(), output.begin() + (got.data() - output.data()), '\n');
    if (wanted.empty()) return msg::output_goes_on(number, line, marked(output, got));
    return msg::word_differs(number, line, shown, marked(output, got));
  }
}

std::string digest(std::string_view output) {
  std::string words;
  for (std::string_view word; !(word = take_word(output)).empty();)
    words.append(words.empty() ? "" : " ").append(word);
  if (words.size() <= kShownCharacters) return printable(words);
  return concat(printable(words, kShownCharacters), " #",
                std::hash<std::string>()(words) % 1'000'000);
}

}  // namespace tessera::judge::folder
