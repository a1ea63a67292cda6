#include "judge/audit.hpp"

#include <algorithm>

#include "judge/models/mistakes.hpp"

namespace tessera::judge {
namespace {

constexpr Budget kBudgetForATest = 20'000'000;
constexpr Budget kBudgetForAVariant = 60'000'000;

struct Known {
  const Case* input;
  std::uint64_t answer;
};

enum class Fate : std::uint8_t { kCaught, kMissed, kUnknown };

Fate fate_of(const Problem& problem, const Rules& rules, const std::vector<Known>& tests) {
  Budget total = kBudgetForAVariant;
  for (const auto& [input, answer] : tests) {
    const Budget granted = problem.moves > 5 ? std::min(kBudgetForATest, total) : kBudgetForATest;
    Budget left = granted;
    const std::optional<std::uint64_t> predicted = predict(problem, *input, rules, left);
    total -= granted - left;
    if (!predicted) return Fate::kUnknown;  // The rest are no smaller.
    if (*predicted != answer) return Fate::kCaught;
  }
  return Fate::kMissed;
}

}  // namespace

Audit audit(const Problem& problem, const std::vector<StoredTest>& tests, Language language) {
  Audit result;
  const auto add = [&](const Phrase& phrase, const auto&... arguments) {
    result.findings.push_back(say(language, phrase, arguments...));
  };
  std::vector<Known> legal;
  for (const StoredTest& test : tests) {
    const std::string name = printable(test.path);
    if (!test.input) {
      add({"{0}: illegal input: {1}", "{0}: 조건에 어긋난 입력: {1}"}, name, test.illegal);
      continue;
    }
    if (!test.in_judges_format)
      add({"{0}: illegal input: it is not in the judge's format",
           "{0}: 조건에 어긋난 입력: 채점기의 입력 형식이 아닙니다"},
          name);
    const std::uint64_t answer =
        legal.emplace_back(Known{&*test.input, problem.answer(*test.input)}).answer;
    if (!test.answer) {
      add({"{0}: no .out or .ans file; the answer is {1}",
           "{0}: .out 또는 .ans 파일이 없습니다(정답 {1})"},
          name, answer);
    } else if (*test.answer != std::to_string(answer)) {
      add({"{0}: wrong answer: it states \"{1}\", and the true one is {2}",
           "{0}: 틀린 답: 적힌 답 \"{1}\", 정답 {2}"},
          name, printable(*test.answer, 40), answer);
    }
  }
  const std::size_t faults = result.findings.size();
  std::stable_sort(legal.begin(), legal.end(), [](const Known& a, const Known& b) {
    return a.input->side() < b.input->side();
  });

  for (const Mistake& mistake : mistakes_of(problem)) {
    std::size_t missed = 0;
    bool unknown = false;
    // One undecided variant is enough to say so, and each costs a whole budget.
    for (auto variant = mistake.variants.begin(); variant != mistake.variants.end() && !unknown;
         ++variant) {
      const Fate fate = fate_of(problem, variant->rules(), legal);
      missed += fate == Fate::kMissed ? 1 : 0;
      unknown = fate == Fate::kUnknown;
    }
    const std::string description = say(language, mistake.description);
    if (missed > 0) {
      add({"missed {0} ({1} of {2} variant{2s}): the program {3}",
           "놓치는 실수 {0}(변형 {2}개 중 {1}개): {3}"},
          mistake.id, missed, mistake.variants.size(), description);
    } else if (unknown) {
      add({"may miss {0} (the small tests do, and the large ones are too slow to model): the "
           "program {1}",
           "놓칠 수 있는 실수 {0}(작은 테스트로는 잡지 못하고 큰 테스트는 모델로 돌리기에 너무 "
           "느립니다): {1}"},
          mistake.id, description);
    }
  }
  const std::size_t mistakes = mistakes_of(problem).size();
  result.summary = say(
      language,
      {"{0} test{0s}, {1} fault{1s} in them; {2} of {3} modelled mistakes caught in every variant.",
       "테스트 {0}개, 잘못된 곳 {1}개. 모델링한 실수 {3}가지 중 {2}가지는 모든 변형을 잡아냅니다."},
      tests.size(), faults, mistakes - (result.findings.size() - faults), mistakes);
  return result;
}

}  // namespace tessera::judge
