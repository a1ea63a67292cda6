// Sentences that explain a wrong answer.
#pragma once

#include <string>
#include <vector>

#include "judge/models/mistakes.hpp"
#include "judge/run.hpp"

namespace tessera::judge {

using Sentences = std::vector<std::string>;

// The fewest moves that make a 2048 answer.
std::string shortest_moves(const Problem& problem, const Case& one);

// What the named mistake is, and which others would explain the same runs.
Sentences describe_diagnosis(const std::vector<Suspect>& suspects, std::size_t runs,
                             Language language);

// Why the answer is too low or too high.
std::string explain_gap(const Problem& problem, const Run& failure, Language language);

// What more runs show without any model: uneven symmetries, and broken directions.
Sentences probe_without_model(const Problem& problem, const Run& failure, Runner& runner,
                              Language language);

}  // namespace tessera::judge
