// The mistakes that have names. Each is a family of variants: a way to bend the model's rules.
#pragma once

#include <algorithm>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "judge/models/rules.hpp"

namespace tessera::judge {

struct Variant {
  std::function<void(Rules&)> bend;
  Directions directions = 0;  // If only some directions have the flaw.
  int moves = 0;              // If it searches to another depth.

  [[nodiscard]] Rules rules() const {
    Rules rules;
    bend(rules);
    return rules;
  }
};

struct Mistake {
  std::string_view id;
  Phrase description;  // Completes "The program ..."
  Phrase advice;
  std::vector<Variant> variants;  // The plainest is first.
};

// Where two mistakes explain the same answers, the earlier one is named.
const std::vector<Mistake>& mistakes_of(const Problem& problem);

std::vector<Mistake> slide_mistakes(int moves);
std::vector<Mistake> fit_mistakes();

struct Suspect {
  const Mistake* mistake;
  const Variant* variant;
};

// Every variant of every mistake.
std::vector<Suspect> all_suspects(const Problem& problem);

template <typename Visit>
void for_each_order(Visit visit) {
  Order order = {0, 1, 2, 3};
  do {
    visit(order);
  } while (std::next_permutation(order.begin(), order.end()));
}

}  // namespace tessera::judge
