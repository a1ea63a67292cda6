// Shrinking a text whose format is not known: it is lines of words, some of which count others.
#include <algorithm>
#include <map>

#include "judge/problems/folder/candidates.hpp"

namespace tessera::judge::folder {
namespace {

using Words = std::vector<std::string>;
using Lines = std::vector<Words>;

constexpr std::size_t kMostCounts = 10;
constexpr std::size_t kMostCaseStarts = 24;

Lines lines_of(const Input& input) {
  Lines lines;
  for (const std::string_view line : split(input, '\n')) {
    const std::vector<std::string_view> words = split(line, ' ');
    lines.emplace_back(words.begin(), words.end());
  }
  return lines;
}

Input text_of(const Lines& lines) {
  Input text;
  for (const Words& words : lines) {
    for (const std::string& word : words)
      text.append(&word == words.data() ? "" : " ").append(word);
    text += '\n';
  }
  return text;
}

template <typename Sequence>
void erase(Sequence& sequence, std::size_t offset, Range range) {
  const auto first = sequence.begin() +
                     static_cast<std::ptrdiff_t>(std::min(offset + range.first, sequence.size()));
  sequence.erase(
      first, first + std::min(static_cast<std::ptrdiff_t>(range.count), sequence.end() - first));
}

// The numbers of these lines become 1, 2, 3 in their order, as labels and permutations need.
Lines renumbered(Lines lines, std::size_t from) {
  std::map<std::int64_t, std::int64_t> ranks;
  for (std::size_t line = from; line < lines.size(); ++line) {
    for (const std::string& word : lines[line]) {
      if (const auto number = integer_in(word); number > 0) ranks[number.value_or(0)];
    }
  }
  std::int64_t rank = 0;
  for (auto& entry : ranks) entry.second = ++rank;
  for (std::size_t line = from; line < lines.size(); ++line) {
    for (std::string& word : lines[line]) {
      if (const auto number = integer_in(word); number > 0)
        word = std::to_string(ranks[number.value_or(0)]);
    }
  }
  return lines;
}

// A number that may say how many lines, words or letters follow.
struct Count {
  std::size_t line = 0;
  std::size_t word = 0;
  std::size_t value = 0;
};

// Those on the first line, where a line starts with its own length, and where the lines' shape
// changes.
std::vector<Count> counts_in(const Lines& lines, std::size_t most_value) {
  std::vector<Count> counts;
  for (std::size_t line = 0; line < lines.size(); ++line) {
    const Words& words = lines[line];
    const bool stands_out = line < 2 || words.size() != lines[line - 1].size() ||
                            (line + 1 < lines.size() && words.size() != lines[line + 1].size());
    for (std::size_t word = 0; word < words.size() && counts.size() < kMostCounts; ++word) {
      const auto value = static_cast<std::size_t>(integer_in(words[word]).value_or(0));
      const bool counts_own_line = word == 0 && value + 1 == words.size();
      if (value > 0 && value <= most_value &&
          (counts_own_line || (stands_out && words.size() <= 5)))
        counts.push_back({line, word, value});
    }
  }
  return counts;
}

// Takes the range from each later line that has about `value` words, and each word that long.
bool erase_columns(Lines& lines, const Count& count, Range range, std::size_t end) {
  bool erased = false;
  for (std::size_t line = count.line; line < std::min(end, lines.size()); ++line) {
    Words& words = lines[line];
    const bool is_own = line == count.line;
    if (is_own ? words.size() == count.word + 1 + count.value
               : words.size() == count.value ||
                     (words.size() + 1 == count.value && words.size() > 2)) {
      erase(words, is_own ? count.word + 1 : 0, range);
      erased = true;
    } else if (!is_own && words.size() == 1 && words[0].size() == count.value) {
      erase(words[0], 0, range);
      erased = true;
    }
  }
  return erased;
}

// Where the lines that it counts may start: at once, after one more, after another count's, or so
// that they end the text. A tree has one line fewer than its count.
std::set<std::size_t> starts_for(const Lines& lines, const Count& count) {
  std::set<std::size_t> starts = {count.line + 1, count.line + 2, lines.size() - count.value};
  for (const std::string& word : lines[count.line])
    starts.insert(count.line + 1 + static_cast<std::size_t>(integer_in(word).value_or(0)));
  std::erase_if(starts, [&](std::size_t start) {
    return start <= count.line || start >= lines.size() || start + count.value > lines.size() + 1;
  });
  return starts;
}

// Lowers the count, and offers each guess at what it counts. For "3\n5 6 7" and the range of the
// second item, one guess is "2\n5 7".
void offer_without(Candidates& candidates, Lines lines, const Count& count, Range range) {
  const auto offer = [&](const Lines& edited) {
    candidates.add(text_of(edited));
    candidates.add(text_of(renumbered(edited, count.line + 1)));
  };
  const std::set<std::size_t> starts = starts_for(lines, count);
  Words& header = lines[count.line];
  header[count.word] = std::to_string(count.value - range.count);
  // Another number beside it, such as K of N, may have to stay below it.
  Lines clamped = lines;
  for (std::string& word : clamped[count.line]) {
    if (integer_in(word) > static_cast<std::int64_t>(count.value - range.count) &&
        integer_in(word) <= static_cast<std::int64_t>(count.value))
      word = header[count.word];
  }
  if (Lines next_only = lines; erase_columns(next_only, count, range, count.line + 2))
    offer(next_only);
  if (erase_columns(clamped, count, range, SIZE_MAX)) offer(clamped);
  Lines narrower = lines;
  const bool has_columns = erase_columns(narrower, count, range, SIZE_MAX);
  if (has_columns) offer(narrower);
  for (const std::size_t start : starts) {
    for (Lines shorter :
         has_columns ? std::vector{narrower, lines} : std::vector<Lines>(1, lines)) {
      erase(shorter, start, range);
      offer(shorter);
    }
  }
}

ShrinkStep fewer_of_count(std::size_t index) {
  return [index](const Input& input) {
    const Lines lines = lines_of(input);
    const std::vector<Count> counts = counts_in(lines, input.size());
    Candidates candidates(input);
    for (const Range range :
         index < counts.size() ? ranges_in(counts[index].value) : std::vector<Range>()) {
      if (!candidates.is_full()) offer_without(candidates, lines, counts[index], range);
    }
    return candidates.take();
  };
}

// In a file of many cases, each starts like the first. Keeps one case, or drops some.
std::vector<Input> fewer_cases(const Input& input) {
  const Lines lines = lines_of(input);
  Candidates candidates(input);
  const bool is_counted = lines.size() > 2 && lines[0].size() == 1 && integer_in(lines[0][0]) > 1;
  const std::size_t first = is_counted ? 1 : 0;
  std::vector<std::size_t> starts;
  for (std::size_t line = first; line < lines.size() && starts.size() < kMostCaseStarts; ++line) {
    if (lines[line].size() == lines[first].size()) starts.push_back(line);
  }
  starts.push_back(lines.size());
  const auto offer_with = [&](Lines edited, std::int64_t cases) {
    if (is_counted) edited[0][0] = std::to_string(cases);
    candidates.add(text_of(edited));
  };
  for (std::size_t span = 1; span < starts.size(); ++span) {
    for (std::size_t i = 0; i + span < starts.size() && !candidates.is_full(); ++i) {
      Lines only = lines;
      // Where no count says when they end, the last line may.
      erase(only, starts[i + span],
            {0, lines.size() - std::min(lines.size(), starts[i + span] + (is_counted ? 0 : 1))});
      erase(only, first, {0, starts[i] - first});
      offer_with(only, 1);
      if (i > 0 && span > 2) continue;
      Lines without = lines;
      erase(without, starts[i], {0, starts[i + span] - starts[i]});
      offer_with(without, is_counted ? integer_in(lines[0][0]).value_or(0) - 1 : 0);
    }
  }
  return candidates.take();
}

// Lines, words and letters that nothing counts.
std::vector<Input> shorter_parts(const Input& input) {
  Lines lines = lines_of(input);
  Candidates candidates(input);
  const auto try_ranges = [&](auto& sequence) {
    for (const Range range : ranges_in(sequence.size())) {
      if (candidates.is_full()) return;
      auto whole = sequence;
      erase(sequence, 0, range);
      if (!sequence.empty()) candidates.add(text_of(lines));
      sequence = std::move(whole);
    }
  };
  try_ranges(lines);
  for (Words& words : lines) {
    if (words.size() > 3 || lines.size() == 1) try_ranges(words);
    for (std::string& word : words) {
      if (word.size() > 1 && (word.size() > 4 || !integer_in(word))) try_ranges(word);
    }
  }
  return candidates.take();
}

// All the numbers below some line, or in one column there, at once.
std::vector<Input> all_lower(const Input& input) {
  const Lines lines = lines_of(input);
  Candidates candidates(input);
  for (std::size_t from = 0; from < std::min<std::size_t>(lines.size(), 3); ++from) {
    candidates.add(text_of(renumbered(lines, from)));
    for (const std::size_t column : {SIZE_MAX, std::size_t{0}, std::size_t{1}, std::size_t{2}}) {
      for (const std::int64_t modulus : {1, 3, 9, 99, -10, -2}) {
        Lines edited = lines;
        for (std::size_t line = from; line < lines.size(); ++line) {
          for (std::size_t word = 0; word < lines[line].size(); ++word) {
            const std::int64_t number = integer_in(lines[line][word]).value_or(0);
            if ((number > 9 || number < -9) && (column == SIZE_MAX || column == word))
              edited[line][word] =
                  std::to_string(modulus < 0 ? number / -modulus : number % modulus + 1);
          }
        }
        candidates.add(text_of(edited));
      }
    }
  }
  return candidates.take();
}

// One word, or all that are the same as it.
std::vector<Input> one_lower(const Input& input) {
  Lines lines = lines_of(input);
  Candidates candidates(input);
  for (Words& words : lines) {
    for (std::string& word : words) {
      const std::string before = word;
      for (const std::string& simpler : candidates.is_full() ? Words() : simpler_words(before)) {
        word = simpler;
        candidates.add(text_of(lines));
        Lines all = lines;
        for (Words& others : all) std::replace(others.begin(), others.end(), before, simpler);
        candidates.add(text_of(all));
      }
      word = before;
    }
  }
  return candidates.take();
}

}  // namespace

std::vector<ShrinkStep> text_shrink_steps() {
  std::vector<ShrinkStep> steps = {fewer_of_count(0), fewer_cases};
  for (std::size_t index = 1; index < kMostCounts; ++index) steps.push_back(fewer_of_count(index));
  steps.insert(steps.end(), {all_lower, shorter_parts, one_lower});
  return steps;
}

}  // namespace tessera::judge::folder
