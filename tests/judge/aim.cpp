// Finds a problem's aimed tests, and prints them: aim PROBLEM > src/judge/assets/aimed_PROBLEM.txt
#include <algorithm>
#include <iostream>
#include <set>
#include <utility>

#include "judge/models/mistakes.hpp"
#include "judge/suite/generate.hpp"

namespace {

using namespace tessera;
using namespace tessera::judge;
using Indices = std::set<std::size_t>;

Indices killed_by(const Problem& problem, const Case& one, const std::vector<Rules>& models,
                  const Indices& among) {
  const std::uint64_t answer = problem.answer(one);
  Indices killed;
  for (const std::size_t index : among) {
    Budget budget = 2'000'000;  // A diagnosis must be able to afford every aimed test.
    if (predict(problem, one, models[index], budget).value_or(answer) != answer)
      killed.insert(index);
  }
  return killed;
}

void remove_all(Indices& from, const Indices& gone) {
  std::erase_if(from, [&](std::size_t index) { return gone.contains(index); });
}

// Of the cases of one size that kill something new, takes the best first.
void cover(const Problem& problem, const std::vector<Case>& pool, const std::vector<Rules>& models,
           Indices& alive) {
  std::vector<Indices> kills;
  kills.reserve(pool.size());
  for (const Case& one : pool) kills.push_back(killed_by(problem, one, models, alive));
  while (true) {
    const auto best = std::max_element(kills.begin(), kills.end(),
                                       [](auto& a, auto& b) { return a.size() < b.size(); });
    if (best == kills.end() || best->empty()) return;
    std::cout << problem.text(pool[static_cast<std::size_t>(best - kills.begin())]) << std::flush;
    const Indices gone = std::exchange(*best, {});
    remove_all(alive, gone);
    for (Indices& other : kills) remove_all(other, gone);
  }
}

int aim(const Problem& problem) {
  const std::vector<Suspect> suspects = all_suspects(problem);
  std::vector<Rules> models;
  Indices alive;
  for (const Suspect& suspect : suspects) {
    alive.insert(models.size());
    models.push_back(suspect.variant->rules());
  }
  Random random(1);
  for (int side = 3; side <= 7 && !alive.empty(); ++side) {
    std::vector<Case> pool;
    Indices unseen = alive;
    for (int attempt = 0; attempt < (side == 3 ? 3000 : 20000) && !unseen.empty(); ++attempt) {
      const Case one = random_case(problem, side, random);
      if (attempt > 30 && killed_by(problem, one, models, unseen).empty()) continue;
      for (unsigned symmetry = 0; symmetry < 8; ++symmetry) {
        remove_all(unseen,
                   killed_by(problem, pool.emplace_back(one.image(symmetry)), models, unseen));
      }
    }
    cover(problem, pool, models, alive);
  }
  for (const std::size_t index : alive) {
    const auto [mistake, variant] = suspects[index];
    std::cerr << "not killed: " << mistake->id << " variant " << variant - mistake->variants.data()
              << '\n';
  }
  return alive.empty() ? 0 : 1;
}

}  // namespace

int main(int argc, char** argv) try {
  return aim(Problem::named(argc == 2 ? argv[1] : ""));
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
