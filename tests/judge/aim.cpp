// Finds a problem's aimed tests, and prints them: aim PROBLEM > aimed_PROBLEM.txt
#include <algorithm>
#include <iostream>
#include <set>
#include <utility>

#include "judge/core/models.hpp"
#include "judge/problems/fit/generate.hpp"
#include "judge/problems/problems.hpp"
#include "judge/problems/slide/board.hpp"
#include "judge/problems/slide/generate.hpp"

namespace {

using namespace tessera;
using namespace tessera::judge;
using Indices = std::set<std::size_t>;

Indices killed_by(const Problem& problem, const Input& one, const std::vector<Suspect>& models,
                  const Indices& among) {
  const std::string answer = problem.oracle.answer(one);
  Indices killed;
  for (const std::size_t index : among) {
    Budget budget = 2'000'000;  // A diagnosis must be able to afford every aimed test.
    if (problem.explainer.models.predict({models[index]}, one, budget).value_or(answer) != answer)
      killed.insert(index);
  }
  return killed;
}

void remove_all(Indices& from, const Indices& gone) {
  std::erase_if(from, [&](std::size_t index) { return gone.contains(index); });
}

// Of the cases of one size that kill something new, takes the best first.
void cover(const Problem& problem, const std::vector<Input>& pool,
           const std::vector<Suspect>& models, Indices& alive) {
  std::vector<Indices> kills;
  kills.reserve(pool.size());
  for (const Input& one : pool) kills.push_back(killed_by(problem, one, models, alive));
  while (true) {
    const auto best = std::max_element(kills.begin(), kills.end(),
                                       [](auto& a, auto& b) { return a.size() < b.size(); });
    if (best == kills.end() || best->empty()) return;
    std::cout << pool[static_cast<std::size_t>(best - kills.begin())] << std::flush;
    const Indices gone = std::exchange(*best, {});
    remove_all(alive, gone);
    for (Indices& other : kills) remove_all(other, gone);
  }
}

// A random input first, then its other symmetries.
std::vector<Input> random_images(const Problem& problem, int side, Random& random) {
  std::vector<Input> images;
  const auto add = [&](const auto& grids, auto text_of) {
    for (unsigned symmetry = 0; symmetry < Matrix::kSymmetries; ++symmetry)
      images.push_back(text_of(grids.image(symmetry)));
  };
  problem.terms.id == "84021" ? add(judge::fit::random_puzzle(side, random), judge::fit::text_of)
                              : add(slide::random_board(side, random), slide::text_of);
  return images;
}

int aim(const Problem& problem) {
  const std::vector<Suspect> models = problem.explainer.models.all_suspects();
  Indices alive;
  for (std::size_t index = 0; index < models.size(); ++index) alive.insert(index);
  Random random(1);
  for (int side = 3; side <= 7 && !alive.empty(); ++side) {
    std::vector<Input> pool;
    Indices unseen = alive;
    for (int attempt = 0; attempt < (side == 3 ? 3000 : 20000) && !unseen.empty(); ++attempt) {
      const std::vector<Input> images = random_images(problem, side, random);
      if (attempt > 30 && killed_by(problem, images[0], models, unseen).empty()) continue;
      for (const Input& image : images)
        remove_all(unseen, killed_by(problem, pool.emplace_back(image), models, unseen));
    }
    cover(problem, pool, models, alive);
  }
  for (const std::size_t index : alive) {
    const auto [mistake, variant] = models[index];
    std::cerr << "not killed: " << problem.explainer.models.mistakes[mistake].id << " variant "
              << variant << '\n';
  }
  return alive.empty() ? 0 : 1;
}

}  // namespace

int main(int argc, char** argv) try {
  return aim(problem_named(argc == 2 ? argv[1] : ""));
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
