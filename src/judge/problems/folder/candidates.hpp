// What both shrinkers share. They only guess: the validator decides what is an input.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "judge/core/problem.hpp"

namespace tessera::judge::folder {

// Distinct texts, each shorter than the original or else earlier in order, so shrinking ends.
class Candidates {
 public:
  explicit Candidates(const Input& original) : original_(original) {}

  void add(Input input);
  [[nodiscard]] bool is_full() const;
  // The shortest first.
  std::vector<Input> take();

 private:
  const Input& original_;
  std::set<Input> inputs_;
  std::size_t bytes_ = 0;
};

struct Range {
  std::size_t first = 0;
  std::size_t count = 0;
};

// Parts of a sequence to take out, the largest first.
std::vector<Range> ranges_in(std::size_t length);

// Smaller numbers, or plainer letters.
std::vector<std::string> simpler_words(const std::string& word);

std::vector<ShrinkStep> text_shrink_steps();
std::vector<ShrinkStep> json_shrink_steps();

}  // namespace tessera::judge::folder
