// The part of Models that both puzzles share: a variant is a function that bends a Rules struct.
#pragma once

#include <algorithm>
#include <array>
#include <functional>
#include <utility>
#include <vector>

#include "judge/core/models.hpp"

namespace tessera::judge {

// Of left, right, up and down, which are 0 to 3.
using Order = std::array<unsigned, 4>;

inline std::vector<Order> every_order() {
  std::vector<Order> orders;
  Order order = {0, 1, 2, 3};
  do {
    orders.push_back(order);
  } while (std::next_permutation(order.begin(), order.end()));
  return orders;
}

template <typename Rules>
struct Bend {
  std::function<void(Rules&)> apply;
  Variant variant;
};

template <typename Rules>
struct BentMistake {
  std::string_view id;
  Message description;
  Message advice;
  std::vector<Bend<Rules>> bends;  // The plainest is first.
};

template <typename Rules>
class BentModels : public Models {
 public:
  explicit BentModels(std::vector<BentMistake<Rules>> bent) : bent_(std::move(bent)) {
    for (const auto& [id, description, advice, bends] : bent_) {
      Mistake& mistake = mistakes_.emplace_back(Mistake{id, description, advice, {}});
      for (const Bend<Rules>& bend : bends) mistake.variants.push_back(bend.variant);
      mistake.variants[0].is_typical = true;
    }
  }

  [[nodiscard]] const std::vector<Mistake>& mistakes() const override { return mistakes_; }

 protected:
  [[nodiscard]] Rules rules_of(const Model& model) const {
    Rules rules;
    for (const auto [mistake, variant] : model) bent_[mistake].bends[variant].apply(rules);
    return rules;
  }

 private:
  std::vector<BentMistake<Rules>> bent_;
  std::vector<Mistake> mistakes_;
};

}  // namespace tessera::judge
