#include "judge/diagnose.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "judge/suite/suite.hpp"

namespace tessera::judge {
namespace {

// In cells moved or compared; a hundred million take about a second.
constexpr Budget kBudgetForARun = 40'000'000;
constexpr Budget kBudgetForAFreshInput = 1'000'000;
constexpr Budget kBudgetForASearch = 100'000'000;
constexpr int kInputsTriedInASearch = 4000;
constexpr std::size_t kWrongAnswersToPredict = 10;
constexpr int kMostRoundsBetweenRivals = 3;

class Diagnosis {
 public:
  Diagnosis(const Problem& problem, Runner& runner, std::uint64_t seed,
            const std::function<bool()>& keep_going)
      : problem_(problem),
        runner_(runner),
        random_(~seed),
        keep_going_(keep_going),
        suspects_(all_suspects(problem)) {}

  std::vector<Suspect> run() {
    std::vector<Case> aimed;
    for (Test& test : aimed_tests(problem_)) aimed.push_back(std::move(test.input));
    eliminate();
    confront(aimed);
    // The first suspect is the one to be named. Whenever it falls, the next faces the same trial.
    for (const Variant* tried = nullptr; !suspects_.empty() && suspects_[0].variant != tried;) {
      for (int round = 0; round < kMostRoundsBetweenRivals && suspects_.size() > 1; ++round) {
        const std::size_t before = suspects_.size();
        confront(inputs_against(suspects_[0].variant->rules(), rivals()));
        if (suspects_.size() == before) break;
      }
      if (suspects_.empty()) break;
      tried = suspects_[0].variant;
      confront(wrong_answers_and_larger_inputs(tried->rules()));
      if (!suspects_.empty() && suspects_[0].variant == tried)
        confront(inputs_against(tried->rules(), with_second_mistakes()));
    }
    return suspects_;
  }

 private:
  [[nodiscard]] std::optional<std::uint64_t> prediction(const Case& one, const Rules& rules,
                                                        Budget budget,
                                                        Budget* spent = nullptr) const {
    const Budget before = budget;
    const auto answer = predict(problem_, one, rules, budget);
    if (spent != nullptr) *spent += before - budget;
    return answer;
  }

  // Drops the suspects that miss a new run, trying cheap runs first.
  void eliminate() {
    const std::vector<Run>& history = runner_.history();
    std::vector<std::size_t> fresh(history.size() - judged_);
    std::iota(fresh.begin(), fresh.end(), std::exchange(judged_, history.size()));
    const auto cost = [&](std::size_t index) {
      return std::pair(history[index].input.side(), !history[index].failed());
    };
    std::stable_sort(fresh.begin(), fresh.end(),
                     [&](std::size_t a, std::size_t b) { return cost(a) < cost(b); });
    for (const std::size_t index : fresh) {
      const Run& run = history[index];
      // A program that is too slow gives no answer to predict.
      if (run.verdict == Verdict::kTimeLimit) continue;
      std::erase_if(suspects_, [&](const Suspect& suspect) {
        if (!run.number || *run.number < 0 || !keep_going_()) return true;
        return prediction(run.input, suspect.variant->rules(), kBudgetForARun) !=
               static_cast<std::uint64_t>(*run.number);
      });
    }
  }

  void confront(const std::vector<Case>& inputs) {
    constexpr std::ptrdiff_t kBatch = 12;
    for (auto first = inputs.begin(); first != inputs.end() && !suspects_.empty();) {
      const auto last = first + std::min(kBatch, inputs.end() - first);
      // One timeout may be a hard input. More would leave the suspects untested.
      const auto timed_out = [](const Run& run) { return run.verdict == Verdict::kTimeLimit; };
      const std::optional<Run> slow = runner_.run_until({first, last}, timed_out);
      first = slow ? std::find(first, last, slow->input) + 1 : last;
      if ((slow && ++timeouts_ > 2) || !keep_going_()) suspects_.clear();
      eliminate();
    }
  }

