#include "judge/problems/folder/candidates.hpp"

#include <algorithm>

namespace tessera::judge::folder {
namespace {

constexpr std::size_t kMostCandidates = 600;
constexpr std::size_t kMostBytes = std::size_t{32} << 20U;
constexpr std::size_t kMostRangesOfASize = 24;

}  // namespace

void Candidates::add(Input input) {
  const bool is_simpler =
      input.size() < original_.size() || (input.size() == original_.size() && input < original_);
  if (!is_simpler || is_full()) return;
  bytes_ += input.size();
  inputs_.insert(std::move(input));
}

bool Candidates::is_full() const {
  return inputs_.size() >= kMostCandidates || bytes_ > kMostBytes;
}

std::vector<Input> Candidates::take() {
  std::vector<Input> inputs(inputs_.begin(), inputs_.end());
  std::stable_sort(inputs.begin(), inputs.end(),
                   [](const Input& a, const Input& b) { return a.size() < b.size(); });
  return inputs;
}

std::vector<Range> ranges_in(std::size_t length) {
  std::vector<Range> ranges;
  for (const std::size_t kept : {0U, 1U, 2U, 3U, 5U}) {
    if (kept < length) ranges.insert(ranges.end(), {{kept, length - kept}, {0, length - kept}});
  }
  for (std::size_t count = length / 2; count > 0; count = count == 3 ? 2 : count / 2) {
    // Two together may be a pair of brackets, at any place.
    const std::size_t step = std::max(count == 2 ? 1 : count, length / kMostRangesOfASize);
    for (std::size_t first = 0; first + count <= length; first += step)
      ranges.push_back({first, count});
  }
  return ranges;
}

std::vector<std::string> simpler_words(const std::string& word) {
  const std::size_t point = word.find('.');
  if (const std::optional<std::int64_t> number = integer_in(word)) {
    std::vector<std::string> words = {"0", "1", "2", "3"};
    const std::int64_t step = *number < 0 ? -1 : 1;
    for (const std::int64_t smaller : {*number % 10, *number % 100, *number / 1000, *number / 10,
                                       *number / 2, *number - *number / 4, *number - step})
      words.push_back(std::to_string(smaller));
    if (*number < 0) words.insert(words.end(), {"-1", word.substr(1)});
    return words;
  }
  if (point != std::string::npos && integer_in(word.substr(0, point)))
    return {"0", "1", word.substr(0, point), word.substr(0, point + 2), "1" + word.substr(point)};
  std::string plain = word;
  for (char& c : plain) c = c >= 'a' && c <= 'z' ? 'a' : c >= 'A' && c <= 'Z' ? 'A' : c;
  return {plain.substr(0, 1), plain};
}

}  // namespace tessera::judge::folder
