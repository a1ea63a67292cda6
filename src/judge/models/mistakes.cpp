#include "judge/models/mistakes.hpp"

namespace tessera::judge {

const std::vector<Mistake>& mistakes_of(const Problem& problem) {
  static const std::vector<Mistake> kFit = fit_mistakes();
  static const std::vector<Mistake> kFiveMoves = slide_mistakes(5);
  static const std::vector<Mistake> kTenMoves = slide_mistakes(10);
  if (problem.is_fit()) return kFit;
  return problem.moves == 5 ? kFiveMoves : kTenMoves;
}

std::vector<Suspect> all_suspects(const Problem& problem) {
  std::vector<Suspect> suspects;
  for (const Mistake& mistake : mistakes_of(problem)) {
    for (const Variant& variant : mistake.variants) suspects.push_back({&mistake, &variant});
  }
  return suspects;
}

}  // namespace tessera::judge