  Case fresh_input() {
    const int least = problem_.is_fit() ? 4 : 3;
    return random_case(problem_, random_.between(least, least + (problem_.moves > 5 ? 1 : 2)),
                       random_);
  }

  // Those of another mistake first: they matter most.
  [[nodiscard]] std::vector<Rules> rivals() const {
    std::vector<Rules> others;
    for (const bool same_mistake : {false, true}) {
      for (std::size_t i = 1; i < suspects_.size(); ++i) {
        if ((suspects_[i].mistake == suspects_[0].mistake) == same_mistake)
          others.push_back(suspects_[i].variant->rules());
      }
    }
    others.resize(std::min<std::size_t>(others.size(), 12));
    return others;
  }

  [[nodiscard]] std::vector<Rules> with_second_mistakes() const {
    std::vector<Rules> combined;
    for (const Mistake& second : mistakes_of(problem_)) {
      if (&second == suspects_[0].mistake) continue;
      for (const Variant& variant : second.variants) {
        // The plainest form, and each single direction.
        if (&variant != second.variants.data() && std::popcount(variant.directions) != 1) continue;
        if (&variant - second.variants.data() >= static_cast<std::ptrdiff_t>(kAllDirections)) break;
        Rules& rules = combined.emplace_back();
        variant.bend(rules);
        suspects_[0].variant->bend(rules);
      }
    }
    return combined;
  }

  // Inputs on which `own` differs from as many of the others as a bounded search can tell apart.
  std::vector<Case> inputs_against(const Rules& own, std::vector<Rules> others) {
    std::vector<Case> inputs;
    Budget spent = 0;
    const auto differ_on = [&](const Case& one) {
      const auto answer = prediction(one, own, kBudgetForAFreshInput, &spent);
      return answer &&
             std::erase_if(others, [&](const Rules& other) {
               return prediction(one, other, kBudgetForAFreshInput, &spent).value_or(*answer) !=
                      *answer;
             }) > 0;
    };
    // Those that have run already cost the program nothing.
    for (const Run& run : runner_.history()) {
      if (run.number && run.input.side() <= 6 && spent < kBudgetForASearch / 2)
        differ_on(run.input);
    }
    for (int i = 0;
         i < kInputsTriedInASearch && !others.empty() && spent < kBudgetForASearch && keep_going_();
         ++i) {
      if (Case one = fresh_input(); differ_on(one)) inputs.push_back(std::move(one));
    }
    return inputs;
  }

  // Right answers say little, since most programs give them. Larger inputs show bugs of no model.
  std::vector<Case> wrong_answers_and_larger_inputs(const Rules& own) {
    std::vector<Case> inputs;
    Budget spent = 0;
    for (int i = 0; i < kInputsTriedInASearch && inputs.size() < kWrongAnswersToPredict &&
                    spent < kBudgetForASearch / 2;
         ++i) {
      Case one = fresh_input();
      const auto answer = prediction(one, own, kBudgetForAFreshInput, &spent);
      if (answer && answer != problem_.answer(one)) inputs.push_back(std::move(one));
    }
    const std::vector<int> sides = problem_.is_fit() ? std::vector{7, 8, 9, 10, 12, 14, 20}
                                                     : std::vector{5, 5, 6, 6, 7, 8, 11};
    for (const int side : sides) {
      Case one = random_case(problem_, side, random_);
      if (prediction(one, own, 4 * kBudgetForAFreshInput)) inputs.push_back(std::move(one));
    }
    return inputs;
  }

  const Problem& problem_;
  Runner& runner_;
  Random random_;
  const std::function<bool()>& keep_going_;
  std::vector<Suspect> suspects_;
  std::size_t judged_ = 0;
  int timeouts_ = 0;
};

}  // namespace

std::vector<Suspect> diagnose(const Problem& problem, Runner& runner, std::uint64_t seed,
                              const std::function<bool()>& keep_going) {
  return Diagnosis(problem, runner, seed, keep_going).run();
}

}  // namespace tessera::judge
