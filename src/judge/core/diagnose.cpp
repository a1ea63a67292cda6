#include "judge/core/diagnose.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "messages/judge.hpp"

namespace tessera::judge {
namespace {

constexpr Budget kBudgetForARun = 40'000'000;
constexpr Budget kBudgetForAFreshInput = 1'000'000;
constexpr Budget kBudgetForASearch = 100'000'000;
constexpr int kLargestCheapSize = 6;
constexpr int kInputsTriedInASearch = 4000;
constexpr std::size_t kWrongAnswersToPredict = 10;
constexpr std::size_t kMostRivals = 12;
constexpr int kMostRoundsBetweenRivals = 3;
constexpr std::ptrdiff_t kBatch = 12;
// One timeout may be a hard input. More would leave the suspects untested.
constexpr int kMostTimeouts = 2;

// Starts with every suspect, and drops each that fails to predict a run. For example, if "stops a
// move early" and "never goes up" both predict every run so far, the program gets an input on which
// those two models differ, and at least one of them falls.
class Elimination {
 public:
  Elimination(Runner& runner, std::uint64_t seed, const std::function<bool()>& keep_going)
      : oracle_(runner.problem().oracle),
        models_(runner.problem().explainer.models),
        runner_(runner),
        random_(~seed),
        keep_going_(keep_going),
        suspects_(models_.all_suspects()) {}

  std::vector<Suspect> run() {
    drop_refuted();
    test_on(models_.aimed);
    // The first suspect is the one to be named. Whenever it falls, the next faces the same trial.
    for (std::optional<Suspect> tried; !suspects_.empty() && suspects_[0] != tried;) {
      for (int round = 0; round < kMostRoundsBetweenRivals && suspects_.size() > 1; ++round) {
        const std::size_t before = suspects_.size();
        test_on(inputs_against({suspects_[0]}, rivals()));
        if (suspects_.size() == before) break;
      }
      if (suspects_.empty()) break;
      tried = suspects_[0];
      test_on(wrong_answers_and_larger_inputs({*tried}));
      if (!suspects_.empty() && suspects_[0] == tried)
        test_on(inputs_against({*tried}, with_second_mistakes()));
    }
    return suspects_;
  }

 private:
  [[nodiscard]] std::optional<std::string> prediction(const Input& input, const Model& model,
                                                      Budget budget) {
    spent_ += budget;
    std::optional<std::string> answer = models_.predict(model, input, budget);
    spent_ -= budget;
    return answer;
  }

  // Drops the suspects that miss a new run, trying cheap runs first.
  void drop_refuted() {
    const std::vector<Run>& history = runner_.history();
    std::vector<std::size_t> fresh(history.size() - judged_);
    std::iota(fresh.begin(), fresh.end(), std::exchange(judged_, history.size()));
    const auto cost = [&](std::size_t index) {
      return std::pair(oracle_.size_of(history[index].input), !history[index].failed());
    };
    std::stable_sort(fresh.begin(), fresh.end(),
                     [&](std::size_t a, std::size_t b) { return cost(a) < cost(b); });
    for (const std::size_t index : fresh) {
      const Run& run = history[index];
      if (run.timed_out()) continue;  // It gave no answer to predict.
      std::erase_if(suspects_, [&](const Suspect& suspect) {
        if (!run.answer || !keep_going_()) return true;
        const std::optional<std::string> predicted =
            prediction(run.input, {suspect}, kBudgetForARun);
        return !predicted || digest(*predicted) != run.answer;
      });
    }
  }

  void test_on(const std::vector<Input>& inputs) {
    for (auto first = inputs.begin(); first != inputs.end() && !suspects_.empty();) {
      const auto last = first + std::min(kBatch, inputs.end() - first);
      const std::optional<Run> slow = runner_.run_until({first, last}, &Run::timed_out);
      first = slow ? std::find(first, last, slow->input) + 1 : last;
      if ((slow && ++timeouts_ > kMostTimeouts) || !keep_going_()) suspects_.clear();
      drop_refuted();
    }
  }

  // The suspects after the first. Those of another mistake come first, since they would change the
  // name in the report.
  [[nodiscard]] std::vector<Model> rivals() const {
    std::vector<Model> others;
    for (const bool same_mistake : {false, true}) {
      for (std::size_t i = 1; i < suspects_.size(); ++i) {
        if ((suspects_[i].mistake == suspects_[0].mistake) == same_mistake)
          others.push_back({suspects_[i]});
      }
    }
    others.resize(std::min(others.size(), kMostRivals));
    return others;
  }

