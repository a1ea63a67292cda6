#include "judge/problems/ready/suite.hpp"

#include <bitset>
#include <set>

#include "base/threads.hpp"
#include "messages/problems.hpp"

namespace tessera::judge::ready {
namespace {

constexpr int kTestsForAFact = 8;
constexpr std::size_t kInputsOfACommonFact = 16;
constexpr int kStepsOfAWalk = 24;
constexpr std::size_t kSmallestTests = 12;
constexpr std::size_t kMostAnswers = 24;
constexpr std::size_t kMostAimedTests = 240;
constexpr int kGrowingTests = 12;
constexpr int kStretchedTests = 5;
constexpr int kLargestTests = 4;
// Each of the largest tests is the slowest of several, as long as making them takes little work.
constexpr int kMostTriesForALargest = 6;
constexpr std::int64_t kWorkForALargest = 1'500'000;
constexpr std::size_t kFurtherTests = 32768;  // For a compiled program, if it is quick enough.

struct Candidate {
  Solved solved;
  Facts facts = 0;
  std::string reason;  // Why it is chosen; empty if it is not.
};

// With one value of a table copied over another of its kind. It need not be legal.
Input nudged(const Form& form, Case values, Random& random) {
  std::vector<Part> tables = form.parts();
  std::erase_if(tables, [&](const Part& part) { return values[part.name].values().count() < 2; });
  if (!tables.empty()) {
    const Part part = random.pick(tables);
    Table& table = values[part.name];
    const Cell cell = {random.between(0, table.last().row), random.between(0, table.last().column)};
    table[cell] = table(random.between(0, table.last().row),
                        part.fields.empty() ? random.between(0, table.last().column) : cell.column);
  }
  return form.text_of(values);
}

// Chance seldom gives some facts. A random walk that keeps the fact finds more inputs with it.
void breed(const Solver& solver, int fact, Random& random, std::vector<Candidate>& pool) {
  std::vector<Solved> walkers;
  for (const Candidate& one : pool) {
    if (has(one.facts, fact)) walkers.push_back(one.solved);
    if (walkers.size() == kInputsOfACommonFact) return;
  }
  for (std::size_t i = 0; i < kInputsOfACommonFact && !walkers.empty(); ++i) {
    Solved& at = walkers[i % walkers.size()];
    for (int step = 0; step < kStepsOfAWalk; ++step) {
      const Input input = nudged(solver.rules.form, at.values, random);
      if (input == at.input || solver.read(input).fault) continue;
      if (Solved next = solver.solve(input);
          has(next.situations | solver.exposed_by(next, only(fact)), fact))
        at = std::move(next);
    }
    const auto is_same = [&](const Candidate& one) { return one.solved.input == at.input; };
    if (std::none_of(pool.begin(), pool.end(), is_same))
      pool.push_back({at, at.situations | solver.exposed_by(at)});
  }
}

std::vector<Candidate> candidates_of(const Solver& solver, std::uint64_t seed) {
  Random random(seed);
  std::vector<Candidate> pool;
  std::set<std::uint64_t> seen;
  for (int i = 0; i < solver.rules.searched; ++i) {
    Solved solved = small_input(solver, random);
    if (!seen.insert(fingerprint(solved.input)).second) continue;
    const Facts facts = solved.situations | solver.exposed_by(solved);
    pool.push_back({std::move(solved), facts});
  }
  for (const int fact : solver.facts("")) breed(solver, fact, random, pool);
  std::stable_sort(pool.begin(), pool.end(), [](const Candidate& a, const Candidate& b) {
    return a.solved.input.size() < b.solved.input.size();
  });
  return pool;
}

// A fact that stands alone tells best which one a program fails on.
void choose_for(int fact, const std::string& reason, std::vector<Candidate>& pool) {
  std::vector<Candidate*> having;
  for (Candidate& one : pool) {
    if (has(one.facts, fact)) having.push_back(&one);
  }
  std::stable_sort(having.begin(), having.end(), [](const Candidate* a, const Candidate* b) {
    return std::bitset<64>(a->facts).count() < std::bitset<64>(b->facts).count();
  });
  having.resize(std::min<std::size_t>(having.size(), kTestsForAFact));
  for (Candidate* one : having) one->reason = reason;
}

std::vector<AimedTest> search(const Solver& solver, std::uint64_t seed) {
  std::vector<Candidate> pool = candidates_of(solver, seed);
  for (const std::string_view prefix : {"as_", "when_"}) {
    for (const int fact : solver.facts(prefix)) choose_for(fact, solver.id_of(fact), pool);
  }
  std::set<std::string> edges;
  std::set<std::string> answers;
  for (std::size_t i = 0; i < pool.size(); ++i) {
    const auto choose = [&, &reason = pool[i].reason](bool is_wanted, const char* why) {
      if (is_wanted && reason.empty()) reason = why;
    };
    for (std::string& edge : solver.rules.form.edges(&pool[i].solved.values))
      choose(edges.insert(std::move(edge)).second, "limit");
    choose(answers.size() < kMostAnswers && answers.insert(pool[i].solved.answer).second, "answer");
    choose(i < kSmallestTests, "smallest");
  }
  // The rest are mixes of facts that no test has yet, spread over all sizes, and then any.
  std::set<Facts> mixes;
  std::size_t chosen = 0;
  for (const Candidate& one : pool) {
    if (!one.reason.empty()) mixes.insert(one.facts), ++chosen;
  }
  Random random(~seed);
  for (std::size_t i = 0; i < 3 * pool.size() && chosen < kMostAimedTests; ++i) {
    Candidate& one = pool[static_cast<std::size_t>(random.next() % pool.size())];
    if (one.reason.empty() && (mixes.insert(one.facts).second || i > 2 * pool.size()))
      one.reason = "mixed", ++chosen;
  }
  std::vector<AimedTest> tests;
  for (Candidate& one : pool) {
    if (!one.reason.empty())
      tests.push_back({{one.reason, std::move(one.solved.input)}, one.facts});
  }
  return tests;
}

Test largest_test(const Solver& solver, Random random, int family) {
  Solved slowest = {.work = -1};
  std::int64_t spent = 0;
  for (int tries = 0; tries < kMostTriesForALargest && spent < kWorkForALargest; ++tries) {
    Dice dice(random.next(), Dice::kLargest);
    dice.family = family;
    Solved one = solver.generate(dice);
    spent += one.work + 4 * std::ssize(one.input);
    if (one.work > slowest.work) slowest = std::move(one);
  }
  return {"largest", std::move(slowest.input)};
}

// The tests after the aimed ones, each from a seed of its own, so that they can be made side by
// side.
Test later_test(const Solver& solver, Random random, int number) {
  // A timeout on the largest inputs may be excused, so the last of these come part of the way
  // there.
  const int growth =
      number < kGrowingTests - 3 ? 1 + number * number / 3 : 150 * (number + 4 - kGrowingTests);
  if (number < kGrowingTests)
    return {"growing", solver.generate({random.next(), solver.rules.scale + growth}).input};
  const int stretched = number - kGrowingTests;
  if (stretched < kStretchedTests)
    return {"limit", solver.generate({random.next(), 2, stretched}).input};
  const int family = stretched - kStretchedTests;
  if (family < kLargestTests) return largest_test(solver, random, family);
  const std::uint64_t seed = random.next();
  const int scale = random.between(1, solver.rules.scale + (random.percent(20) ? 3 : 0));
  return {"further", solver.generate({seed, scale}).input};
}

}  // namespace

Solved small_input(const Solver& solver, Random& random) {
  const int scale = random.percent(3) ? 0 : random.between(1, solver.rules.scale);
  return solver.generate({random.next(), scale});
}

const std::vector<AimedTest>& Suite::aimed(std::uint64_t seed) {
  const std::lock_guard lock(mutex_);
  if (!aimed_.contains(seed)) aimed_[seed] = search(*solver_, seed);
  return aimed_[seed];
}

TestStream Suite::stream(std::uint64_t seed) {
  const std::vector<AimedTest>& first = aimed(seed);
  auto take = [solver = solver_, &first, seed, next = std::size_t{0}](std::size_t count,
                                                                      int jobs) mutable {
    std::vector<Test> tests(count);
    run_jobs(count, next + count > first.size() ? jobs : 1,
             [&](std::size_t index, std::size_t /*worker*/) {
               const std::size_t number = next + index;
               const std::size_t later = number - first.size();
               tests[index] = number < first.size()
                                  ? first[number].test
                                  : later_test(*solver, Random(scramble(seed) + later),
                                               static_cast<int>(later));
               tests[index].name =
                   concat(std::to_string(1001 + number).substr(1), '-', tests[index].name);
             });
    next += count;
    return tests;
  };
  const std::size_t suite = first.size() + kGrowingTests + kStretchedTests + kLargestTests;
  return {.take = take, .suite = suite, .further = kFurtherTests, .required = suite, .batch = 16};
}

Messages Suite::unmet_goals(const std::vector<Input>& inputs) const {
  Facts seen = 0;
  std::vector<std::string> edges = solver_->rules.form.edges(nullptr);
  for (const Input& input : inputs) {
    const Solved solved = solver_->solve(input);
    seen |= solved.situations;
    for (const std::string& edge : solver_->rules.form.edges(&solved.values))
      std::erase(edges, edge);
  }
  Messages unmet;
  for (const int situation : solver_->facts("when_")) {
    if (!has(seen, situation))
      unmet.push_back(msg::untested(solver_->id_of(situation), solver_->message(situation)));
  }
  for (const std::string& edge : edges) unmet.push_back(msg::untested(msg::a_limit(), edge));
  return unmet;
}

}  // namespace tessera::judge::ready
