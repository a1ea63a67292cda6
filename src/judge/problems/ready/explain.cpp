#include "judge/problems/ready/explain.hpp"

#include <set>

#include "base/stopwatch.hpp"
#include "judge/core/runner.hpp"
#include "messages/judge.hpp"
#include "messages/problems.hpp"

namespace tessera::judge::ready {
namespace {

constexpr double kSecondsForAllTests = 5;
// A situation is named if so many of the tests with it fail, and so many without it pass. The rarer
// it is, the less likely that all failures have it by chance.
constexpr int kPercentThatFail = 85;
constexpr int kPercentThatFailIfRare = 50;
constexpr int kFewestThatFail = 5;
constexpr int kFewestWithout = 15;

struct Tally {
  int fact = 0;
  int failed = 0;
  int with = 0;
  int without = 0;

  [[nodiscard]] bool is_rare() const { return with <= without; }
  [[nodiscard]] bool is_telling() const {
    return failed >= kFewestThatFail &&
           100 * failed >= (is_rare() ? kPercentThatFailIfRare : kPercentThatFail) * with &&
           without >= kFewestWithout;
  }
};

// Of the facts that all failures share, the one that the fewest passing tests have. Only aimed
// tests are counted, since the shrinker's inputs are all like its failure.
std::optional<Tally> narrowest(const List<int>& facts, Facts shared,
                               const std::vector<AimedTest>& tests, Runner& runner) {
  std::optional<Tally> best;
  for (const int fact : facts) {
    Tally tally = {fact};
    for (const AimedTest& one : tests) {
      if (!has(shared, fact) || !runner.has_run(one.test.input)) continue;
      ++(has(one.facts, fact) ? tally.with : tally.without);
      tally.failed += runner.run(one.test.input).failed() ? 1 : 0;
    }
    if (tally.is_telling() && (!best || tally.with < best->with)) best = tally;
  }
  return best;
}

Finding finding_of(const Solver& solver, const Tally& tally, const Message& text) {
  return {
      .kind = FindingKind::kFailsWhen,
      .text = text,
      .details = {msg::fails_when_counts(tally.failed, tally.with, tally.without)},
      .situation = Situation{solver.id_of(tally.fact), tally.failed, tally.with, tally.without}};
}

// Two misreadings that give every answer together, where neither does alone.
List<int> pair_that_agrees(const Solver& solver, const std::vector<Run>& runs) {
  const List<int> all = solver.facts("as_");
  std::vector<Case> cases;
  const auto agrees = [&](Facts misreadings) {
    for (std::size_t i = 0; i < runs.size(); ++i) {
      if (i == cases.size()) cases.push_back(solver.rules.form.read(runs[i].input).values);
      if (runs[i].answer != digest(solver.misread(cases[i], misreadings))) return false;
    }
    return true;
  };
  for (const List<int>& two : combinations(all.count(), 2)) {
    const Facts first = only(all[two[0]]);
    const Facts second = only(all[two[1]]);
    if (agrees(first | second) && !agrees(first) && !agrees(second))
      return {all[two[0]], all[two[1]]};
  }
  return {};
}

// What all its wrong answers have in common, where they are numbers.
Messages bias_of(const std::vector<Run>& runs) {
  std::multiset<std::int64_t> errors;
  for (const Run& run : runs) {
    if (run.verdict != Verdict::kWrongAnswer) continue;
    const std::optional<std::int64_t> got = integer_in(run.answer.value_or(""));
    const std::optional<std::int64_t> expected = integer_in(run.expected);
    // -1 stands for "no way", and is no size.
    if (!got || !expected || *got < 0 || *expected < 0) return {};
    errors.insert(*got - *expected);
  }
  if (errors.size() < kFewestWithout || (*errors.begin() < 0) != (*errors.rbegin() < 0)) return {};
  Messages sentences = {
      (*errors.begin() < 0 ? msg::always_too_small : msg::always_too_large)(errors.size())};
  if (*errors.begin() == *errors.rbegin())
    sentences.push_back(msg::always_off_by(std::abs(*errors.begin())));
  return {Message::joined(sentences, " ")};
}

}  // namespace

Models models_of(const std::shared_ptr<const Solver>& solver) {
  const List<int> misreadings = solver->facts("as_");
  Models models = {.cheap_sizes = {1, solver->rules.scale},
                   .larger_sizes = {solver->rules.scale + 1, solver->rules.scale + 2}};
  for (const int fact : misreadings)
    models.mistakes.push_back(
        {solver->id_of(fact), solver->message(fact), {}, {{.is_typical = true}}});
  models.predict = [solver, misreadings](const Model& model, const Input& input, Budget& budget) {
    constexpr Budget kCostOfAnyInput = 20'000;
    Facts misread = 0;
    for (const Suspect suspect : model) misread |= only(misreadings.at(suspect.mistake));
    Story story(misread);
    std::string answer = solver->rules.solve(solver->rules.form.read(input).values, story);
    budget -= kCostOfAnyInput + story.work;
    return std::optional(std::move(answer));
  };
  models.random_input = [solver](int scale, Random& random) {
    return solver->generate({random.next(), scale}).input;
  };
  return models;
}

Explanation explain(const Solver& solver, const std::vector<AimedTest>& tests,
                    const Inquiry& inquiry) {
  Runner& runner = inquiry.runner;
  std::vector<Input> inputs;
  inputs.reserve(tests.size());
  for (const AimedTest& one : tests) inputs.push_back(one.test.input);
  const Stopwatch clock;
  runner.run_until(inputs, [&](const Run& run) {
    return run.timed_out() || clock.seconds() > kSecondsForAllTests;
  });

  Explanation found;
  const List<int> misreadings = solver.facts("as_");
  const auto named = std::find_if(misreadings.begin(), misreadings.end(), [&](int fact) {
    return solver.id_of(fact) == inquiry.diagnosis;
  });
  Facts shared = ~Facts{0};
  for (const Run& run : runner.history()) {
    if (named == misreadings.end() && (!run.failed() || shared == 0)) continue;
    const Solved solved = solver.solve(run.input);
    if (run.failed()) shared &= solved.situations | solver.exposed_by(solved, shared);
    if (named == misreadings.end() || run.timed_out()) continue;
    found.refutes_diagnosis = found.refutes_diagnosis ||
                              run.answer != digest(solver.misread(solved.values, only(*named)));
  }
  const bool is_diagnosed = inquiry.diagnosis && !found.refutes_diagnosis;
  if (const List<int> two = is_diagnosed ? List<int>() : pair_that_agrees(solver, runner.history());
      !two.empty()) {
    found.diagnosis = solver.id_of(two[0]);
    found.diagnosis_in_words = {msg::the_program(solver.message(two[0])),
                                msg::the_program(solver.message(two[1])),
                                msg::both_misreadings(runner.history().size())};
  } else if (!is_diagnosed) {
    found.evidence = bias_of(runner.history());
  }

  const std::optional<Tally> situation = narrowest(solver.facts("when_"), shared, tests, runner);
  const std::optional<Tally> rule =
      is_diagnosed ? std::nullopt : narrowest(misreadings, shared, tests, runner);
  // Some misreadings change most answers, and so tell nothing of where a program fails.
  if (rule && rule->is_rare() && (!situation || rule->with < situation->with)) {
    found.findings = {
        finding_of(solver, *rule, msg::fails_where_it_matters(solver.message(rule->fact)))};
  } else if (situation) {
    found.findings = {
        finding_of(solver, *situation, msg::fails_when(solver.message(situation->fact)))};
  }
  return found;
}

}  // namespace tessera::judge::ready