  [[nodiscard]] std::vector<Model> with_second_mistakes() const {
    std::vector<Model> combined;
    for (const Suspect second : models_.all_suspects()) {
      if (second.mistake != suspects_[0].mistake &&
          models_.mistakes[second.mistake].variants[second.variant].is_typical)
        combined.push_back({second, suspects_[0]});
    }
    return combined;
  }

  // Inputs on which `own` differs from as many of the others as a bounded search can tell apart.
  std::vector<Input> inputs_against(const Model& own, std::vector<Model> others) {
    std::vector<Input> inputs;
    spent_ = 0;
    const auto differ_on = [&](const Input& input) {
      const auto answer = prediction(input, own, kBudgetForAFreshInput);
      return answer &&
             std::erase_if(others, [&](const Model& other) {
               return prediction(input, other, kBudgetForAFreshInput).value_or(*answer) != *answer;
             }) > 0;
    };
    // Those that have run already cost the program nothing.
    for (const Run& run : runner_.history()) {
      if (run.answer && oracle_.size_of(run.input) <= kLargestCheapSize &&
          spent_ < kBudgetForASearch / 2)
        differ_on(run.input);
    }
    for (int i = 0; i < kInputsTriedInASearch && !others.empty() && spent_ < kBudgetForASearch &&
                    keep_going_();
         ++i) {
      if (Input input = models_.cheap_input(random_); differ_on(input))
        inputs.push_back(std::move(input));
    }
    return inputs;
  }

  // Right answers say little, since most programs give them.
  std::vector<Input> wrong_answers_and_larger_inputs(const Model& own) {
    std::vector<Input> inputs;
    spent_ = 0;
    for (int i = 0; i < kInputsTriedInASearch && inputs.size() < kWrongAnswersToPredict &&
                    spent_ < kBudgetForASearch / 2;
         ++i) {
      Input input = models_.cheap_input(random_);
      const auto answer = prediction(input, own, kBudgetForAFreshInput);
      if (answer && answer != oracle_.answer(input)) inputs.push_back(std::move(input));
    }
    for (const int size : models_.larger_sizes) {
      Input input = models_.random_input(size, random_);
      if (prediction(input, own, 4 * kBudgetForAFreshInput)) inputs.push_back(std::move(input));
    }
    return inputs;
  }

  const Oracle& oracle_;
  const Models& models_;
  Runner& runner_;
  Random random_;
  const std::function<bool()>& keep_going_;
  std::vector<Suspect> suspects_;
  Budget spent_ = 0;        // By the models, in the present search for inputs.
  std::size_t judged_ = 0;  // Runs that the suspects have been held against.
  int timeouts_ = 0;
};

// What the first suspect's mistake is, and which others would explain the same runs.
Messages describe(const std::vector<Mistake>& mistakes, const std::vector<Suspect>& suspects,
                  const std::vector<Run>& runs) {
  const Mistake& named = mistakes[suspects[0].mistake];
  const std::optional<Message>& detail = named.variants[suspects[0].variant].detail;
  const bool details_agree = std::all_of(suspects.begin(), suspects.end(), [&](Suspect other) {
    return other.mistake != suspects[0].mistake || named.variants[other.variant].detail == detail;
  });
  Messages first = {msg::the_program(named.description)};
  if (detail && details_agree) first.push_back(*detail);
  const auto answers =
      std::count_if(runs.begin(), runs.end(), [](const Run& run) { return run.answered(); });
  Messages sentences = {Message::joined(first, " "), named.advice, msg::model_agrees(answers)};
  std::erase(sentences, Message());
  for (std::size_t i = 1; i < suspects.size(); ++i) {
    if (suspects[i].mistake == suspects[i - 1].mistake) continue;
    const Mistake& other = mistakes[suspects[i].mistake];
    sentences.push_back(msg::same_answers_as(other.description));
  }
  return sentences;
}

}  // namespace

std::optional<Diagnosis> diagnose(Runner& runner, std::uint64_t seed,
                                  const std::function<bool()>& keep_going) {
  const std::vector<Mistake>& mistakes = runner.problem().explainer.models.mistakes;
  const std::vector<Suspect> left = Elimination(runner, seed, keep_going).run();
  if (left.empty()) return std::nullopt;
  return Diagnosis{mistakes[left[0].mistake].id, describe(mistakes, left, runner.history())};
}

}  // namespace tessera::judge
