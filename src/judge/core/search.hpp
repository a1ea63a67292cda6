// Looking for an input on which a program fails.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "judge/core/runner.hpp"

namespace tessera::judge {

// Runs the user's inputs and the suite, then as many further tests as the program's speed allows.
class Search {
 public:
  Search(const Problem& problem, Runner& runner, const Allowance& allowance, std::uint64_t seed,
         std::optional<std::size_t> further_tests)
      : problem_(problem),
        runner_(runner),
        allowance_(allowance),
        seed_(seed),
        further_tests_(further_tests) {}

  std::optional<Run> find_failure(const std::vector<Input>& first_inputs);

  // Under a budget, the shortest of the first generated inputs that fails in the same way.
  Run shortest_like(const Run& failure);

  // Inputs of at most the problem's small size that have not run, for a failure that would not
  // shrink so far.
  [[nodiscard]] std::vector<Input> small_inputs() const;

  // The tests that it means to run, as far as it knows.
  [[nodiscard]] std::size_t planned_tests() const { return planned_tests_; }
  // As given, or as chosen once the suite has passed.
  [[nodiscard]] std::optional<std::size_t> further_tests() const { return further_tests_; }
  // Hard ones that it ran out of time on, which is no failure.
  [[nodiscard]] std::size_t slow_tests() const { return slow_tests_; }
  // Hard ones that it was then spared.
  [[nodiscard]] std::size_t skipped_tests() const { return skipped_tests_; }
  [[nodiscard]] bool ran_out_of_time() const { return ran_out_of_time_; }

 private:
  std::optional<Run> find_within(double seconds);
  [[nodiscard]] std::vector<Input> numbered_inputs(std::size_t first, std::size_t count) const;
  std::optional<Run> first_failure(std::vector<Input> inputs);
  [[nodiscard]] std::size_t affordable(std::size_t tests, double seconds) const;

  const Problem& problem_;
  Runner& runner_;
  Allowance allowance_;
  std::uint64_t seed_;
  std::optional<std::size_t> further_tests_;
  std::size_t planned_tests_ = 0;
  std::size_t slow_tests_ = 0;
  std::size_t skipped_tests_ = 0;
  bool ran_out_of_time_ = false;
};

}  // namespace tessera::judge
