// A problem's known mistakes. A model is a plain solver, as a learner would write it, with rules
// that a mistake bends. Bent rules combine, which is how two mistakes are told from one.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/random.hpp"
#include "judge/core/run.hpp"

namespace tessera::judge {

// Counts down a model's work, so that a large input cannot stall it. A hundred million take about
// a second.
using Budget = std::int64_t;

struct Variant {
  std::optional<Message> detail;  // What sets it apart, where a learner can use that.
  bool is_typical = false;        // It stands for its mistake when a second one is looked for.
};

struct Mistake {
  std::string_view id;
  Message description;  // Completes "The program ..."
  Message advice;
  std::vector<Variant> variants;  // The plainest is first.
};

// A variant of a mistake, by their indices.
struct Suspect {
  std::size_t mistake = 0;
  std::size_t variant = 0;

  friend bool operator==(const Suspect&, const Suspect&) = default;
};

// The mistakes that a model makes together. With none, it is right.
using Model = std::vector<Suspect>;

class Models {
 public:
  Models() = default;
  Models(const Models&) = delete;
  Models& operator=(const Models&) = delete;
  virtual ~Models() = default;

  // Where two mistakes explain the same answers, the earlier one is named.
  [[nodiscard]] virtual const std::vector<Mistake>& mistakes() const = 0;

  // Nothing if the budget runs out.
  virtual std::optional<std::string> predict(const Model& model, const Input& input,
                                             Budget& budget) const = 0;

  // Whether every legal input can be modelled within an ordinary budget.
  [[nodiscard]] virtual bool affords_every_input() const = 0;
  // Whether it is small enough to try on many models.
  [[nodiscard]] virtual bool is_cheap(const Input& input) const = 0;
  virtual Input cheap_input(Random& random) const = 0;
  // A few, on which bugs that have no model would show.
  virtual std::vector<Input> larger_inputs(Random& random) const = 0;

  // Every variant of every mistake.
  [[nodiscard]] std::vector<Suspect> all_suspects() const {
    std::vector<Suspect> suspects;
    for (std::size_t mistake = 0; mistake < mistakes().size(); ++mistake) {
      for (std::size_t variant = 0; variant < mistakes()[mistake].variants.size(); ++variant)
        suspects.push_back({mistake, variant});
    }
    return suspects;
  }
};

}  // namespace tessera::judge
